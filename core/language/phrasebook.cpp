#include "language/phrasebook.h"

#include "base/text.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace assay {

Words wordsOf(std::string_view phrase)
{
    const std::vector<Token> tokens = tokenize(phrase);
    Words words;
    for (Cursor cursor(tokens, ""); !cursor.atEnd(); cursor.advance()) {
        cursor.acceptArticle();
        words.emplace_back(cursor.peek());
    }
    return words;
}

const PhraseBook::Entry& PhraseBook::add(const std::string& phrase, int meaning, int detail)
{
    const Words words = wordsOf(phrase);
    Entry& entry = m_entries.try_emplace(words, phrase, words, meaning, detail).first->second;
    entry.ambiguous = entry.ambiguous || entry.meaning != meaning || entry.detail != detail;
    return entry;
}

const PhraseBook::Entry* PhraseBook::find(const Words& words) const
{
    const auto found = m_entries.find(words);
    return found == m_entries.end() ? nullptr : &found->second;
}

bool PhraseBook::begins(const Words& words) const
{
    const auto next = m_entries.lower_bound(words);
    return next != m_entries.end() && std::ranges::mismatch(words, next->first).in1 == words.end();
}

std::vector<PhraseBook::Match> PhraseBook::follow(Cursor cursor, Words carried) const
{
    std::vector<Match> matches;
    std::string negation;
    const auto extend = [&](std::string word) {
        carried.push_back(std::move(word));
        if (begins(carried))
            return true;
        carried.pop_back();
        return false;
    };
    bool bareVerb = false;
    while (!cursor.atEnd()) {
        cursor.acceptArticle();
        const std::string word(cursor.peek());
        if (extend(word) || (bareVerb && (extend(word + "s") || extend(word + "es")))) {
            cursor.advance();
            matches.push_back({.entry = find(carried), .words = carried, .end = cursor, .negation = negation});
            bareVerb = false;
        } else if (negation.empty() && cursor.accept("does not")) {
            negation = "does not";
            bareVerb = true;
        } else if (negation.empty() && cursor.acceptAny({"not", "no", "neither"})) {
            negation = word;
        } else if (!cursor.accept("either")) {
            break;
        }
    }
    return matches;
}

const PhraseBook::Entry* PhraseBook::accept(Cursor& cursor) const
{
    for (const Match& match : follow(cursor, {}) | std::views::reverse) {
        if (match.entry == nullptr || !match.negation.empty())
            continue;
        if (match.entry->ambiguous)
            fail(cursor.locationTo(match.end), "'%1' names more than one thing", cursor.textTo(match.end));
        cursor = match.end;
        return match.entry;
    }
    return nullptr;
}

std::string PhraseBook::nearest(std::string_view text) const
{
    Words typed = wordsOf(text.substr(0, 200));
    std::erase_if(typed, [](const std::string& word) { return word == "not" || word == "no" || word == "does"; });
    const std::string wanted = join(typed, " ");
    std::string best;
    std::size_t least = SIZE_MAX;
    for (const auto& [words, entry] : m_entries) {
        for (std::size_t dropped = 0; dropped < words.size(); ++dropped) {
            const std::size_t cost = editDistance(wanted, join(words | std::views::drop(dropped), " ")) + dropped;
            if (cost < least) {
                least = cost;
                best = entry.phrase;
            }
        }
    }
    return best;
}

std::string denialOf(const std::string& phrase)
{
    if (phrase.starts_with("is "))
        return "is not" + phrase.substr(2);
    return phrase.starts_with("has ") ? "does not have" + phrase.substr(3) : "";
}

void failUnknown(const Cursor& cursor, const PhraseBook& book)
{
    if (cursor.atBoundary())
        fail(cursor.location(), "a phrase is missing here");
    const std::string text = cursor.textTo(cursor.itemEnd());
    const std::string nearest = book.nearest(text);
    if (nearest.empty())
        fail(cursor.locationTo(cursor.itemEnd()), "unknown phrase '%1'; the project defines none for this place", text);
    // A fix must not turn "is not thik" into "is thick".
    const Words words = wordsOf(text);
    const bool denied = std::ranges::find_first_of(words, std::array{"not", "no", "neither"}) != words.end();
    const std::string fix = denied ? denialOf(nearest) : nearest;
    throw Error({.location = cursor.locationTo(cursor.itemEnd()),
                 .message = Message("unknown phrase '%1'; did you mean '%2'?", text, fix.empty() ? nearest : fix),
                 .fixes = fix.empty() ? Words() : Words{fix}});
}

} // namespace assay
