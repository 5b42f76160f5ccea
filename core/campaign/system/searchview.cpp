#include "campaign/system/searchview.h"

#include "campaign/runner.h"
#include "campaign/system/measures.h"
#include "campaign/system/tracecharts.h"
#include "campaign/system/tracejudge.h"
#include "language/phrasing.h"

#include <ranges>
#include <unordered_set>

namespace assay {
namespace {

using Style = Chart::Style;
using Tone = Chart::Tone;

Chart::Axis axisOf(const Coordinate& coordinate)
{
    return {.label = axisLabel(coordinate.name(), coordinate.input->unit), .categories = coordinate.input->categories};
}

Chart::Axis axisOf(const Objective& objective, const System& system)
{
    return {.label = axisLabel(objective.name, system.unitOf(objective.expression))};
}

/// Tests that share a category are spread over its width, the same way each time.
double spreadOut(double value, const Input& input, const Test& test)
{
    return input.kind == Input::Kind::Category ? value + (0.6 * (Random(test.index, input.name).uniform() - 0.5))
                                               : value;
}

} // namespace

bool isSearch(const Run& run)
{
    return run.system && run.strategy != "dataset";
}

SearchView::SearchView(std::shared_ptr<const OpenRun> run, int position)
    : m_run(std::move(run)), m_position(position),
      m_requirement(requirementsOf(m_run->run(), m_run->glossary)[position]),
      m_domain(domainOf(m_requirement, m_run->run().spaceOf(position), m_run->glossary))
{
    const TraceJudge judge(m_run->glossary);
    for (const auto& [at, test] : std::views::enumerate(*m_run->tests)) {
        m_measures.calls += test.requirement == position && !test.borrowed ? 1 : 0;
        if (test.requirement != position || !m_run->review.counts(m_run->run(), test))
            continue;
        m_tests.push_back(static_cast<int>(at));
        m_units.push_back(m_domain.unitOf(test.point));
        m_calls.push_back(m_measures.calls);
        if (!test.output.empty())
            m_scores.push_back(judge.scoresOf(test));
    }
    measure();
    const std::vector units(std::from_range, m_units | std::views::transform([](const Unit& unit) { return &unit; }));
    addBranches(growRegionTree(m_domain, units, {std::from_range, m_tests | std::views::transform([this](int at) {
                                                                      return testAt(at).breaks;
                                                                  })}),
                m_domain.bounds(), 0);
    findTellingCoordinates();
}

void SearchView::measure()
{
    std::vector<Unit> failures;
    for (const auto& [at, unit] : std::views::zip(m_tests, m_units))
        if (testAt(at).breaks)
            failures.push_back(unit);
    m_measures.failures = static_cast<int>(failures.size());
    m_measures.cells = cellsHeldBy(failures, m_domain);
    m_measures.distinct = distinctAmong(failures, m_domain);
    if (m_scores.empty())
        return;
    m_scores = ObjectiveScale(m_scores).scaled(m_scores);
    for (const std::size_t member : paretoFronts(m_scores, 1) | std::views::join)
        m_front.push_back(m_tests[member]);
    const std::vector<Objectives> front = paretoFront(m_scores);
    m_measures.hypervolume = ObjectiveScale::hypervolumeOf(front);
    m_measures.spread = spreadOf(front, front);
}

void SearchView::addBranches(const RegionNode& node, const Bounds& parent, int depth)
{
    const Bounds bounds = m_domain.boundsOf(node.box);
    Bounds added = m_domain.bounds();
    for (auto [side, own, before] : std::views::zip(added.sides, bounds.sides, parent.sides))
        side = own == before ? side : own;
    Branch branch{.depth = depth,
                  .condition = phraseOf(added, m_domain.bounds(), m_domain.space()),
                  .tests = node.tests,
                  .failed = node.failed,
                  .bounds = bounds};
    for (const auto& [at, unit] : std::views::zip(m_tests, m_units))
        if (node.box.contains(unit))
            branch.members.push_back(at);
    // Where all leaves below agree, the further splits say nothing.
    const std::vector<const RegionNode*> critical = node.critical();
    const bool whole =
        std::ranges::fold_left(critical | std::views::transform(&RegionNode::tests), 0, std::plus()) == node.tests;
    if (whole && !critical.empty())
        branch.sentence = sentenceWith(phraseOf(bounds, m_domain.bounds(), m_domain.space()), m_requirement);
    m_branches.push_back(std::move(branch));
    for (const RegionNode& child : node.children)
        if (!whole && (!critical.empty() || depth < 2))
            addBranches(child, bounds, depth + 1);
}

void SearchView::findTellingCoordinates()
{
    // Where failures are bunched, or else where the margin follows the coordinate.
    std::vector<std::pair<double, int>> scores;
    const bool mapped = m_measures.failures >= 10;
    for (std::size_t coordinate = 0; coordinate < m_domain.size(); ++coordinate) {
        double sum = 0;
        double squares = 0;
        for (const auto& [at, unit] : std::views::zip(m_tests, m_units)) {
            const double weight =
                mapped ? static_cast<double>(testAt(at).breaks) / m_measures.failures : testAt(at).margin.value_or(0);
            sum += weight * (unit[coordinate] - 0.5);
            squares += weight * std::pow(unit[coordinate] - 0.5, 2);
        }
        const double score = mapped ? squares - (sum * sum) : -std::abs(sum);
        scores.emplace_back(m_domain.levels(coordinate) == 1 ? INFINITY : score, coordinate);
    }
    std::ranges::sort(scores);
    m_telling = std::minmax({scores.front().second, scores[std::min<std::size_t>(1, scores.size() - 1)].second});
}

std::vector<std::string> SearchView::coordinateNames() const
{
    return {std::from_range, m_domain.coordinates() | std::views::transform(&Coordinate::name)};
}

Chart SearchView::scatter(const std::function<std::pair<double, double>(const Test&)>& placeOf) const
{
    Chart chart{.series = {{.name = Message("Passed"), .style = Style::Rings, .tone = Tone::Good},
                           {.name = Message("Failed"), .style = Style::Dots, .tone = Tone::Bad}}};
    for (const int at : m_tests) {
        Chart::Series& series = chart.series[testAt(at).breaks ? 1 : 0];
        const auto [x, y] = placeOf(testAt(at));
        series.add(x, y);
        series.tests.push_back(at);
    }
    return chart;
}

Chart SearchView::front() const
{
    const System& system = *m_run->run().system;
    if (system.objectives.size() < 2) {
        Chart chart =
            scatter([](const Test& test) { return std::pair<double, double>(test.index, test.margin.value_or(NAN)); });
        chart.xAxis.label = Message("Test");
        chart.yAxis.label = Message("Margin");
        return chart;
    }
    Chart chart = scatter([](const Test& test) { return std::pair<double, double>(test.output[0], test.output[1]); });
    chart.xAxis = axisOf(system.objectives[0], system);
    chart.yAxis = axisOf(system.objectives[1], system);
    Chart::Series front{.name = Message("Pareto front"), .style = Style::Rings, .tone = Tone::Strong, .tests = m_front};
    for (const int at : m_front)
        front.add(testAt(at).output[0], testAt(at).output[1]);
    chart.series.push_back(std::move(front));
    return chart;
}

std::vector<SearchView::CloudPoint> SearchView::cloud() const
{
    std::vector<CloudPoint> points;
    for (const int at : m_tests)
        if (const Test& test = testAt(at); test.output.size() >= 3)
            points.push_back({.objectives = {test.output[0], test.output[1], test.output[2]},
                              .failed = test.breaks,
                              .onFront = std::ranges::contains(m_front, at),
                              .test = at});
    return points;
}

std::vector<Chart> SearchView::progress() const
{
    constexpr std::size_t volumeSamples = 40;
    Chart::Series lowest{.style = Style::Steps, .tone = Tone::Good};
    Chart::Series cells{.style = Style::Steps, .tone = Tone::Bad};
    Chart::Series volume{.style = Style::Steps};
    std::unordered_set<std::string> held;
    std::vector<Objectives> front;
    for (std::size_t at = 0; at < m_tests.size(); ++at) {
        const Test& test = testAt(m_tests[at]);
        const bool end = at == 0 || at + 1 == m_tests.size();
        const double before = lowest.y.empty() ? INFINITY : lowest.y.back();
        if (end || test.margin.value_or(INFINITY) < before)
            lowest.add(m_calls[at], std::min(test.margin.value_or(INFINITY), before));
        if ((test.breaks && held.insert(m_domain.cellOf(m_units[at])).second) || end)
            cells.add(m_calls[at], static_cast<double>(held.size()));
        if (m_scores.empty())
            continue;
        front.push_back(m_scores[at]);
        if (end || at % (1 + (m_tests.size() / volumeSamples)) == 0) {
            front = paretoFront(front);
            volume.add(m_calls[at], ObjectiveScale::hypervolumeOf(front));
        }
    }
    const Chart::Axis calls{.label = Message("Simulations")};
    std::vector<Chart> charts{{.xAxis = calls, .yAxis = {.label = Message("Lowest margin")}, .series = {lowest}},
                              {.xAxis = calls, .yAxis = {.label = Message("Failing cells")}, .series = {cells}}};
    if (!m_scores.empty())
        charts.push_back({.xAxis = calls, .yAxis = {.label = Message("Hypervolume")}, .series = {volume}});
    return charts;
}

Chart SearchView::inputs(int across, int up) const
{
    const Input& first = *m_domain.coordinates()[across].input;
    const Input& second = *m_domain.coordinates()[up].input;
    Chart chart = scatter([&](const Test& test) {
        return std::pair(spreadOut(test.point[across], first, test), spreadOut(test.point[up], second, test));
    });
    chart.xAxis = axisOf(m_domain.coordinates()[across]);
    chart.yAxis = axisOf(m_domain.coordinates()[up]);
    const auto shade = [&](const Point& low, const Point& high) {
        const double wide = first.isDiscrete() ? 0.4 : 0;
        const double tall = second.isDiscrete() ? 0.4 : 0;
        chart.patches.push_back({.left = low[across] - wide,
                                 .right = high[across] + wide,
                                 .bottom = low[up] - tall,
                                 .top = high[up] + tall});
    };
    const std::vector<FailingBox>& boxes = m_run->run().requirements[m_position].boxes;
    for (const FailingBox& box : boxes)
        shade(box.low, box.high);
    for (const Branch& branch : m_branches)
        if (boxes.empty() && !branch.sentence.empty())
            shade(branch.bounds.lowest(), branch.bounds.highest());
    return chart;
}

} // namespace assay
