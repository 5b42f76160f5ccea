#include "campaign/coverage/coverageview.h"

#include "base/text.h"
#include "language/phrasing.h"

namespace assay {
namespace {

Counts countsAmong(const Observations& all, const std::vector<bool>& wanted, const Cells& cells, int threads)
{
    Observations some{.columns = Columns(all.columns.size())};
    for (std::size_t input = 0; input < wanted.size(); ++input)
        if (wanted[input])
            some.add(all.row(input));
    Counts counts;
    cells.count(some.columns, 0, some.size(), counts, threads);
    return counts;
}

Message outcomesText(const Outcomes& outcomes)
{
    return Message("%1 pass, with %2 of %3 disputed", outcomes.passRate() ? percent(*outcomes.passRate()) : "–",
                   outcomes.disputed, outcomes.inputs);
}

} // namespace

CoverageView::CoverageView(Glossary glossary, Observations observations, const CoverageSettings& settings, int threads,
                           const Job& job)
    : m_glossary(std::move(glossary)), m_observations(std::move(observations)), m_settings(settings),
      m_grid(m_glossary, settings, job),
      m_judged(countsAmong(m_observations, m_observations.judged, m_grid.cells(), threads)),
      m_failed(countsAmong(m_observations, m_observations.failed, m_grid.cells(), threads))
{
    const std::size_t start = m_observations.before.value_or(m_observations.size());
    m_grid.cells().count(m_observations.columns, 0, start, m_before, threads);
    m_counts = m_before;
    m_grid.cells().count(m_observations.columns, start, m_observations.size(), m_counts, threads);
}

std::optional<std::size_t> CoverageView::coveredBefore() const
{
    return m_observations.before ? std::optional(m_grid.coveredBy(m_before)) : std::nullopt;
}

std::vector<std::size_t> CoverageView::missing() const
{
    std::vector<std::size_t> cells;
    for (const auto [cell, need] : std::views::enumerate(m_grid.needsOf(m_counts)))
        if (need > 0)
            cells.push_back(cell);
    return cells;
}

std::string CoverageView::phraseOf(std::size_t cell) const
{
    return assay::phraseOf(conditionOf(m_grid.cells().valuesOf(cell), m_glossary), m_glossary);
}

CoverageView::Tile CoverageView::tileOf(std::size_t cell) const
{
    return {cell, m_grid.isFeasible(cell), m_counts[cell], m_before[cell], m_judged[cell], m_failed[cell]};
}

std::vector<std::vector<CoverageView::Tile>> CoverageView::tilesOf(const Slice& slice) const
{
    const Cells& cells = m_grid.cells();
    Values values = slice.held;
    values[slice.across] = 0;
    if (slice.down >= 0)
        values[slice.down] = 0;
    const std::size_t first = cells.cellsOf(values).at(0);
    const Projection& projection = cells.projectionOf(first);
    const auto strideOf = [&projection](int feature) -> std::size_t {
        return feature < 0
                   ? 0
                   : projection.strides[std::ranges::find(projection.features, feature) - projection.features.begin()];
    };
    std::vector<std::vector<Tile>> rows(slice.down < 0 ? 1 : cells.sizes()[slice.down]);
    for (auto [down, row] : std::views::enumerate(rows))
        for (int across = 0; across < cells.sizes()[slice.across]; ++across)
            row.push_back(tileOf(first + (down * strideOf(slice.down)) + (across * strideOf(slice.across))));
    return rows;
}

std::vector<int> CoverageView::testsIn(std::size_t cell) const
{
    const Values values = m_grid.cells().valuesOf(cell);
    const std::vector<int>& features = m_grid.cells().projectionOf(cell).features;
    std::vector<int> tests;
    for (const auto& [input, own] : std::views::enumerate(m_observations.tests))
        if (std::ranges::all_of(features,
                                [&](int feature) { return m_observations.columns[feature][input] == values[feature]; }))
            tests.append_range(own);
    std::ranges::sort(tests);
    tests.erase(std::ranges::unique(tests).begin(), tests.end());
    return tests;
}

Chart CoverageView::growth(int threads) const
{
    constexpr std::size_t points = 40;
    const std::size_t start = m_observations.before.value_or(m_observations.size());
    Chart chart{.xAxis = {Message("Inputs")}, .yAxis = {Message("Covered (%)")}};
    Counts counts(m_grid.cells().size());
    for (const auto& [first, last] : {std::pair(0UZ, start), {start, m_observations.size()}}) {
        if (first == last)
            continue;
        Chart::Series& series = chart.series.emplace_back();
        if (m_observations.before)
            std::tie(series.name, series.tone) = last == start ? std::pair(Message("Before"), Chart::Tone::Quiet)
                                                               : std::pair(Message("Filling gaps"), Chart::Tone::Good);
        // The curve is steepest at its start.
        for (std::size_t point = 0, done = first; point <= points; ++point) {
            const std::size_t next = first + ((last - first) * point * point / (points * points));
            m_grid.cells().count(m_observations.columns, std::exchange(done, next), next, counts, threads);
            series.add(static_cast<double>(m_observations.inputsIn(0, done)),
                       100.0 * static_cast<double>(m_grid.coveredBy(counts))
                           / static_cast<double>(std::max(m_grid.feasibleCount(), 1UZ)));
        }
    }
    return chart;
}

std::optional<double> Outcomes::passRate() const
{
    return inputs == disputed
               ? std::nullopt
               : std::optional(1 - (static_cast<double>(failed) / static_cast<double>(inputs - disputed)));
}

Outcomes outcomesOf(const Observations& observations, std::size_t first, std::size_t last)
{
    const auto countOf = [&](const std::vector<bool>& flags, bool value) -> std::size_t {
        return std::ranges::count_if(
            std::views::iota(first, std::clamp(flags.size(), first, last)),
            [&](std::size_t row) { return flags[row] == value && !observations.continues(row); });
    };
    return {.inputs = observations.inputsIn(first, last),
            .failed = countOf(observations.failed, true),
            .disputed = countOf(observations.judged, false)};
}

std::vector<Message> summaryOf(const CoverageView& view)
{
    const Observations& all = view.observations();
    const std::size_t feasible = view.grid().feasibleCount();
    const auto shareOf = [feasible](std::size_t cells) {
        return percent(feasible == 0 ? 1 : static_cast<double>(cells) / static_cast<double>(feasible));
    };
    const Message whole = Message("%1 inputs of %2 cover %3 of %4 cells for k = %5: %6.", all.inputsIn(0, all.size()),
                                  all.name, view.covered(), feasible, view.settings().k, shareOf(view.covered()));
    if (!all.before)
        return {whole};
    return {whole,
            Message("Before, %1 inputs covered %2: %3.", all.inputsIn(0, *all.before),
                    shareOf(view.coveredBefore().value_or(0)), outcomesText(outcomesOf(all, 0, *all.before))),
            Message("Of the inputs that fill gaps, %1.", outcomesText(outcomesOf(all, *all.before, all.size())))};
}

CoverageSettings coverageSettingsFor(const Project& project, const Run* run)
{
    if (run != nullptr && run->gaps)
        return run->gaps->coverage;
    CoverageSettings settings = project.coverage;
    const std::size_t features = settings.features.empty()
                                     ? (run != nullptr ? run->glossary() : project.glossary).features.size()
                                     : settings.features.size();
    settings.k = std::clamp(static_cast<int>(features), 1, settings.k);
    return settings;
}

} // namespace assay
