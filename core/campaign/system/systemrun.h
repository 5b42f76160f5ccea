#pragma once

#include "store/runstore.h"
#include "strategy/strategy.h"

namespace assay {

/// Makes a run's tests, going on from those that the store has, for at most so many seconds. It marks in the run which
/// requirements are finished.
using Testing = std::function<void(RunStore& store, double seconds)>;

/// Checks what can be checked before anything runs, and records in the run where its tests come from. The brief and
/// the run must outlive the result. With `fresh`, nothing is taken from the cache of traces.
Testing prepareSystemRun(const Brief& brief, Run& run, bool fresh);
/// The same for the project's recorded traces.
Testing prepareRecordedRun(const Brief& brief, Run& run);
/// For each requirement, the position of its space: its own variant, or else the named one. One that does not fit is
/// refused.
std::vector<std::size_t> spacesOf(std::span<const Requirement> requirements, const System& system,
                                  const std::string& variant);

} // namespace assay
