#pragma once

#include "search/surrogates/surrogate.h"

namespace assay {

struct Descent {
    UnitBox box;
    std::vector<Unit> starts;
    int population = 48;
    int generations = 25;
    /// How many deviations below its mean an estimate is taken.
    double optimism = 0;
};

/// A change of some coordinates: a small step, a jump to a bound or to anywhere, or a stretch of a signal made level.
Unit varied(Unit unit, const Domain& domain, const UnitBox& box, Random& random);
/// An evolution strategy on the surrogate. Returns its last population, the lowest first; empty if it found no
/// admitted point.
std::vector<Unit> minimise(const Surrogate& surrogate, const Domain& domain, const Descent& descent, Random& random);

} // namespace assay
