#pragma once

#include "analysis/states/machine.h"
#include "analysis/states/stream.h"

namespace assay {

/// Counts what all the inputs do in the regions, and gives each the radius of its farthest vector. The machine has the
/// regions that were reached, earliest first.
StateMachine takeCensus(const RecurrentModel& model, const Inputs& inputs, const Regions& regions,
                        const Effort& effort);

} // namespace assay
