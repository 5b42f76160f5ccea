#pragma once

#include "campaign/system/searchcampaign.h"
#include "store/runstore.h"

namespace assay {

/// The scenarios that the same subject was simulated on in earlier runs, each once. Runs of the very same requirements
/// are left out unless `all` is set, so that a run repeats. A scenario that was made for a requirement's id, with this
/// strategy and seed, still counts as made for it: an edited threshold needs no new simulation.
std::vector<Heirloom> inheritedBy(const Run& run, const RunStore& store, bool all);
/// The tests of the run that this one replays.
std::vector<Heirloom> replayedBy(const Run& run, const RunStore& store);

} // namespace assay
