#pragma once

#include "language/glossary.h"
#include "language/phrasebook.h"

namespace assay {

/// A glossary's phrases, indexed for the parser. It refers to the glossary, which must outlive it.
struct Lexicon {
    /// Refuses a phrase that names two terms, with an error at `origin`.
    explicit Lexicon(const Glossary& source, const Location& origin = {});

    const Glossary& glossary;
    PhraseBook nouns;                   ///< Entity, and the feature if the noun is one ("the blur"), else -1.
    std::vector<PhraseBook> predicates; ///< By entity: feature and term.
    std::vector<PhraseBook> adjectives; ///< By entity: the predicates that start with "is", without it.
    std::vector<PhraseBook> termNames;  ///< By feature: "is" and each term's name.
    std::vector<PhraseBook> scales;     ///< By entity: the names of its ordered features.
    PhraseBook labels;                  ///< A class and 0, or a label set and 1.
    PhraseBook actions;
    PhraseBook numbers;
};

} // namespace assay
