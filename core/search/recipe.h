#pragma once

#include "search/optimiser.h"
#include "search/surrogates/ownmodel.h"

namespace assay {

/// Where a recipe looks: around a sample, or everywhere.
struct Focus {
    const Sample* anchor;
    double radius;
};

/// The samples that a model of this kind has time for: those nearest to a local focus, or else the best and the newest.
Lessons lessonsFor(const Recipe& recipe, const History& history, Lessons known, const Focus& focus);
/// The recipe's model, or its ensemble. `own` is needed for the user's model only.
std::unique_ptr<Surrogate> learn(const Recipe& recipe, const History& history, const Lessons& lessons, OwnModel* own,
                                 Random& random);
/// An open scenario that the surrogate recommends, in the way that the recipe says. Nothing, if it finds none.
std::optional<Unit> recommend(const Recipe& recipe, const Surrogate& surrogate, const History& history,
                              const Focus& focus, Random& random);

} // namespace assay
