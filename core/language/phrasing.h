#pragma once

#include "language/requirement.h"

namespace assay {

/// SNL that reads back as the condition, such as "the digit is a 7 and is very thick".
std::string phraseOf(const Condition& condition, const Glossary& glossary);
/// The requirement's sentence with another precondition.
std::string sentenceWith(const Condition& precondition, const Requirement& requirement, const Glossary& glossary);
/// The sentence of a requirement on a system, with these clauses added to its precondition.
std::string sentenceWith(const std::string& clauses, const Requirement& requirement);

/// Undoes `focusedOnThing`.
Condition aboutSomeThing(const Condition& focused, int entity, const Glossary& glossary);

/// Such as "distance: near, lane: same", for the features that are known.
std::string termsText(const Values& values, const Glossary& glossary);

} // namespace assay
