#pragma once

#include "language/requirement.h"

namespace assay {

/// Formulas as text that does not depend on how the sentence was worded, such as `thickness in {thick, very thick}`.
std::string logicOf(const Condition& condition, const Glossary& glossary);
std::string logicOf(const Postcondition& postcondition, const Glossary& glossary);
std::string logicOf(const Requirement& requirement, const Glossary& glossary);

/// All that decides which inputs a feature's terms hold for. Names and phrases are left out.
std::string definitionOf(const Feature& feature);
/// Texts that are equal for the same demand on the same inputs, however things are named or ordered. A requirement's
/// rate is left out.
std::string meaningOf(const Condition& condition, const Glossary& glossary);
std::string meaningOf(const Requirement& requirement, const Glossary& glossary);

} // namespace assay
