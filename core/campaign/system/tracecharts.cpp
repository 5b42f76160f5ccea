#include "campaign/system/tracecharts.h"

#include "language/temporal/finding.h"
#include "language/temporal/stlparser.h"

#include <ranges>

namespace assay {
namespace {

using Style = Chart::Style;
using Tone = Chart::Tone;

struct Quantity {
    Formula expression;
    std::vector<double> bounds;
};

void addQuantity(std::vector<Quantity>& all, const Formula& expression, std::optional<double> bound = {})
{
    auto known = std::ranges::find(all, expression, &Quantity::expression);
    if (known == all.end())
        known = all.insert(all.end(), {expression});
    if (bound && !std::ranges::contains(known->bounds, *bound))
        known->bounds.push_back(*bound);
}

void collectQuantities(const Formula& formula, std::vector<Quantity>& all)
{
    if (formula.isNumeric()) {
        if (!variablesIn(formula).empty() && !formula.isShift())
            addQuantity(all, formula);
        return;
    }
    for (std::size_t side = 0; formula.isComparison() && side < 2; ++side)
        if (formula.parts[side].kind == Formula::Kind::Number && !variablesIn(formula.parts[1 - side]).empty())
            addQuantity(all, formula.parts[1 - side], formula.parts[side].number);
    for (const Formula& part : formula.parts)
        collectQuantities(part, all);
}

/// A long signal keeps the extremes of each stretch, so that no spike is lost.
Chart::Series lineOf(std::span<const double> times, std::span<const double> values)
{
    constexpr std::size_t stretches = 500;
    Chart::Series line{.style = Style::Steps, .tone = Tone::Good};
    const std::size_t length = 1 + (times.size() / stretches);
    for (std::size_t first = 0; first < times.size(); first += length) {
        const auto [low, high] =
            std::ranges::minmax_element(values.subspan(first, std::min(length, times.size() - first)));
        for (const auto extreme : {std::min(low, high), std::max(low, high)})
            line.add(times[extreme - values.begin()], *extreme);
    }
    line.add(times.back(), values.back());
    line.style = length > 1 ? Style::Line : Style::Steps;
    return line;
}

bool hasAll(const Trace& trace, const Formula& formula)
{
    return std::ranges::all_of(variablesIn(formula),
                               [&trace](const std::string& name) { return trace.find(name) != nullptr; });
}

std::vector<std::pair<double, double>> violationsIfJudged(const Trace& trace, const Requirement& requirement)
{
    using Stretches = std::vector<std::pair<double, double>>;
    const Outcome<Stretches> found =
        attempt([&] { return violationsOf(requirement.demand.value_or(constant(1)), trace); });
    return std::holds_alternative<Stretches>(found) ? std::get<Stretches>(found) : Stretches();
}

} // namespace

Message axisLabel(const std::string& name, const std::string& unit)
{
    return Message("%1", unit.empty() || unit == name ? name : name + " (" + unit + ")");
}

std::vector<Chart> signalCharts(const Trace& trace, const Requirement& requirement, const System& system)
{
    std::vector<Quantity> quantities;
    collectQuantities(requirement.demand.value_or(Formula()), quantities);
    for (const Input& input : system.spaces.front().inputs)
        if (input.kind == Input::Kind::Signal)
            addQuantity(quantities, variable(input.name));
    Chart blank{.xAxis = {.label = Message("Time (s)")}};
    for (const auto& [from, to] : violationsIfJudged(trace, requirement))
        blank.patches.push_back({.left = from, .right = to});
    std::vector<Chart> charts;
    for (const auto& [expression, bounds] : quantities) {
        const Outcome<std::vector<double>> values = attempt([&] { return valuesOf(expression, trace); });
        if (!std::holds_alternative<std::vector<double>>(values))
            continue;
        Chart& chart = charts.emplace_back(blank);
        chart.yAxis.label = axisLabel(textOf(expression), system.unitOf(expression.name));
        for (const double bound : bounds)
            chart.series.push_back({.style = Style::Dashes,
                                    .tone = Tone::Quiet,
                                    .x = {trace.time.front(), trace.time.back()},
                                    .y = {bound, bound}});
        chart.series.push_back(lineOf(trace.time, std::get<std::vector<double>>(values)));
    }
    return charts;
}

Replay::Replay(const Trace& trace, const System& system) : m_times{.time = trace.time}
{
    for (const Actor& actor : system.actors) {
        const std::array place{parseStl(actor.x, {}, system.names()), parseStl(actor.y, {}, system.names()),
                               parseStl(actor.heading, {}, system.names())};
        if (!std::ranges::all_of(place, [&trace](const Formula& formula) { return hasAll(trace, formula); })) {
            m_actors.clear();
            return;
        }
        m_actors.push_back({actor, valuesOf(place[0], trace), valuesOf(place[1], trace), valuesOf(place[2], trace)});
    }
}

Chart Replay::at(double time) const
{
    Chart chart{.xAxis = {.label = Message("%1", "x (m)")}, .yAxis = {.label = Message("%1", "y (m)")}};
    Chart::Range across{.low = INFINITY, .high = -INFINITY};
    Chart::Range up = across;
    const std::size_t now = m_times.sampleAt(time);
    for (const auto& [index, path] : std::views::enumerate(m_actors)) {
        const Tone tone = std::array{Tone::Good, Tone::Bad, Tone::Quiet}.at(std::min<std::size_t>(index, 2));
        const std::size_t stride = 1 + (path.x.size() / 500);
        Chart::Series way{.style = Style::Dashes,
                          .tone = tone,
                          .x = {std::from_range, path.x | std::views::stride(stride)},
                          .y = {std::from_range, path.y | std::views::stride(stride)}};
        Chart::Series body{.name = Message("%1", path.actor.name), .style = Style::Shape, .tone = tone};
        const double cosine = std::cos(path.heading[now]);
        const double sine = std::sin(path.heading[now]);
        for (const auto& [along, aside] : {std::pair(0.5, 0.5), {0.5, -0.5}, {-0.5, -0.5}, {-0.5, 0.5}, {0.5, 0.5}})
            body.add(path.x[now] + (along * path.actor.length * cosine) - (aside * path.actor.width * sine),
                     path.y[now] + (along * path.actor.length * sine) + (aside * path.actor.width * cosine));
        const double room = std::hypot(path.actor.length, path.actor.width);
        across = {.low = std::min(across.low, path.x[now] - room), .high = std::max(across.high, path.x[now] + room)};
        up = {.low = std::min(up.low, path.y[now] - room), .high = std::max(up.high, path.y[now] + room)};
        chart.series.insert(chart.series.end(), {way, body});
    }
    chart.map = {across, up};
    return chart;
}

double tellingTime(const Trace& trace, const Requirement& requirement)
{
    const auto violations = violationsIfJudged(trace, requirement);
    return violations.empty() ? trace.time.back() : violations.front().first;
}

std::vector<std::pair<std::string, std::string>> figuresOf(const Test& test, const Run& run)
{
    const auto withUnit = [](double value, const std::string& unit) {
        return std::format("{:.4g}{}{}", value, unit.empty() ? "" : " ", unit);
    };
    std::vector<std::pair<std::string, std::string>> figures;
    for (const auto& [coordinate, value] : std::views::zip(run.spaceOf(test.requirement).coordinates(), test.point))
        if (const Input& input = *coordinate.input; input.points == 1)
            figures.emplace_back(input.name, input.kind == Input::Kind::Category ? input.valueText(value)
                                                                                 : withUnit(value, input.unit));
    for (const auto& [objective, value] : std::views::zip(run.system->objectives, test.output))
        figures.emplace_back(objective.name, withUnit(value, run.system->unitOf(objective.expression)));
    return figures;
}

} // namespace assay
