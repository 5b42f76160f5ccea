#include "language/temporal/clauseparser.h"

#include "base/job.h"
#include "base/limits.h"
#include "base/text.h"
#include "language/conditionparser.h"

#include <ranges>
#include <utility>

namespace assay {
namespace {

using enum Formula::Kind;

Formula isCategory(const Input& input, std::size_t category)
{
    return formulaOf(Equal, variable(input.name),
                     {.number = static_cast<double>(category), .name = input.categories[category]});
}

Formula termFormula(const Feature& feature, int term, const System& system)
{
    const Formula value = variable(feature.key);
    if (!feature.hasBands()) {
        const Input& input = *system.spaces.front().find(feature.key);
        return isCategory(input,
                          std::ranges::find(input.categories, feature.terms[term].cell) - input.categories.begin());
    }
    std::vector<Formula> bounds;
    if (term > 0)
        bounds.push_back(formulaOf(feature.terms[term - 1].includesUpper ? Above : AtLeast, value,
                                   constant(feature.terms[term - 1].upper)));
    if (const Term& own = feature.terms[term]; std::isfinite(own.upper))
        bounds.push_back(formulaOf(own.includesUpper ? AtMost : Below, value, constant(own.upper)));
    return joined(And, std::move(bounds));
}

Formula parseWhole(std::string_view text, const Location& origin, const Lexicon& lexicon, ClauseParser::About about)
{
    FormulaScanner scanner(text, origin);
    Formula condition = ClauseParser(scanner, lexicon, about).list();
    scanner.expectEnd();
    return condition;
}

} // namespace

Formula formulaOf(const Condition& condition, const Glossary& glossary)
{
    std::vector<Formula> parts;
    parts.reserve(condition.parts.size());
    for (const Condition& part : condition.parts)
        parts.push_back(formulaOf(part, glossary));
    if (condition.kind != Condition::Kind::Is)
        return joined(condition.kind == Condition::Kind::All ? And : Or, std::move(parts));
    const Feature& feature = glossary.features[condition.subject];
    for (int term = 0; term < std::ssize(feature.terms); ++term)
        if (condition.allowed[term])
            parts.push_back(termFormula(feature, term, *glossary.system));
    return joined(Or, std::move(parts));
}

ClauseParser::ClauseParser(FormulaScanner& scanner, const Lexicon& lexicon, About about)
    : m_scanner(scanner), m_lexicon(lexicon), m_system(*lexicon.glossary.system), m_about(about),
      m_names(m_system.names()), m_arithmetic(scanner, m_names)
{
}

Formula ClauseParser::list()
{
    std::vector<Formula> items{item()};
    std::optional<Formula::Kind> kind;
    bool closed = true;
    while (true) {
        const FormulaScanner before = m_scanner;
        const bool comma = m_scanner.accept(",");
        const bool either = m_scanner.accept("or");
        const bool linked = either || m_scanner.acceptAny({"and", "but"});
        if ((!comma && !linked) || !startsClause()) {
            m_scanner = before;
            break;
        }
        if (linked && std::exchange(kind, either ? Or : And).value_or(either ? Or : And) != kind)
            fail(before.location(),
                 "'and' and 'or' are mixed; add brackets, as in '(A and B) or C' or 'A and (B or C)'");
        closed = linked;
        items.push_back(item());
    }
    if (!closed)
        fail(m_scanner.location(), "a list needs 'and' or 'or' before its last item");
    return joined(kind.value_or(And), std::move(items));
}

/// What else may follow a link is the next demand, or its timing.
bool ClauseParser::startsClause() const
{
    FormulaScanner next = m_scanner;
    while (next.accept("(")) {
    }
    return FormulaScanner(next).acceptName(m_names)
           || !next.at({"shall",   "keep",   "hold",  "let",        "have", "reach", "bring",
                        "satisfy", "always", "never", "eventually", "not",  "when",  "whenever",
                        "while",   "until",  "for",   "within",     "from", "after"});
}

Formula ClauseParser::item()
{
    const FormulaScanner start = m_scanner;
    if (!m_scanner.accept("("))
        return clause();
    if (++m_depth > limits::bracketDepth)
        fail(start.location(), "brackets may be nested %1 deep at most", limits::bracketDepth);
    // A bracket opens either arithmetic, as in "(a + b) / 2 is above 3", or a list.
    FormulaScanner probe = start;
    const Outcome<Formula> arithmetic = attempt([&] { return StlParser(probe, m_names).sum(); });
    Formula result;
    if (const auto* read = std::get_if<Formula>(&arithmetic); read != nullptr && read->isNumeric()) {
        m_scanner = start;
        result = clause();
    } else {
        result = list();
        m_scanner.expect(")");
    }
    --m_depth;
    return result;
}

Formula ClauseParser::clause()
{
    const Location place = m_scanner.location();
    if (std::optional<Formula> terms = acceptTerms())
        return overTime(std::move(*terms), place);
    // "The speed is above 10 and below 20" names its subject once.
    if (!m_lastSubject || !m_scanner.at({"is", "above", "below", "at least", "at most", "less than", "greater than"}))
        m_lastSubject = m_arithmetic.sum();
    return overTime(predicate(*m_lastSubject), place);
}

/// The glossary's own phrases, such as "the car is fast or very fast", as far as they go.
std::optional<Formula> ClauseParser::acceptTerms()
{
    constexpr int mostLinks = 16;
    FormulaScanner end = m_scanner;
    if (end.accept("the"); m_lexicon.glossary.features.empty() || FormulaScanner(end).acceptName(m_names))
        return std::nullopt;
    const std::string_view text = m_scanner.rest();
    std::optional<Formula> longest;
    for (int links = 0; links < mostLinks && !end.atEnd(); ++links) {
        do
            end.skip(end.nextWord().size());
        while (!end.atEnd() && !end.at({",", "and", "or", "but", ")"}));
        const std::vector<Token> tokens = tokenize(text.substr(0, text.size() - end.rest().size()));
        const Outcome<Condition> outcome = attempt([&] { return parseCondition(Cursor(tokens, ""), m_lexicon); });
        if (const auto* condition = std::get_if<Condition>(&outcome)) {
            longest = formulaOf(*condition, m_lexicon.glossary);
            m_scanner = end;
        }
    }
    return longest;
}

Formula ClauseParser::overTime(Formula condition, const Location& place)
{
    if (m_about == About::Instant)
        return condition;
    const Space& space = m_system.spaces.front();
    bool varies = false;
    for (const std::string& name : variablesIn(condition)) {
        const Input* input = space.find(name);
        if (input == nullptr && !space.inputs.empty())
            fail(place, "'%1' is an output, and a precondition speaks of inputs; use 'when' or 'while'", name);
        varies = varies || input == nullptr || input->kind == Input::Kind::Signal;
    }
    const Period period = varies ? acceptPeriod().value_or(Period()) : Period();
    return varies ? within(formulaOf(Always, std::move(condition)), period.from, period.to) : std::move(condition);
}

Formula ClauseParser::predicate(const Formula& subject)
{
    if (std::optional<Formula> change = acceptChange(subject))
        return std::move(*change);
    m_scanner.acceptAny({"is", "are", "stays", "stay", "be", "go", "get", "of", "does"});
    const bool denied = m_scanner.accept("not");
    Formula condition = comparison(subject);
    return denied ? formulaOf(Not, std::move(condition)) : std::move(condition);
}

std::optional<Formula> ClauseParser::acceptChange(const Formula& subject)
{
    const bool rises = m_scanner.acceptAny({"rises", "rise"});
    const bool falls = !rises && m_scanner.acceptAny({"falls", "fall", "drops", "drop"});
    if (!rises && !falls && !m_scanner.acceptAny({"becomes", "become"}))
        return std::nullopt;
    if (rises && !m_scanner.at({"above", "to"}))
        return formulaOf(Above, subject, formulaOf(Previous, subject));
    if (falls && !m_scanner.at({"below", "to"}))
        return formulaOf(Below, subject, formulaOf(StrongPrevious, subject));
    const Formula state = (rises || falls) && m_scanner.accept("to")
                              ? formulaOf(rises ? AtLeast : AtMost, subject, operand(subject))
                              : comparison(subject);
    // Unlike RTAMT's rise, nothing changes at the first sample.
    return formulaOf(And, state, formulaOf(StrongPrevious, formulaOf(Not, state)));
}

/// A parameter's categories or a feature's terms: "rainy or snowy".
std::optional<Formula> ClauseParser::acceptNamedValues(const Formula& subject)
{
    std::vector<std::string> names;
    std::vector<Formula> meanings;
    if (const Input* input = m_system.spaces.front().find(subject.name)) {
        names = input->categories;
        for (std::size_t category = 0; category < names.size(); ++category)
            meanings.push_back(isCategory(*input, category));
    }
    const bool categorical = !names.empty();
    for (const Feature& feature : m_lexicon.glossary.features) {
        for (int term = 0; feature.key == subject.name && term < std::ssize(feature.terms); ++term) {
            names.push_back(feature.terms[term].name);
            meanings.push_back(termFormula(feature, term, m_system));
        }
    }
    std::vector<Formula> chosen;
    FormulaScanner next = m_scanner;
    next.acceptAny({"==", "=", "either"});
    while (const std::optional<std::size_t> name = next.acceptName(names)) {
        chosen.push_back(meanings[*name]);
        m_scanner = next;
        if (!next.acceptAny({", or", "or", ","}))
            break;
    }
    if (chosen.empty() && categorical)
        fail(next.location(), "'%1' is not one of: %2", next.nextWord(),
             join(m_system.spaces.front().find(subject.name)->categories, ", "));
    return chosen.empty() ? std::nullopt : std::optional(joined(Or, std::move(chosen)));
}

Formula ClauseParser::comparison(const Formula& subject)
{
    if (std::optional<Formula> named = acceptNamedValues(subject))
        return std::move(*named);
    if (m_scanner.accept("between")) {
        Formula low = formulaOf(AtLeast, subject, operand(subject));
        m_scanner.expect("and");
        return formulaOf(And, std::move(low), formulaOf(AtMost, subject, operand(subject)));
    }
    if (m_scanner.accept("within")) {
        Formula tolerance = operand(subject);
        m_scanner.expect("of");
        return formulaOf(AtMost, formulaOf(Abs, formulaOf(Subtract, subject, operand(subject))), std::move(tolerance));
    }
    std::optional<Formula::Kind> kind = m_arithmetic.acceptComparison();
    if (!kind && m_scanner.acceptAny({"below", "under", "less than"}))
        kind = Below;
    if (!kind && m_scanner.acceptAny({"above", "over", "greater than", "more than", "exceeds", "exceed"}))
        kind = Above;
    if (!kind && m_scanner.at({"at least", "at most"}))
        kind = m_scanner.accept("at least") || !m_scanner.accept("at most") ? AtLeast : AtMost;
    if (!kind && !m_scanner.acceptAny({"equal to", "equals", "equal", "at", "to"}) && !m_scanner.at({"-"})
        && !FormulaScanner(m_scanner).acceptNumber())
        fail(m_scanner.location(), "expected 'above', 'below', 'at least', 'at most' or 'between' here");
    return formulaOf(kind.value_or(Equal), subject, operand(subject));
}

/// A number may carry the unit of a signal that it is compared with.
Formula ClauseParser::operand(const Formula& subject)
{
    Formula value = m_arithmetic.sum();
    for (const std::string& name : variablesIn(subject))
        if (m_scanner.accept(m_system.unitOf(name)))
            break;
    return value;
}

double ClauseParser::duration()
{
    const std::optional<double> number = m_scanner.acceptNumber();
    const std::optional<double> unit = number ? m_scanner.acceptTimeUnit() : std::nullopt;
    if (!unit)
        fail(m_scanner.location(), "expected a time with its unit here, such as '2.5 s'");
    return *number * *unit;
}

std::optional<Period> ClauseParser::acceptPeriod()
{
    const Location place = m_scanner.location();
    if (m_scanner.accept("after"))
        return Period{.from = duration()};
    if (m_scanner.acceptAny({"in the first", "during the first", "for the first"}))
        return Period{.to = duration()};
    if (m_scanner.accept("at")) {
        const double moment = duration();
        return Period{.from = moment, .to = moment};
    }
    if (!m_scanner.acceptAny({"between", "from"}))
        return std::nullopt;
    const std::optional<double> from = m_scanner.acceptNumber();
    const std::optional<double> ownUnit = m_scanner.acceptTimeUnit();
    if (!from || !m_scanner.acceptAny({"and", "to"}))
        fail(place, "a period is written 'between 2 and 5 s' or 'from 2 to 5 s'");
    FormulaScanner unit = m_scanner;
    unit.acceptNumber();
    const Period period{.from = *from * ownUnit.value_or(unit.acceptTimeUnit().value_or(1)), .to = duration()};
    if (period.from > period.to)
        fail(place, "this window ends before it starts");
    return period;
}

Formula parseScope(std::string_view text, const Location& origin, const Lexicon& lexicon)
{
    return parseWhole(text, origin, lexicon, ClauseParser::About::Scenario);
}

Formula parseTrigger(std::string_view text, const Location& origin, const Lexicon& lexicon)
{
    return parseWhole(text, origin, lexicon, ClauseParser::About::Instant);
}

} // namespace assay
