#pragma once

#include "base/recurrent.h"

#include <functional>

namespace assay::neural {

/// Does the work, and reports the recurrent operators that LibTorch ran for it on this thread, whatever control flow
/// led to them. Throws an Error on one that Assay cannot follow.
Insight watchRecurrence(const std::function<FloatArray()>& work, bool withWeights);

} // namespace assay::neural
