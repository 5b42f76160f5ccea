#include "language/temporal/demandparser.h"

#include "language/temporal/clauseparser.h"

#include <utility>

namespace assay {
namespace {

using enum Formula::Kind;

/// One demand, as its words came.
struct Phrase {
    Location place;
    bool forbids = false;
    bool reaches = false; ///< Whether once is enough.
    Formula state;
    std::optional<double> lasting;
    std::optional<double> deadline;
    std::optional<Formula> until;
    std::optional<Formula> trigger;
    std::optional<Period> period;
};

/// Whether it holds only at the instant of a change.
bool isEvent(const Formula& formula)
{
    if (formula.kind == Or)
        return std::ranges::all_of(formula.parts, isEvent);
    return formula.kind == And
           && (formula.parts[1].kind == StrongPrevious || std::ranges::any_of(formula.parts, isEvent));
}

/// What is demanded from one instant on.
Formula responseOf(const Phrase& phrase)
{
    Formula demand = phrase.state;
    if (phrase.forbids && (phrase.until || (phrase.lasting && phrase.trigger)))
        demand = formulaOf(Not, std::move(demand));
    if (phrase.until) // It may hold for good: the sentence does not demand that the end comes.
        demand = formulaOf(Or, formulaOf(Until, demand, *phrase.until), formulaOf(Always, demand));
    if (phrase.lasting)
        demand = within(formulaOf(Always, std::move(demand)), 0, *phrase.lasting);
    if (phrase.deadline || (phrase.reaches && phrase.trigger && !phrase.forbids))
        demand = within(formulaOf(Eventually, std::move(demand)), 0, phrase.deadline.value_or(INFINITY));
    const bool deniedInside = phrase.until || (phrase.lasting && phrase.trigger);
    return phrase.forbids && !deniedInside ? formulaOf(Not, std::move(demand)) : std::move(demand);
}

void refuseUnclear(const Phrase& phrase)
{
    const bool timed = phrase.lasting || phrase.deadline || phrase.until;
    if (phrase.lasting && phrase.until)
        fail(phrase.place, "a demand takes 'for' or 'until', not both");
    if (phrase.forbids && phrase.deadline && (phrase.lasting || phrase.until))
        fail(phrase.place, "it is unclear what this forbids; write it with 'shall satisfy'");
    if (phrase.trigger && isEvent(*phrase.trigger) && !timed && !phrase.reaches)
        fail(phrase.place, "a change lasts one instant; say how long the demand holds, with 'for' or 'until'");
}

Formula meaningOf(const Phrase& phrase, bool always)
{
    refuseUnclear(phrase);
    const Period period = phrase.period.value_or(Period());
    const auto over = [&period](Formula::Kind kind, Formula inner) {
        return within(formulaOf(kind, std::move(inner)), period.from, period.to);
    };
    Formula response = responseOf(phrase);
    if (phrase.trigger)
        return over(Always, formulaOf(Implies, *phrase.trigger, std::move(response)));
    if (phrase.reaches && !phrase.forbids && !phrase.deadline) {
        Formula once = over(Eventually, std::move(response));
        return always ? formulaOf(Always, std::move(once)) : std::move(once);
    }
    // "Keep it for 5 s" and "reach it within 5 s" count from the start; "never let it ... for 5 s" is about any 5 s.
    const bool fromStart =
        phrase.until || phrase.deadline ? !always || phrase.until : phrase.lasting && !phrase.forbids;
    if (!fromStart)
        return over(Always, std::move(response));
    if (std::isfinite(period.to))
        fail(phrase.place, "this demand has two timings; keep one, or start it with 'after'");
    return period.from > 0 ? within(formulaOf(Always, std::move(response)), period.from, period.from)
                           : std::move(response);
}

class DemandParser {
public:
    DemandParser(FormulaScanner& scanner, const Lexicon& lexicon, const std::optional<Formula>& trigger)
        : m_scanner(scanner), m_clauses(scanner, lexicon, ClauseParser::About::Instant),
          m_names(lexicon.glossary.system->names()), m_trigger(trigger)
    {
    }

    Formula list()
    {
        std::vector<Formula> items{item()};
        std::optional<Formula::Kind> kind;
        for (Location place = m_scanner.location(); m_scanner.at({",", "and", "or"}); place = m_scanner.location()) {
            m_scanner.accept(",");
            for (const auto& [word, link] : {std::pair("and", And), {"or", Or}})
                if (m_scanner.accept(word) && std::exchange(kind, link).value_or(link) != link)
                    fail(place, "'and' and 'or' are mixed; add brackets, as in '(A and B) or C' or 'A and (B or C)'");
            m_scanner.accept("shall");
            items.push_back(item());
        }
        if (items.size() > 1 && !kind)
            fail(m_scanner.location(), "a list needs 'and' or 'or' before its last item");
        return joined(kind.value_or(And), std::move(items));
    }

private:
    Formula item()
    {
        if (m_scanner.accept("(")) {
            Formula inside = list();
            m_scanner.expect(")");
            return inside;
        }
        if (m_scanner.accept("satisfy")) {
            Formula formula = StlParser(m_scanner, m_names).formula();
            return m_trigger ? formulaOf(Always, formulaOf(Implies, *m_trigger, std::move(formula)))
                             : std::move(formula);
        }
        Phrase phrase{.place = m_scanner.location(), .trigger = m_trigger};
        const bool always = m_scanner.accept("always");
        phrase.forbids = !always && m_scanner.acceptAny({"never", "not"});
        phrase.reaches = m_scanner.accept("eventually");
        if (m_scanner.acceptAny({"reach", "bring"}))
            phrase.reaches = true;
        else if (!m_scanner.acceptAny({"keep", "hold", "have", "let", "output"}))
            fail(m_scanner.location(), "expected 'keep', 'never let', 'reach', 'bring' or 'satisfy' here");
        phrase.state = m_clauses.list();
        while (acceptTiming(phrase)) {
        }
        return meaningOf(phrase, always);
    }

    bool acceptTiming(Phrase& phrase)
    {
        const FormulaScanner before = m_scanner;
        const auto once = [&before](auto& slot, auto value) {
            if (slot)
                fail(before.location(), "the demand already has this kind of timing");
            slot = std::move(value);
            return true;
        };
        m_scanner.accept(",");
        if (const std::optional<Period> period = m_clauses.acceptPeriod())
            return once(phrase.period, *period);
        if (m_scanner.acceptAny({"for at least", "for"}))
            return once(phrase.lasting, m_clauses.duration());
        if (m_scanner.accept("within"))
            return once(phrase.deadline, m_clauses.duration());
        if (m_scanner.accept("until"))
            return once(phrase.until, m_clauses.list());
        if (m_scanner.acceptAny({"whenever", "when", "while"}))
            return once(phrase.trigger, m_clauses.list());
        m_scanner = before;
        return false;
    }

    FormulaScanner& m_scanner;
    ClauseParser m_clauses;
    std::vector<std::string> m_names;
    const std::optional<Formula>& m_trigger;
};

} // namespace

Formula parseDemand(std::string_view text, const Location& origin, const Lexicon& lexicon,
                    const std::optional<Formula>& trigger)
{
    FormulaScanner scanner(text, origin);
    Formula demand = DemandParser(scanner, lexicon, trigger).list();
    scanner.expectEnd();
    return demand;
}

} // namespace assay
