#pragma once

#include "analysis/coverage/constraints.h"

namespace assay {

/// Few allowed rows that give each cell as many as it needs. Only feasible cells may need any. The search takes a
/// number of steps that `effort` scales, about five seconds' worth at most with 1, so its result does not depend on the
/// machine.
std::vector<Values> planRows(const Cells& cells, const Counts& needs, Constraints& constraints, double effort,
                             std::uint64_t seed, const Job& job);

} // namespace assay
