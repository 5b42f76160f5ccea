#pragma once

#include "labeling/words/wordreader.h"

namespace assay {

/// A stretch of a text, with the emotion of its word if it is one and has any.
struct Stretch {
    std::string text;
    std::string emotion;
    /// As #rrggbb. It is light, so it takes dark letters in any theme.
    std::string colour;
};

/// A long text is cut short. The reader may be null.
std::vector<Stretch> stretchesOf(const std::string& text, const WordReader* reader, const Glossary& glossary);
/// Each emotion of the glossary in its colour.
std::vector<Stretch> legendOf(const Glossary& glossary);

} // namespace assay
