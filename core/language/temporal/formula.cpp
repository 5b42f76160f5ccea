#include "language/temporal/formula.h"

#include <algorithm>
#include <array>
#include <format>
#include <utility>

namespace assay {
namespace {

using Kind = Formula::Kind;

std::string_view symbolOf(Kind kind)
{
    static constexpr std::array symbols{
        "",       "",     "-",    "abs",          "sqrt", "exp",   "ln",     "+",          "-",
        "*",      "/",    "pow",  "min",          "max",  "<",     "<=",     ">",          ">=",
        "==",     "!==",  "not",  "and",          "or",   "->",    "prev",   "s_prev",     "next",
        "s_next", "rise", "fall", "historically", "once", "since", "always", "eventually", "until"};
    return symbols.at(std::to_underlying(kind));
}

bool isInfix(const Formula& formula)
{
    return formula.parts.size() == 2 && (formula.kind < Kind::Power || formula.kind > Kind::Max);
}

std::string operandText(const Formula& part, const Formula& whole)
{
    const bool bindsTighter = part.isNumeric() && whole.isComparison();
    const bool continues = part.kind == whole.kind && (part.kind == Kind::And || part.kind == Kind::Or);
    return isInfix(part) && !bindsTighter && !continues ? "(" + textOf(part) + ")" : textOf(part);
}

void collectVariables(const Formula& formula, std::vector<std::string>& names)
{
    if (formula.kind == Kind::Variable && !std::ranges::contains(names, formula.name))
        names.push_back(formula.name);
    for (const Formula& part : formula.parts)
        collectVariables(part, names);
}

double furthest(const Formula& formula, bool endless)
{
    double inner = 0;
    for (const Formula& part : formula.parts)
        inner = std::max(inner, furthest(part, endless));
    if (!formula.looksAhead())
        return inner;
    return inner + (std::isfinite(formula.to) || endless ? formula.to : formula.from);
}

} // namespace

Formula constant(double number)
{
    return {.number = number};
}

Formula variable(std::string name)
{
    return {.kind = Kind::Variable, .name = std::move(name)};
}

Formula formulaOf(Kind kind, Formula part)
{
    Formula whole{.kind = kind};
    whole.parts.push_back(std::move(part));
    return whole;
}

Formula formulaOf(Kind kind, Formula left, Formula right)
{
    Formula whole = formulaOf(kind, std::move(left));
    whole.parts.push_back(std::move(right));
    return whole;
}

Formula within(Formula formula, double from, double to)
{
    formula.from = from;
    formula.to = to;
    return formula;
}

Formula joined(Kind kind, std::vector<Formula> parts)
{
    if (parts.empty())
        return constant(kind == Kind::And ? 1 : -1);
    Formula whole = std::move(parts.front());
    for (std::size_t at = 1; at < parts.size(); ++at)
        whole = formulaOf(kind, std::move(whole), std::move(parts[at]));
    return whole;
}

std::string textOf(const Formula& formula)
{
    if (formula.parts.empty())
        return formula.name.empty() ? std::format("{}", formula.number) : formula.name;
    std::string symbol(symbolOf(formula.kind));
    if (formula.from > 0 || std::isfinite(formula.to))
        symbol += std::format("[{},{}]", formula.from, formula.to);
    if (isInfix(formula))
        return std::format("{} {} {}", operandText(formula.parts[0], formula), symbol,
                           operandText(formula.parts[1], formula));
    return std::format("{}({}{})", symbol, textOf(formula.parts[0]),
                       formula.parts.size() > 1 ? ", " + textOf(formula.parts[1]) : "");
}

std::vector<std::string> variablesIn(const Formula& formula)
{
    std::vector<std::string> names;
    collectVariables(formula, names);
    return names;
}

std::size_t sizeOf(const Formula& formula)
{
    std::size_t size = 1;
    for (const Formula& part : formula.parts)
        size += sizeOf(part);
    return size;
}

double reachOf(const Formula& formula)
{
    return furthest(formula, false);
}

double lastTimeOf(const Formula& formula)
{
    return furthest(formula, true);
}

std::optional<Formula> triggerOf(const Formula& formula)
{
    if (formula.kind == Kind::Implies)
        return formula.parts[0];
    if (formula.kind == Kind::Always || formula.kind == Kind::Eventually)
        return triggerOf(formula.parts[0]).transform([&formula](Formula inner) {
            return within(formulaOf(Kind::Eventually, std::move(inner)), formula.from, formula.to);
        });
    if (formula.kind != Kind::And)
        return std::nullopt;
    std::optional<Formula> left = triggerOf(formula.parts[0]);
    std::optional<Formula> right = triggerOf(formula.parts[1]);
    if (!left || !right)
        return std::nullopt;
    return formulaOf(Kind::Or, std::move(*left), std::move(*right));
}

} // namespace assay
