#include "language/predicateparser.h"

#include "base/text.h"
#include "language/comparator.h"

#include <algorithm>
#include <ranges>

namespace assay {
namespace {

struct Reading {
    Predicate predicate;
    Words words;
    Cursor end;
};

struct Candidate {
    PhraseBook::Match match;
    bool borrows;
};

/// Items drop the words that they share with the one before: "is wearing eyeglasses and a hat".
std::vector<Candidate> candidatesAt(const Cursor& cursor, const Words& previous, const PhraseBook& book)
{
    std::vector<Candidate> candidates;
    for (std::ptrdiff_t carried = 0; carried == 0 || carried < std::ssize(previous); ++carried)
        for (PhraseBook::Match& match : book.follow(cursor, {previous.begin(), previous.begin() + carried}))
            candidates.push_back({.match = std::move(match), .borrows = carried > 0});
    std::ranges::stable_sort(candidates, std::greater(),
                             [](const Candidate& candidate) { return candidate.match.end.position(); });
    return candidates;
}

std::optional<Candidate> phraseAt(const Cursor& cursor, const Words& previous, const PhraseBook& book);

/// An item also drops the ending that it shares with the next: "a red or yellow light".
const PhraseBook::Entry* completeFromNext(const PhraseBook::Match& beginning, const PhraseBook& book)
{
    Cursor next = beginning.end;
    const bool comma = next.accept(",");
    if (!next.acceptAny({"and", "or", "nor"}) && !comma)
        return nullptr;
    const std::optional<Candidate> following = phraseAt(next, beginning.words, book);
    if (!following)
        return nullptr;
    const Words& whole = following->match.entry->words;
    for (std::size_t kept = 1; kept < whole.size(); ++kept) {
        Words words = beginning.words;
        words.append_range(whole | std::views::drop(whole.size() - kept));
        if (const PhraseBook::Entry* entry = book.find(words); entry != nullptr && entry != following->match.entry)
            return entry;
    }
    return nullptr;
}

std::optional<Candidate> phraseAt(const Cursor& cursor, const Words& previous, const PhraseBook& book)
{
    std::vector<Candidate> candidates = candidatesAt(cursor, previous, book);
    const auto whole =
        std::ranges::find_if(candidates, [](const Candidate& candidate) { return candidate.match.entry != nullptr; });
    if (whole != candidates.end() && whole->match.end.position() == candidates.front().match.end.position())
        return *whole;
    if (const PhraseBook::Entry* completed =
            candidates.empty() ? nullptr : completeFromNext(candidates.front().match, book)) {
        candidates.front().match.entry = completed;
        return candidates.front();
    }
    return whole == candidates.end() ? std::nullopt : std::optional(*whole);
}

std::optional<Reading> readTerm(const Cursor& cursor, const Topic& topic, const PhraseBook& book,
                                const Glossary& glossary)
{
    return phraseAt(cursor, topic.previous, book).transform([&glossary](const Candidate& found) {
        const PhraseBook::Entry& entry = *found.match.entry;
        return Reading{.predicate = {.condition = isOneOf(entry.meaning, glossary.features[entry.meaning].range(
                                                                             entry.detail, entry.detail + 1)),
                                     .negation = found.match.negation,
                                     .borrowsVerb = found.borrows},
                       .words = entry.words,
                       .end = found.match.end};
    });
}

/// Reads "is within 10 meters", "has a height of at least 17" or "is less than thick".
class ComparisonReader {
public:
    ComparisonReader(const Cursor& cursor, const Topic& topic, const Lexicon& lexicon)
        : m_cursor(cursor), m_topic(topic), m_lexicon(lexicon), m_feature(topic.feature)
    {
    }

    std::optional<Reading> read()
    {
        Predicate predicate = readVerb();
        if (const PhraseBook::Entry* scale = m_lexicon.scales[m_topic.entity].accept(m_cursor)) {
            m_feature = scale->meaning;
            m_cursor.accept("of");
        }
        if (m_cursor.accept("between")) {
            const Operand low = readOperand();
            m_cursor.expect("and");
            const Operand high = readOperand();
            const int first = firstAbove(low, {.upwards = true, .strict = false, .loose = true});
            const int last = firstAbove(high, {.upwards = false, .strict = false, .loose = true});
            predicate.condition = isOneOf(m_feature, feature().range(first, last));
        } else if (const std::optional<Comparator> comparator = acceptComparator(m_cursor)) {
            const int split = firstAbove(readOperand(), *comparator);
            const int count = static_cast<int>(feature().terms.size());
            predicate.condition =
                isOneOf(m_feature, comparator->upwards ? feature().range(split, count) : feature().range(0, split));
        } else {
            return std::nullopt;
        }
        return Reading{.predicate = std::move(predicate), .words = {m_verb, ""}, .end = m_cursor};
    }

private:
    struct Operand {
        std::optional<double> number;
        int term;
        Location location;
    };

    const Feature& feature() const { return m_lexicon.glossary.features[m_feature]; }

    Predicate readVerb()
    {
        Predicate predicate;
        if (m_cursor.accept("does not"))
            predicate.negation = "does not";
        predicate.borrowsVerb = !m_cursor.at({"is", "has"});
        if (!predicate.borrowsVerb) {
            m_verb = m_cursor.peek();
            m_cursor.advance();
        } else if (!m_topic.previous.empty()) {
            m_verb = m_topic.previous.front();
        }
        if (predicate.negation.empty() && m_cursor.acceptAny({"not", "no", "neither"}))
            predicate.negation = "not";
        return predicate;
    }

    Operand readOperand()
    {
        const Location location = m_cursor.location();
        const PhraseBook& book = m_feature < 0 ? m_lexicon.predicates[m_topic.entity] : m_lexicon.termNames[m_feature];
        for (const char* verb : {"is", "has"}) {
            const std::optional<Candidate> found = phraseAt(m_cursor, {verb, ""}, book);
            if (!found || !found->match.negation.empty() || (m_feature < 0 && isUnorderedNumber(*found->match.entry)))
                continue;
            m_cursor = found->match.end;
            m_feature = found->match.entry->meaning;
            return {.number = std::nullopt, .term = found->match.entry->detail, .location = location};
        }
        const std::optional<double> number = m_cursor.acceptNumber();
        if (!number)
            failUnknown(m_cursor, book);
        readUnit();
        return {.number = number, .term = 0, .location = location};
    }

    /// The 7 of "within 7 meters" is not the class 7.
    bool isUnorderedNumber(const PhraseBook::Entry& entry) const
    {
        return !m_lexicon.glossary.features[entry.meaning].ordered && toNumber(m_cursor.peek());
    }

    void readUnit()
    {
        for (const auto& [index, candidate] : std::views::enumerate(m_lexicon.glossary.features)) {
            if (candidate.entity != m_topic.entity || (m_feature >= 0 && m_feature != index))
                continue;
            if (std::ranges::contains(candidate.units | std::views::transform(lowered), m_cursor.peek())) {
                refuseSharedUnit(static_cast<int>(index));
                m_feature = static_cast<int>(index);
                m_cursor.advance();
                return;
            }
        }
    }

    void refuseSharedUnit(int owner) const
    {
        for (const Feature& other : m_lexicon.glossary.features | std::views::drop(owner + 1))
            if (m_feature < 0 && other.entity == m_topic.entity && std::ranges::contains(other.units, m_cursor.peek()))
                fail(m_cursor.location(), "several features are in %1; name one, as in 'has a %2 of at most ...'",
                     m_cursor.peek(), other.name);
    }

    /// The first term on the upper side of the comparison.
    int firstAbove(const Operand& operand, const Comparator& comparator) const
    {
        if (m_feature < 0)
            fail(operand.location, "this number needs a unit from the glossary, or the name of a feature before it");
        if (!feature().ordered)
            fail(operand.location, "'%1' is not an ordered feature, so it cannot be compared", feature().name);
        const bool operandIsBelow = comparator.upwards == comparator.strict;
        if (!operand.number)
            return operand.term + (operandIsBelow ? 1 : 0);
        const auto edge = std::ranges::find(feature().terms, *operand.number, &Term::upper);
        if (edge == feature().terms.end())
            fail(operand.location, "%1 is not an edge of a band of '%2'; the edges are %3", *operand.number,
                 feature().name, edges());
        // A measure never hits an edge exactly, but a column of whole numbers does.
        const bool tabulated =
            (feature().source == Feature::Source::Column || feature().key == "words" || feature().key == "characters")
            && !m_lexicon.glossary.entities[m_topic.entity].many;
        if (tabulated && !comparator.loose && edge->includesUpper != operandIsBelow)
            fail(operand.location, "the glossary puts exactly %1 on the other side; write %2", *operand.number,
                 edge->includesUpper ? Message("'at most' or 'greater than'") : Message("'less than' or 'at least'"));
        return static_cast<int>(edge - feature().terms.begin()) + 1;
    }

    std::string edges() const
    {
        std::vector<std::string> numbers;
        for (const Term& term : feature().terms)
            if (std::isfinite(term.upper))
                numbers.push_back(std::format("{}", term.upper));
        return numbers.empty() ? "not given" : join(numbers, ", ");
    }

    Cursor m_cursor;
    const Topic& m_topic;
    const Lexicon& m_lexicon;
    int m_feature;
    std::string m_verb = "is";
};

std::optional<Reading> readPredicate(const Cursor& cursor, const Topic& topic, const Lexicon& lexicon)
{
    std::optional<Reading> term;
    if (topic.feature >= 0)
        term = readTerm(cursor, topic, lexicon.termNames[topic.feature], lexicon.glossary);
    if (!term || !term->end.atBoundary())
        term = readTerm(cursor, topic, lexicon.predicates[topic.entity], lexicon.glossary);
    if (term && term->end.atBoundary())
        return term;
    return ComparisonReader(cursor, topic, lexicon).read();
}

} // namespace

Predicate parsePredicate(Cursor& cursor, Topic& topic, const Lexicon& lexicon)
{
    std::optional<Reading> reading = readPredicate(cursor, topic, lexicon);
    if (!reading)
        failUnknown(cursor, topic.feature >= 0 ? lexicon.termNames[topic.feature] : lexicon.predicates[topic.entity]);
    // After "the slant is upright and is thick", the topic is the entity again.
    if (reading->predicate.condition.subject != topic.feature)
        topic.feature = -1;
    topic.previous = std::move(reading->words);
    cursor = reading->end;
    return std::move(reading->predicate);
}

} // namespace assay
