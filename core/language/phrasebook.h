#pragma once

#include "language/tokens.h"

#include <map>

namespace assay {

using Words = std::vector<std::string>;

/// As the parser sees them: normalised, and without articles.
Words wordsOf(std::string_view phrase);
/// "is not thin" for "is thin". Empty for a phrase that starts with neither "is" nor "has".
std::string denialOf(const std::string& phrase);

/// Finds phrases in a requirement, and suggests the nearest where there is none. Articles do not count.
class PhraseBook {
public:
    struct Entry {
        std::string phrase;
        Words words;
        int meaning;
        int detail;
        /// Another entry has the same words and another meaning.
        bool ambiguous = false;
    };

    /// How far the text follows some phrase.
    struct Match {
        const Entry* entry; ///< Null if the words only begin a phrase.
        Words words;
        Cursor end;
        std::string negation; ///< "not", "no" or "neither", if one stood among the words.
    };

    const Entry& add(const std::string& phrase, int meaning, int detail = 0);
    const Entry* find(const Words& words) const;
    /// Takes the longest phrase that comes next. An ambiguous one is an error.
    const Entry* accept(Cursor& cursor) const;
    /// Each phrase or beginning of one that comes next, shortest first, when `carried` is read before it.
    std::vector<Match> follow(Cursor cursor, Words carried) const;
    /// The phrase most like the text, which may lack a phrase's first words. Empty if there are no phrases.
    std::string nearest(std::string_view text) const;

private:
    bool begins(const Words& words) const;

    std::map<Words, Entry> m_entries;
};

/// Reports the item at the cursor as unknown, with the nearest phrase.
[[noreturn]] void failUnknown(const Cursor& cursor, const PhraseBook& book);

} // namespace assay
