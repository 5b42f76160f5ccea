#pragma once

#include "language/requirement.h"

namespace assay {

/// Parses SNL and adds, in the order of the text:
/// - errors for an id used twice, a precondition that no input meets and a postcondition that no output meets;
/// - a warning for two requirements that no output satisfies on some input, or a note if one has a rate.
RequirementFile checkRequirements(std::string_view text, const std::string& file, const Glossary& glossary);
/// Why a requirement cannot be tested in a space: its formula outlasts the horizon, or its precondition leaves nothing.
std::optional<Message> misfit(const Requirement& requirement, const Space& space);

} // namespace assay
