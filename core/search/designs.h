#pragma once

#include "search/domain.h"

/// Ways to place points that need no results.
namespace assay {

/// Each coordinate has one point in each of `count` stretches. A point that is not admitted is drawn again.
std::vector<Unit> latinHypercube(const Domain& domain, std::size_t count, Random& random);
/// Up to `most` of the corners at which each input stays at one bound, shuffled.
std::vector<Unit> steadyCorners(const Domain& domain, std::size_t most, Random& random);
/// Every coordinate at a bound. A signal changes sides with the given probability at each control point.
Unit cornerWith(const Domain& domain, double switching, Random& random);

} // namespace assay
