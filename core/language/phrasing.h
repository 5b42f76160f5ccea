#pragma once

#include "language/requirement.h"

namespace assay {

/// SNL that reads back as the condition, such as "the digit is a 7 and is very thick".
std::string phraseOf(const Condition& condition, const Glossary& glossary);
/// The requirement's sentence with another precondition.
std::string sentenceWith(const Condition& precondition, const Requirement& requirement, const Glossary& glossary);
/// The sentence of a requirement on a system, with these clauses added to its precondition.
std::string sentenceWith(const std::string& clauses, const Requirement& requirement);

} // namespace assay
