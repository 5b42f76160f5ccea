#pragma once

#include "strategy/strategy.h"

namespace assay {

/// The inputs of the run that `run` replays, with the labels that they had there.
Plan planReplay(const Brief& brief, Run& run);

} // namespace assay
