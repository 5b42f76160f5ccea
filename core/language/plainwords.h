#pragma once

#include "language/requirement.h"

namespace assay {

/// A line of a requirement's meaning in plain words.
struct PlainLine {
    int depth;
    Message text;
};

std::vector<PlainLine> spellOut(const Requirement& requirement, const Glossary& glossary);

} // namespace assay
