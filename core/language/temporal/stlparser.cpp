#include "language/temporal/stlparser.h"

#include "base/limits.h"
#include "base/text.h"

#include <algorithm>
#include <memory>
#include <ranges>
#include <utility>

namespace assay {

using enum Formula::Kind;

/// Counts a level of nesting while the result lives.
auto StlParser::descend()
{
    // Each bracket passes here twice, and an operator before it once more.
    if (++m_depth > 4 * limits::bracketDepth)
        fail(m_scanner.location(), "brackets may be nested %1 deep at most", limits::bracketDepth);
    const auto ascend = [](int* depth) { --*depth; };
    return std::unique_ptr<int, decltype(ascend)>(&m_depth);
}

Formula StlParser::combine(Formula::Kind kind, Formula left, Formula right) const
{
    Formula whole = formulaOf(kind, std::move(left), std::move(right));
    if (sizeOf(whole) > limits::formulaParts)
        fail(m_scanner.location(), "a formula may have %1 parts at most", limits::formulaParts);
    return whole;
}

Formula StlParser::formula()
{
    Formula left = implication();
    while (m_scanner.at({"iff", "<->", "xor"})) {
        const bool same = m_scanner.acceptAny({"iff", "<->"}) || !m_scanner.accept("xor");
        Formula right = implication();
        if (left.isNumeric() && right.isNumeric()) {
            left = combine(same ? Equal : Unequal, std::move(left), std::move(right));
            continue;
        }
        // RTAMT's -|a - b| would fail two conditions that both hold, by different margins.
        right = same ? std::move(right) : formulaOf(Not, std::move(right));
        left = combine(Or, formulaOf(And, left, right), formulaOf(Not, formulaOf(Or, left, right)));
    }
    return left;
}

Formula StlParser::implication()
{
    Formula left = disjunction();
    if (!m_scanner.acceptAny({"->", "implies", "==>", "=>", "→"}))
        return left;
    Formula right = disjunction();
    if (m_scanner.at({"->", "implies"}))
        fail(m_scanner.location(), "tools differ on a chain of implications; add brackets");
    return combine(Implies, std::move(left), std::move(right));
}

Formula StlParser::disjunction()
{
    Formula left = conjunction();
    while (m_scanner.acceptAny({"or", "||", "|"}))
        left = combine(Or, std::move(left), conjunction());
    return left;
}

Formula StlParser::conjunction()
{
    Formula left = binaryTemporal();
    while (m_scanner.acceptAny({"and", "&&", "&"}))
        left = combine(And, std::move(left), binaryTemporal());
    return left;
}

Formula StlParser::binaryTemporal()
{
    Formula left = unary();
    while (true) {
        const bool weak = m_scanner.acceptAny({"unless", "W"});
        const std::optional<Formula::Kind> kind =
            weak ? Until : acceptOperator({{"until", Until}, {"U", Until}, {"since", Since}, {"S", Since}});
        if (!kind)
            return left;
        Formula window;
        readWindow(window);
        Formula strong = within(combine(*kind, left, unary()), window.from, window.to);
        left = weak ? combine(Or, within(formulaOf(Always, left), 0, window.to), std::move(strong)) : std::move(strong);
    }
}

Formula StlParser::unary()
{
    const auto level = descend();
    const std::optional<Formula::Kind> kind = acceptOperator({{"not", Not},
                                                              {"!", Not},
                                                              {"always", Always},
                                                              {"G", Always},
                                                              {"eventually", Eventually},
                                                              {"F", Eventually},
                                                              {"historically", Historically},
                                                              {"H", Historically},
                                                              {"once", Once},
                                                              {"O", Once},
                                                              {"prev", Previous},
                                                              {"Y", Previous},
                                                              {"s_prev", StrongPrevious},
                                                              {"sY", StrongPrevious},
                                                              {"next", Next},
                                                              {"X", Next},
                                                              {"s_next", StrongNext},
                                                              {"sX", StrongNext}});
    if (!kind)
        return comparison();
    Formula whole{.kind = *kind};
    if (whole.hasWindow())
        readWindow(whole);
    whole.parts.push_back(unary());
    return whole;
}

/// An operator's letter case counts, and a signal of the same name wins unless a bracket follows.
std::optional<Formula::Kind>
StlParser::acceptOperator(std::initializer_list<std::pair<const char*, Formula::Kind>> choices)
{
    for (const auto& [word, kind] : choices) {
        FormulaScanner asName = m_scanner;
        const bool isName = asName.acceptName(m_names) && !asName.at({"[", "("});
        if (!isName && m_scanner.rest().starts_with(word) && m_scanner.accept(word))
            return kind;
    }
    return std::nullopt;
}

void StlParser::readWindow(Formula& formula)
{
    const Location place = m_scanner.location();
    if (!m_scanner.accept("["))
        return;
    const auto bound = [this] {
        const std::optional<double> number = m_scanner.accept("inf") ? INFINITY : m_scanner.acceptNumber();
        if (!number)
            fail(m_scanner.location(), "expected a time here, which is 0 or more");
        return std::pair(*number, m_scanner.acceptTimeUnit());
    };
    const auto [from, fromUnit] = bound();
    if (!m_scanner.accept(":"))
        m_scanner.expect(",");
    const auto [to, toUnit] = bound();
    m_scanner.expect("]");
    formula.from = from * fromUnit.value_or(toUnit.value_or(1));
    formula.to = to * toUnit.value_or(fromUnit.value_or(1));
    if (formula.from > formula.to || std::isinf(formula.from))
        fail(place, "this window ends before it starts");
}

std::optional<Formula::Kind> StlParser::acceptComparison()
{
    if (m_scanner.at({"<->", "==>", "=>"}))
        return std::nullopt;
    for (const auto& [sign, kind] : {std::pair("<=", AtMost),
                                     {"≤", AtMost},
                                     {">=", AtLeast},
                                     {"≥", AtLeast},
                                     {"<", Below},
                                     {">", Above},
                                     {"==", Equal},
                                     {"=", Equal},
                                     {"!==", Unequal},
                                     {"!=", Unequal},
                                     {"≠", Unequal}})
        if (m_scanner.accept(sign))
            return kind;
    return std::nullopt;
}

/// "1 < x < 2" is both comparisons.
Formula StlParser::comparison()
{
    Formula left = sum();
    std::optional<Formula> chain;
    while (const std::optional<Formula::Kind> kind = acceptComparison()) {
        Formula right = sum();
        Formula link = combine(*kind, std::exchange(left, right), right);
        chain = chain ? combine(And, std::move(*chain), std::move(link)) : std::move(link);
    }
    return chain ? std::move(*chain) : std::move(left);
}

Formula StlParser::sum()
{
    Formula left = product();
    while (!m_scanner.at({"->"}) && m_scanner.at({"+", "plus", "-", "−", "–", "minus"})) {
        const bool adds = m_scanner.acceptAny({"+", "plus"}) || !m_scanner.acceptAny({"-", "−", "–", "minus"});
        left = combine(adds ? Add : Subtract, std::move(left), product());
    }
    return left;
}

Formula StlParser::product()
{
    Formula left = factor();
    while (m_scanner.at({"*", "times", "/", "divided by"})) {
        const bool divides = m_scanner.acceptAny({"/", "divided by"}) || !m_scanner.acceptAny({"*", "times"});
        left = combine(divides ? Divide : Multiply, std::move(left), factor());
    }
    return left;
}

Formula StlParser::factor()
{
    const auto level = descend();
    if (m_scanner.acceptAny({"-", "−", "–"})) {
        Formula part = factor();
        return part.kind == Number ? constant(-part.number) : formulaOf(Negative, std::move(part));
    }
    if (m_scanner.acceptAny({"the absolute value of", "the magnitude of"}))
        return formulaOf(Abs, factor());
    Formula base = primary();
    return m_scanner.accept("^") ? combine(Power, std::move(base), factor()) : std::move(base);
}

std::optional<Formula> StlParser::call()
{
    FormulaScanner opening = m_scanner;
    opening.skip(opening.nextWord().size());
    if (!opening.accept("("))
        return std::nullopt;
    const std::optional<Formula::Kind> kind = acceptOperator({{"abs", Abs},
                                                              {"sqrt", Sqrt},
                                                              {"exp", Exp},
                                                              {"ln", Ln},
                                                              {"pow", Power},
                                                              {"min", Min},
                                                              {"max", Max},
                                                              {"rise", Rise},
                                                              {"fall", Fall},
                                                              {"prev", Previous},
                                                              {"s_prev", StrongPrevious}});
    if (!kind)
        return std::nullopt;
    m_scanner = opening;
    Formula whole = formulaOf(*kind, formula());
    if (kind >= Power && kind <= Max) {
        m_scanner.expect(",");
        whole.parts.push_back(formula());
    }
    m_scanner.expect(")");
    return whole;
}

Formula StlParser::primary()
{
    if (const std::optional<double> number = m_scanner.acceptNumber())
        return constant(*number);
    if (m_scanner.accept("(")) {
        Formula inside = formula();
        m_scanner.expect(")");
        return inside;
    }
    if (std::optional<Formula> called = call())
        return std::move(*called);
    FormulaScanner afterArticle = m_scanner;
    afterArticle.acceptAny({"the", "an", "a", "its"});
    for (FormulaScanner scanner : {afterArticle, m_scanner}) {
        if (const std::optional<std::size_t> name = scanner.acceptName(m_names)) {
            m_scanner = scanner;
            return variable(m_names[*name]);
        }
    }
    const std::string word(afterArticle.nextWord());
    if (m_names.empty() || word.empty() || std::ispunct(static_cast<unsigned char>(word.front())) != 0)
        fail(afterArticle.location(), "expected a signal or a number here");
    const std::string nearest = std::ranges::min(
        m_names, {}, [&word](const std::string& name) { return editDistance(lowered(word), lowered(name)); });
    throw Error({.location = afterArticle.location(),
                 .message = Message("there is no signal '%1'; the names are %2", word,
                                    join(m_names | std::views::take(20), ", ")),
                 .fixes = {nearest}});
}

Formula parseStl(std::string_view text, const Location& origin, const std::vector<std::string>& names)
{
    FormulaScanner scanner(text, origin);
    Formula formula = StlParser(scanner, names).formula();
    scanner.expectEnd();
    return formula;
}

} // namespace assay
