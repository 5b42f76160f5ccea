#include "language/conditionparser.h"

#include "language/itemlist.h"

#include <ranges>

namespace assay {
namespace {

enum class Quantifier { The, Some, No, Every };

struct NounPhrase {
    Quantifier quantifier;
    Topic topic;
    std::vector<Condition> adjectives;
    Cursor end;
};

class ConditionParser {
public:
    ConditionParser(const Cursor& cursor, const Lexicon& lexicon) : m_cursor(cursor), m_lexicon(lexicon) {}

    Condition parse()
    {
        Condition condition = list(false).predicate.condition;
        m_cursor.expectEnd();
        return condition;
    }

private:
    /// A list `insideClause` says more of one noun, and ends at the next.
    ListItem list(bool insideClause)
    {
        std::vector<ListItem> items{item(Link::None, insideClause)};
        while (true) {
            Cursor next = m_cursor;
            const Link link = acceptLink(next);
            if (link == Link::None || (insideClause && startsClause(next)))
                return combine(std::move(items));
            refuseLoneNor(items);
            m_cursor = next;
            items.push_back(item(link, insideClause));
        }
    }

    /// "nor" is read as "or" under the negation before it, so it must have one.
    void refuseLoneNor(const std::vector<ListItem>& items) const
    {
        Cursor link = m_cursor;
        link.accept(",");
        if (!link.accept("nor"))
            return;
        for (const ListItem& earlier : items | std::views::reverse) {
            if (!earlier.predicate.negation.empty() && !startsClause(link) && borrowsVerbAt(link))
                return;
            if (!earlier.predicate.borrowsVerb || earlier.link == Link::And)
                break;
        }
        fail(m_cursor.location(), "'nor' must follow 'neither' and share its verb, as in 'is neither thin nor thick'");
    }

    bool borrowsVerbAt(Cursor cursor) const
    {
        Topic topic = m_topic;
        const Predicate predicate = parsePredicate(cursor, topic, m_lexicon);
        return predicate.borrowsVerb && predicate.negation.empty();
    }

    ListItem item(Link link, bool insideClause)
    {
        ListItem result{.link = link, .predicate = {}, .begin = m_cursor, .end = m_cursor};
        std::optional<NounPhrase> noun = insideClause ? std::nullopt : nounPhraseAt(m_cursor);
        if (noun) {
            m_cursor = noun->end;
            m_topic = noun->topic;
        }
        if (noun && (noun->quantifier != Quantifier::The || !noun->adjectives.empty())) {
            ListItem body = list(true);
            result.predicate.condition = quantified(std::move(*noun), std::move(body.predicate.condition));
            result.innerLink = body.innerLink;
            m_topic = {};
        } else {
            result.predicate = bracketOrPredicate(insideClause);
        }
        result.end = m_cursor;
        return result;
    }

    Predicate bracketOrPredicate(bool insideClause)
    {
        m_cursor.accept("it");
        Cursor inside = m_cursor;
        const std::string verb(inside.peek());
        const bool hasVerb = inside.acceptAny({"is", "has"});
        const bool negative = inside.accept("not");
        if (!inside.accept("(")) {
            if (m_topic.entity < 0)
                failUnknownNoun();
            return parsePredicate(m_cursor, m_topic, m_lexicon);
        }
        if (hasVerb)
            m_topic.previous = {verb, ""};
        m_cursor = inside;
        Condition condition = list(insideClause).predicate.condition;
        m_cursor.expect(")");
        return {.condition = negative ? negated(std::move(condition)) : std::move(condition)};
    }

    [[noreturn]] void failUnknownNoun() const
    {
        Cursor end = m_cursor;
        while (!end.atBoundary() && !end.at({"is", "has", "does"}))
            end.advance();
        const std::string text = m_cursor.textTo(end);
        fail(m_cursor.locationTo(end), "expected what this is said of, such as 'the %1', and found '%2'",
             m_lexicon.nouns.nearest(text), text.empty() ? m_cursor.peek() : text);
    }

    Condition quantified(NounPhrase noun, Condition body) const
    {
        const bool every = noun.quantifier == Quantifier::Every;
        noun.adjectives.push_back(every ? negated(std::move(body)) : std::move(body));
        Condition found = allOf(std::move(noun.adjectives));
        if (m_lexicon.glossary.entities[noun.topic.entity].many)
            found = someInstance(noun.topic.entity, std::move(found));
        return every || noun.quantifier == Quantifier::No ? negated(std::move(found)) : std::move(found);
    }

    bool startsClause(Cursor cursor) const
    {
        while (cursor.acceptAny({"(", "not ("})) {
        }
        return nounPhraseAt(cursor).has_value();
    }

    static Quantifier acceptQuantifier(Cursor& cursor)
    {
        if (cursor.acceptAny({"a", "an", "some", "any", "at least 1"}))
            return Quantifier::Some;
        if (cursor.acceptAny({"every", "each", "all"}))
            return Quantifier::Every;
        return cursor.accept("no") ? Quantifier::No : Quantifier::The;
    }

    std::optional<NounPhrase> nounPhraseAt(const Cursor& start) const
    {
        for (int entity = 0; entity < std::ssize(m_lexicon.glossary.entities); ++entity) {
            Cursor cursor = start;
            const Quantifier quantifier = acceptQuantifier(cursor);
            NounPhrase noun{.quantifier = quantifier, .topic = {}, .adjectives = {}, .end = cursor};
            if (!acceptAdjectivesAndNoun(noun, entity))
                continue;
            const Entity& named = m_lexicon.glossary.entities[entity];
            if (named.many && quantifier == Quantifier::The)
                fail(start.locationTo(noun.end), "there may be many; write 'a %1', 'no %1' or 'every %1'", named.name);
            if (!named.many && quantifier == Quantifier::Some)
                noun.quantifier = Quantifier::The;
            return noun;
        }
        return std::nullopt;
    }

    bool acceptAdjectivesAndNoun(NounPhrase& noun, int entity) const
    {
        while (true) {
            Cursor afterNoun = noun.end;
            const PhraseBook::Entry* name = m_lexicon.nouns.accept(afterNoun);
            if (name != nullptr && name->meaning == entity && !afterNoun.atBoundary() && !afterNoun.at({"of"})) {
                noun.topic = {.entity = entity, .feature = name->detail, .previous = {}};
                noun.end = afterNoun;
                return true;
            }
            const PhraseBook::Entry* adjective = m_lexicon.adjectives[entity].accept(noun.end);
            if (adjective == nullptr)
                return false;
            const Feature& feature = m_lexicon.glossary.features[adjective->meaning];
            noun.adjectives.push_back(
                isOneOf(adjective->meaning, feature.range(adjective->detail, adjective->detail + 1)));
        }
    }

    Cursor m_cursor;
    const Lexicon& m_lexicon;
    Topic m_topic;
};

} // namespace

Condition parseCondition(Cursor cursor, const Lexicon& lexicon)
{
    return ConditionParser(cursor, lexicon).parse();
}

} // namespace assay
