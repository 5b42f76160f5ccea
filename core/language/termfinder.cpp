#include "language/termfinder.h"

#include "base/text.h"

#include <algorithm>
#include <ranges>

namespace assay {

TermFinder::TermFinder(const Glossary& glossary)
{
    // Whole phrases come first: only they tell "has low height" from "has low contrast".
    for (const bool wholePhrases : {true, false}) {
        for (int feature = 0; feature < std::ssize(glossary.features); ++feature) {
            const std::vector<Term>& terms = glossary.features[feature].terms;
            for (int term = 0; term < std::ssize(terms); ++term) {
                for (const std::string& phrase : wholePhrases ? terms[term].phrases : Words{terms[term].name}) {
                    const Words words = wordsOf(phrase);
                    const bool hasVerb = words.size() > 1 && (words.front() == "is" || words.front() == "has");
                    m_book.add(join(words | std::views::drop(hasVerb ? 1 : 0), " "), feature, term);
                }
            }
        }
    }
}

std::vector<TermFinder::Mention> TermFinder::find(std::span<const Token> tokens) const
{
    std::vector<Mention> mentions;
    for (std::size_t first = 0; first < tokens.size(); ++first) {
        const Cursor cursor(tokens.subspan(first), "");
        if (tokens[first].kind != Token::Kind::Word || cursor.at({"a", "an", "the", "either"}))
            continue;
        for (const PhraseBook::Match& match : m_book.follow(cursor, {}) | std::views::reverse) {
            if (match.entry == nullptr || !match.negation.empty())
                continue;
            const std::size_t last = first + match.end.position() - 1;
            mentions.push_back({.source = {tokens[first].source.begin(), tokens[last].source.end()},
                                .feature = match.entry->meaning,
                                .term = match.entry->detail});
            first = last;
            break;
        }
    }
    return mentions;
}

std::vector<std::string> completions(const Glossary& glossary)
{
    std::vector<std::string> phrases{"then the model shall", "in at least 99% of cases"};
    if (glossary.system) {
        phrases = {"then the system shall", "always keep the", "never let the", "eventually reach",
                   "satisfy always",        "rises above",     "falls below"};
        phrases.append_range(glossary.system->names());
    }
    for (const Entity& entity : glossary.entities)
        phrases.push_back((entity.many ? "a " : "the ") + entity.name);
    for (const Feature& feature : glossary.features)
        for (const Term& term : feature.terms)
            phrases.append_range(term.phrases);
    if (!glossary.outputs.classes.empty())
        phrases.emplace_back("label it correctly");
    for (const std::string& name : glossary.outputs.classes)
        phrases.push_back("label it as " + name);
    for (const OutputTerm& set : glossary.labelSets)
        for (const std::string& phrase : set.phrases)
            phrases.push_back("label it as " + phrase);
    for (const OutputTerm& action : glossary.actions)
        phrases.append_range(action.phrases);
    for (const std::string& name : glossary.system ? std::vector<std::string>() : glossary.outputs.numbers)
        phrases.push_back("keep " + name);
    return phrases;
}

} // namespace assay
