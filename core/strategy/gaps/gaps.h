#pragma once

#include "search/domain.h"
#include "strategy/strategy.h"

namespace assay {

/// Tests a suite of the project's data, or takes an earlier run as tested, and then the fewest inputs that fill its
/// gaps.
Plan planGaps(const Brief& brief, Run& run);
/// The same for a system, in its first space.
std::vector<Point> planScenarios(const Brief& brief, const Run& run, const std::vector<Domain>& domains);

/// Inputs that meet no requirement's precondition must be tested too. So unless one has none, a run of this strategy
/// gains the requirement that each is labelled correctly.
inline constexpr const char* gapsRequirementId = "Gaps";
std::vector<Requirement> withGapsRequirement(std::vector<Requirement> requirements, const Glossary& glossary);

} // namespace assay
