#pragma once

#include "base/diagnostic.h"
#include "language/glossary.h"
#include "language/temporal/formula.h"

#include <string_view>

namespace assay {

struct Requirement {
    std::string id;
    std::string sentence; ///< As typed, on one line.
    Location location;
    Condition precondition;
    Postcondition postcondition;
    /// For "detect it": the entity that "it" is, and the precondition with that thing's terms as the test's own.
    int target = 0;
    std::optional<Condition> ofTarget;
    /// On a system, these two take the place of those: what the scenario must meet, and what its trace must.
    std::optional<Formula> scope;
    std::optional<Formula> demand;
    /// The share of cases in which the postcondition must hold, where the sentence gives one.
    std::optional<double> rate;
    /// Written "ID: draft." No input meets its precondition.
    bool draft = false;

    /// What a test's labels must meet.
    const Condition& tested() const { return ofTarget ? *ofTarget : precondition; }
};

struct RequirementFile {
    /// Those that could be read.
    std::vector<Requirement> requirements;
    std::vector<Diagnostic> diagnostics;
};

/// Reads SNL. A broken requirement gives one diagnostic, and the rest are still read.
RequirementFile parseRequirements(std::string_view text, const std::string& file, const Glossary& glossary);

} // namespace assay
