#pragma once

#include "language/glossary.h"
#include "language/phrasebook.h"

namespace assay {

/// Finds a glossary's terms in text that need not parse, such as a line that is being typed.
class TermFinder {
public:
    struct Mention {
        std::string_view source; ///< A view of the text.
        int feature;
        int term;
    };

    explicit TermFinder(const Glossary& glossary);

    std::vector<Mention> find(std::span<const Token> tokens) const;

private:
    PhraseBook m_book;
};

/// What an editor may offer to complete: every phrase, and the language's own.
std::vector<std::string> completions(const Glossary& glossary);

} // namespace assay
