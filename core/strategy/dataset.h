#pragma once

#include "strategy/strategy.h"

namespace assay {

/// The items of the project's testing data that meet each precondition, in an order that the seed shuffles.
Plan planDataset(const Brief& brief, Run& run);

} // namespace assay
