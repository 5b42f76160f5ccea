#include "language/requirement.h"

#include "base/limits.h"
#include "language/conditionparser.h"
#include "language/postconditionparser.h"
#include "language/temporal/clauseparser.h"
#include "language/temporal/demandparser.h"

#include <algorithm>

namespace assay {
namespace {

using Tokens = std::span<const Token>;

class SentenceParser {
public:
    SentenceParser(const std::string& file, const Lexicon& lexicon) : m_file(file), m_lexicon(lexicon) {}

    Requirement parse(Tokens tokens) const
    {
        checkFrame(tokens);
        Requirement requirement{.id = tokens.front().word, .location = placeOf(tokens.front())};
        const Tokens words = tokens.subspan(1, tokens.size() - 2);
        requirement.sentence = textOf(tokens.subspan(1));
        requirement.draft = words.size() == 1 && words.front().word == "draft";
        if (requirement.draft) {
            requirement.precondition = anyOf({});
            return requirement;
        }
        const auto shall = std::ranges::find(words, "shall", &Token::word);
        if (shall == words.end())
            fail(requirement.location, "%1 has no 'shall'; write 'If ..., then the model shall ...'", requirement.id);

        Tokens noun(words.begin(), shall);
        const bool system = m_lexicon.glossary.system.has_value();
        if (!noun.empty() && noun.front().word == "if") {
            const Tokens condition = takeCondition(noun);
            if (system)
                requirement.scope = parseScope(sourceOf(condition), placeOf(condition.front()), m_lexicon);
            else
                requirement.precondition = parseCondition(Cursor(condition, m_file), m_lexicon);
        }
        std::optional<Formula> trigger;
        if (system && Cursor(noun, m_file).at({"when", "whenever", "while"})) {
            const Tokens condition = takeCondition(noun);
            trigger = parseTrigger(sourceOf(condition), placeOf(condition.front()), m_lexicon);
        }
        checkNoun(noun, *shall);
        Tokens demand(shall + 1, words.end());
        requirement.rate = takeRate(demand);
        if (demand.empty())
            fail(placeOf(*shall), "say what the subject shall do");
        if (system)
            requirement.demand = parseDemand(sourceOf(demand), placeOf(demand.front()), m_lexicon, trigger);
        else
            requirement.postcondition = parsePostcondition(Cursor(demand, m_file), m_lexicon);
        bindTarget(requirement.postcondition, requirement);
        return requirement;
    }

private:
    /// Says which thing "detect it" is about, and what counts as detecting it.
    void bindTarget(Postcondition& demand, Requirement& requirement) const
    {
        for (Postcondition& part : demand.parts)
            bindTarget(part, requirement);
        if (demand.kind != Postcondition::Kind::Detected && demand.kind != Postcondition::Kind::Missed)
            return;
        const auto focused = focusedOnThing(requirement.precondition);
        if (!focused)
            fail(requirement.location,
                 "for 'detect it', the precondition must ask for one thing, as in 'If a vehicle is large'");
        std::tie(requirement.target, requirement.ofTarget) = *focused;
        const Glossary& glossary = m_lexicon.glossary;
        const Entity& entity = glossary.entities[requirement.target];
        demand.labels = entity.detectedAs;
        std::tie(demand.bound, demand.overlap) = std::pair(glossary.leastConfidence, glossary.leastOverlap);
        if (!std::ranges::contains(demand.labels, true))
            fail(requirement.location,
                 "the detector has no class called '%1'; list its classes under 'detected_as' in the glossary",
                 entity.name);
    }

    Location placeOf(const Token& token) const { return Cursor({&token, 1}, m_file).location(); }

    static std::string_view sourceOf(Tokens tokens)
    {
        return {tokens.front().source.begin(), tokens.back().source.end()};
    }

    std::string textOf(Tokens tokens) const
    {
        Cursor end(tokens, m_file);
        while (!end.atEnd())
            end.advance();
        return Cursor(tokens, m_file).textTo(end);
    }

    void checkFrame(Tokens tokens) const
    {
        if (tokens.front().kind != Token::Kind::Id)
            fail(placeOf(tokens.front()), "a requirement starts with an id and a colon, such as 'R1:'");
        if (tokens.back().kind != Token::Kind::Stop)
            throw Error({.location = placeOf(tokens.back()),
                         .message = Message("%1 must end with a full stop", tokens.front().word),
                         .fixes = {std::string(tokens.back().source) + "."}});
        if (tokens.size() > limits::wordsInRequirement)
            fail(placeOf(tokens.front()), "%1 has more than %2 words", tokens.front().word, limits::wordsInRequirement);
        int depth = 0;
        for (const Token& token : tokens) {
            depth += static_cast<int>(token.word == "(") - static_cast<int>(token.word == ")");
            if (depth > limits::bracketDepth)
                fail(placeOf(token), "brackets may be nested %1 deep at most", limits::bracketDepth);
        }
    }

    /// Splits "If CONDITION, then NOUN", and leaves the noun.
    Tokens takeCondition(Tokens& words) const
    {
        auto end = std::ranges::find(words, "then", &Token::word);
        if (end == words.end())
            end = std::ranges::find_last(words, ",", &Token::word).begin();
        if (end == words.end())
            fail(placeOf(words.front()), "this '%1' has no 'then'", words.front().source);
        const Tokens condition(words.begin() + 1, (end - 1)->word == "," ? end - 1 : end);
        if (condition.empty())
            fail(placeOf(words.front()), "a condition is missing after '%1'", words.front().source);
        words = Tokens(end + 1, words.end());
        return condition;
    }

    /// Any noun will do, but a condition must not hide in it.
    void checkNoun(Tokens noun, const Token& shall) const
    {
        if (noun.empty())
            fail(placeOf(shall), "'shall' needs a noun before it, such as 'the model'");
        Cursor cursor(noun, m_file);
        cursor.acceptArticle();
        for (; !cursor.atEnd(); cursor.advance())
            if (cursor.atBoundary() || cursor.position() > 5
                || cursor.at({"if",  "when", "while", "whenever", "where", "unless", "then", "is",
                              "has", "no",   "not",   "never",    "only",  "for",    "with", "given",
                              "on",  "in",   "the",   "a",        "an",    "("}))
                fail(cursor.location(),
                     "only a noun may stand before 'shall'; a precondition is written 'If ..., then'");
    }

    /// Takes "in at least 99% of cases" off the end.
    std::optional<double> takeRate(Tokens& words) const
    {
        for (std::size_t start = 0; start < words.size(); ++start) {
            Cursor cursor(words.subspan(start), m_file);
            if (!cursor.acceptAny({"in at least", ", in at least"}))
                continue;
            const Location place = cursor.location();
            const double percent = cursor.acceptNumber().value_or(0);
            if (percent <= 0 || percent > 100 || !cursor.accept("%"))
                fail(place, "a rate is a percentage above 0 and up to 100, such as '99.5%'");
            cursor.expect("of");
            cursor.acceptAny({"the", "all"});
            cursor.expect("cases");
            cursor.expectEnd();
            words = words.first(start);
            // 100% is the same demand as no rate, and no interval could ever show it.
            return percent == 100 ? std::nullopt : std::optional(percent / 100);
        }
        return std::nullopt;
    }

    const std::string& m_file;
    const Lexicon& m_lexicon;
};

/// The tokens up to the full stop, or up to the next id where it is missing.
Tokens firstStatement(Tokens tokens)
{
    std::size_t length = 1;
    while (length < tokens.size() && tokens[length - 1].kind != Token::Kind::Stop
           && tokens[length].kind != Token::Kind::Id)
        ++length;
    return tokens.first(length);
}

} // namespace

RequirementFile parseRequirements(std::string_view text, const std::string& file, const Glossary& glossary)
{
    const Lexicon lexicon(glossary);
    const SentenceParser parser(file, lexicon);
    const std::vector<Token> tokens = tokenize(text);
    RequirementFile result;
    for (Tokens rest = tokens; !rest.empty() && result.diagnostics.size() < limits::brokenRequirements;) {
        const Tokens statement = firstStatement(rest);
        rest = rest.subspan(statement.size());
        try {
            result.requirements.push_back(parser.parse(statement));
        } catch (const Error& error) {
            result.diagnostics.push_back(error.diagnostic());
        }
    }
    return result;
}

} // namespace assay
