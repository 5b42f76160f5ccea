#include "language/postconditionparser.h"

#include "language/comparator.h"
#include "language/itemlist.h"

#include <algorithm>

#include <utility>

namespace assay {
namespace {

using Kind = Postcondition::Kind;

class PostconditionParser {
public:
    PostconditionParser(const Cursor& cursor, const Lexicon& lexicon) : m_cursor(cursor), m_lexicon(lexicon) {}

    Postcondition parse()
    {
        Postcondition whole = list();
        m_cursor.expectEnd();
        return whole;
    }

private:
    Postcondition list()
    {
        Postcondition result{.parts = {item()}};
        std::vector<Link> links;
        for (Cursor before = m_cursor; !m_cursor.atEnd() && !m_cursor.at({")", "nor"}); before = m_cursor) {
            links.push_back(acceptLink(m_cursor));
            if (links.back() == Link::None)
                m_cursor.expectEnd();
            if (std::ranges::contains(links, Link::And) && std::ranges::contains(links, Link::Or))
                fail(before.location(),
                     "'and' and 'or' are mixed; add brackets, as in '(A and B) or C' or 'A and (B or C)'");
            m_cursor.accept("shall");
            result.parts.push_back(item());
        }
        if (links.empty())
            return std::move(result.parts.front());
        if (links.back() == Link::Comma)
            fail(m_cursor.location(), "a list needs 'and' or 'or' before its last item");
        result.kind = links.back() == Link::Or ? Kind::Any : Kind::All;
        return result;
    }

    /// "not accelerate or steer to the left" forbids both.
    Postcondition item()
    {
        if (!m_cursor.acceptAny({"not", "neither"}))
            return demand();
        Postcondition forbidden{.kind = Kind::Any, .parts = {demand()}};
        while (std::optional<Cursor> next = nextAlternative()) {
            m_cursor = *next;
            forbidden.parts.push_back(demand());
        }
        return negated(forbidden.parts.size() == 1 ? std::move(forbidden.parts.front()) : std::move(forbidden));
    }

    std::optional<Cursor> nextAlternative() const
    {
        Cursor next = m_cursor;
        const Link link = acceptLink(next);
        if (link == Link::None || link == Link::And || next.at({"shall", "not"}))
            return std::nullopt;
        if (link == Link::Comma)
            fail(m_cursor.location(), "it is unclear how far 'not' reaches; use brackets, or repeat 'shall'");
        return next;
    }

    Postcondition demand()
    {
        if (m_cursor.accept("(")) {
            Postcondition inside = list();
            m_cursor.expect(")");
            return inside;
        }
        if (const PhraseBook::Entry* action = m_lexicon.actions.accept(m_cursor))
            return m_lexicon.glossary.actions[action->meaning].meaning;
        if (m_cursor.acceptAny({"label", "classify"}))
            return labelling();
        if (!m_lexicon.glossary.outputs.classes.empty()
            && m_cursor.acceptAny({"agree with the references", "agree with the reference"}))
            return comparedWithLabel(true);
        if (m_cursor.acceptAny({"keep", "output"}))
            return bound();
        const OutputNames& outputs = m_lexicon.glossary.outputs;
        if (!outputs.detected.empty() && m_cursor.accept("detect it"))
            return {.kind = Kind::Detected};
        if ((!outputs.classes.empty() || outputs.threshold > 0)
            && m_cursor.acceptAny(
                {"give the same label as for the original", "give the same labels as for the original"}))
            return {.kind = Kind::Same, .bound = outputs.threshold};
        PhraseBook known = m_lexicon.actions;
        if (!outputs.detected.empty())
            known.add("detect it", -1);
        known.add(m_lexicon.glossary.outputs.classes.empty() ? "keep OUTPUT below NUMBER" : "label it as CLASS", -1);
        if (!m_lexicon.glossary.outputs.classes.empty())
            for (const char* phrase :
                 {"label it correctly", "agree with the references", "give the same label as for the original"})
                known.add(phrase, -1);
        failUnknown(m_cursor, known);
    }

    Postcondition comparedWithLabel(bool byVote)
    {
        if (std::exchange(m_byVote, byVote).value_or(byVote) != byVote)
            fail(m_cursor.location(), "the input's own label and the references' need a requirement each");
        return {.kind = Kind::Correct, .byVote = byVote};
    }

    Postcondition labelling()
    {
        if (m_lexicon.glossary.outputs.threshold > 0)
            return oneOfManyLabels();
        if (m_lexicon.glossary.outputs.classes.empty())
            fail(m_cursor.location(), "the subject has no classes; list them under 'classes' in assay.toml");
        if (!m_cursor.acceptAny({"it", "them"}))
            m_lexicon.nouns.accept(m_cursor);
        if (m_cursor.accept("correctly"))
            return comparedWithLabel(false);
        m_cursor.expect("as");
        m_cursor.accept("either");
        Postcondition result{.kind = Kind::Label,
                             .labels = std::vector<bool>(m_lexicon.glossary.outputs.classes.size())};
        Link link = Link::Or;
        for (Link next = link; next != Link::None; next = acceptLabelLink()) {
            link = next;
            addLabels(result.labels);
        }
        if (link == Link::Comma)
            fail(m_cursor.location(), "a list of labels needs 'or' before its last item");
        return result;
    }

    /// Each label of a multi-label model is a number of its own.
    Postcondition oneOfManyLabels()
    {
        m_cursor.acceptAny({"it", "them"});
        m_cursor.expect("as");
        const PhraseBook::Entry* label = m_lexicon.numbers.accept(m_cursor);
        if (label == nullptr)
            failUnknown(m_cursor, m_lexicon.numbers);
        return {.kind = Kind::Above, .output = label->meaning, .bound = m_lexicon.glossary.outputs.threshold};
    }

    void addLabels(std::vector<bool>& labels)
    {
        const PhraseBook::Entry* entry = m_lexicon.labels.accept(m_cursor);
        if (entry == nullptr)
            failUnknown(m_cursor, m_lexicon.labels);
        for (int label = 0; label < std::ssize(labels); ++label)
            if (entry->detail == 0 ? label == entry->meaning
                                   : m_lexicon.glossary.labelSets[entry->meaning].meaning.labels[label])
                labels[label] = true;
    }

    /// Takes a link only if another label follows, and not another demand.
    Link acceptLabelLink()
    {
        Cursor next = m_cursor;
        const Link link = next.at({"nor"}) ? Link::None : acceptLink(next);
        next.accept("as");
        Cursor probe = next;
        const bool demandFollows = next.at({"(", "not", "shall", "label", "classify", "keep", "output", "give"})
                                   || m_lexicon.actions.accept(probe) != nullptr;
        if (link == Link::None || link == Link::And || demandFollows)
            return Link::None;
        m_cursor = next;
        return link;
    }

    Postcondition bound()
    {
        const PhraseBook::Entry* output = m_lexicon.numbers.accept(m_cursor);
        if (output == nullptr)
            failUnknown(m_cursor, m_lexicon.numbers);
        m_cursor.accept("of");
        if (m_cursor.accept("between")) {
            const Postcondition low{.kind = Kind::Above, .output = output->meaning, .bound = number()};
            m_cursor.expect("and");
            return {.parts = {low, {.kind = Kind::Below, .output = output->meaning, .bound = number()}}};
        }
        const Location place = m_cursor.location();
        const std::optional<Comparator> comparator = acceptComparator(m_cursor);
        if (!comparator || comparator->loose)
            fail(place, "expected 'above', 'below', 'at least', 'at most' or 'between' here");
        return {.kind = comparator->upwards ? Kind::Above : Kind::Below,
                .output = output->meaning,
                .bound = number(),
                .strict = comparator->strict};
    }

    double number()
    {
        const std::optional<double> value = m_cursor.acceptNumber();
        if (!value)
            fail(m_cursor.location(), "expected a number here");
        return *value;
    }

    Cursor m_cursor;
    const Lexicon& m_lexicon;
    std::optional<bool> m_byVote;
};

} // namespace

Postcondition parsePostcondition(Cursor cursor, const Lexicon& lexicon)
{
    return PostconditionParser(cursor, lexicon).parse();
}

} // namespace assay
