#include "language/phrasing.h"

#include "base/text.h"
#include "language/phrasebook.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace assay {
namespace {

using Kind = Condition::Kind;

std::string phraseOfTerm(const Feature& feature, int term)
{
    if (feature.terms[term].phrases.empty())
        fail({}, "the term '%1' has no phrase", feature.terms[term].name);
    std::string phrase = feature.terms[term].phrases.front();
    const std::size_t article = phrase.find(" a ");
    if (article != std::string::npos && std::string_view("aeiouAEIOU8").contains(phrase[article + 3]))
        phrase.insert(article + 2, "n");
    return phrase;
}

/// "is thin or thick", with the verb said once where all share it.
std::string alternatives(std::vector<std::string> phrases)
{
    const std::string verb = phrases.front().substr(0, phrases.front().find(' ') + 1);
    if (std::ranges::all_of(phrases, [&verb](const std::string& phrase) { return phrase.starts_with(verb); }))
        for (std::string& phrase : phrases | std::views::drop(1))
            phrase.erase(0, verb.size());
    return join(phrases, " or ");
}

/// Without its noun. It denies the other terms where that is shorter, or where "none" is allowed.
std::string predicateOf(const Condition& atom, const Glossary& glossary)
{
    const Feature& feature = glossary.features[atom.subject];
    const auto allowed = std::ranges::count(atom.allowed, true);
    const auto denied = feature.valueCount() - allowed;
    const bool deny = allowed == 0 || (feature.optional && atom.allowed.back()) || (denied > 0 && allowed > 2 * denied);
    std::vector<std::string> phrases;
    for (int term = 0; term < std::ssize(feature.terms); ++term) {
        if (atom.allowed[term] == deny)
            continue;
        const std::string phrase = phraseOfTerm(feature, term);
        const std::string denial = denialOf(phrase).empty() ? "not (" + phrase + ")" : denialOf(phrase);
        phrases.push_back(deny ? denial : phrase);
    }
    if (phrases.empty() || (allowed == 0 && feature.optional)) // True of every input, or of none.
        return std::format("({0} {1} not ({0}))", phraseOfTerm(feature, 0), allowed == 0 ? "and" : "or");
    return deny ? join(phrases, " and ") : alternatives(std::move(phrases));
}

/// `entity` is the one whose noun came last, or -1.
std::string clauseOf(const Condition& condition, const Glossary& glossary, int& entity)
{
    if (condition.kind == Kind::Is) {
        const int own = glossary.features[condition.subject].entity;
        return (std::exchange(entity, own) == own ? "" : "the " + glossary.entities[own].name + " ")
               + predicateOf(condition, glossary);
    }
    if (condition.kind == Kind::Some || condition.kind == Kind::No) {
        int inner = condition.subject;
        entity = -1;
        return std::format("({} {} {})", condition.kind == Kind::Some ? "some" : "no", glossary.entities[inner].name,
                           clauseOf(condition.parts.front(), glossary, inner));
    }
    std::vector<std::string> parts;
    for (const Condition& part : condition.parts) {
        const std::string text = clauseOf(part, glossary, entity);
        const bool mixes =
            part.kind == Kind::Any || part.kind == Kind::All || (condition.kind == Kind::Any && text.contains(" and "));
        parts.push_back(mixes ? "(" + text + ")" : text);
    }
    return join(parts, condition.kind == Kind::All ? " and " : " or ");
}

} // namespace

std::string phraseOf(const Condition& condition, const Glossary& glossary)
{
    int entity = -1;
    return clauseOf(condition, glossary, entity);
}

Condition aboutSomeThing(const Condition& focused, int entity, const Glossary& glossary)
{
    std::vector<Condition> own;
    std::vector<Condition> others;
    for (const Condition& part : focused.kind == Kind::All ? std::span(focused.parts) : std::span(&focused, 1)) {
        const bool isOwn =
            part.kind != Kind::Some && part.kind != Kind::No && std::ranges::all_of(featuresIn(part), [&](int feature) {
                return glossary.features[feature].entity == entity;
            });
        (isOwn ? own : others).push_back(part);
    }
    others.push_back(someInstance(entity, allOf(std::move(own))));
    return allOf(std::move(others));
}

std::string termsText(const Values& values, const Glossary& glossary)
{
    std::vector<std::string> terms;
    for (const auto& [feature, value] : std::views::zip(glossary.features, values))
        if (value != unknownValue)
            terms.push_back(feature.name + ": " + feature.nameOf(value));
    return join(terms, ", ");
}

std::string sentenceWith(const std::string& clauses, const Requirement& requirement)
{
    const std::vector<Token> tokens = tokenize(requirement.sentence);
    std::string rest = requirement.sentence;
    if (clauses.empty())
        return rest;
    if (!requirement.scope) {
        rest.replace(0, 1, lowered(rest.substr(0, 1)));
        return std::format("If {}, then {}", clauses, rest);
    }
    const auto shall = std::ranges::find(tokens, "shall", &Token::word);
    auto end = std::ranges::find(tokens.begin(), shall, "then", &Token::word);
    if (end == shall)
        end = std::ranges::find_last(tokens.begin(), shall, ",", &Token::word).begin();
    const std::string_view scope(tokens[1].source.begin(), (end - ((end - 1)->word == "," ? 2 : 1))->source.end());
    const bool loose = std::ranges::any_of(tokens.begin(), end, [](const Token& each) { return each.word == "or"; });
    return std::format("If {}{}{} and {}, then {}", loose ? "(" : "", scope, loose ? ")" : "", clauses,
                       std::string_view((end + 1)->source.begin(), tokens.back().source.end()));
}

std::string sentenceWith(const Condition& precondition, const Requirement& requirement, const Glossary& glossary)
{
    const std::vector<Token> tokens = tokenize(requirement.sentence);
    const std::string_view demand(std::ranges::find(tokens, "shall", &Token::word)->source.begin(),
                                  tokens.back().source.end());
    if (precondition == Condition())
        return std::format("The model {}", demand);
    const std::string phrase = phraseOf(precondition, glossary);
    const bool bracketed = precondition.kind == Kind::Some || precondition.kind == Kind::No;
    return std::format("If {}, then the model {}", bracketed ? phrase.substr(1, phrase.size() - 2) : phrase, demand);
}

} // namespace assay
