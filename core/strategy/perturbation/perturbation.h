#pragma once

#include "strategy/gaps/source.h"

namespace assay {

/// Changed copies of the testing data for each requirement that is about changes, and the data as it is for the others.
Plan planPerturbation(const Brief& brief, Run& run);
/// The same, but it looks for the mildest change of each item that fails.
Plan planMildest(const Brief& brief, Run& run);
/// Changed copies that fill gaps.
InputSource changeSource(const Brief& brief, Run& run);

} // namespace assay
