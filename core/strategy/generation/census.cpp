#include "strategy/generation/census.h"

#include <algorithm>
#include <ranges>

namespace assay {

Census::Census(std::span<const Facts> items) : m_kinds(items)
{
    std::map<Values, double> counts;
    for (const Facts& facts : items)
        ++counts[m_kinds.rowOf(facts)];
    for (const auto& [values, count] : counts)
        m_cells.push_back({.values = values, .count = count});
}

Census::Census(const Weights& flow) : m_kinds(flow)
{
    const FloatArray& rows = flow.at("info.census");
    for (std::int64_t row = 0; row < rows.shape.front(); ++row)
        m_cells.push_back(
            {.values = Values(std::from_range, rows.row(row).subspan(1)), .count = rows.row(row).front()});
}

void Census::addTo(Weights& flow) const
{
    FloatArray rows{.shape = {std::ssize(m_cells), 1 + std::ssize(m_cells.front().values)}};
    for (const Cell& cell : m_cells) {
        rows.values.push_back(static_cast<float>(cell.count));
        rows.values.append_range(cell.values);
    }
    flow["info.census"] = std::move(rows);
    m_kinds.addTo(flow);
}

Census Census::meeting(const Condition& condition) const
{
    Census part;
    part.m_kinds = m_kinds;
    for (const Cell& cell : m_cells)
        if (evaluate(condition, m_kinds.factsOf(cell.values)) == Truth::True)
            part.m_cells.push_back(cell);
    return part;
}

double Census::total() const
{
    return std::ranges::fold_left(m_cells | std::views::transform(&Cell::count), 0.0, std::plus());
}

double Census::countOf(const Values& values) const
{
    const auto found = std::ranges::lower_bound(m_cells, values, {}, &Cell::values);
    return found != m_cells.end() && found->values == values ? found->count : 0;
}

std::vector<double> Census::shares(int feature, const Glossary& glossary) const
{
    std::vector<double> counts(glossary.features[feature].valueCount());
    for (const Cell& cell : m_cells)
        if (cell.values[feature] != unknownValue)
            counts[cell.values[feature]] += cell.count;
    const double known = std::ranges::fold_left(counts, 0.0, std::plus());
    for (double& count : counts)
        count /= known;
    return known > 0 ? counts : std::vector<double>();
}

neural::Terms Census::flowTermsOf(std::span<const Values> rows, const Glossary& glossary) const
{
    if (glossary.features.empty()) // The flow needs one feature, even if it is always left free.
        return {.choices = {1}, .values = std::vector<std::int64_t>(rows.size(), unknownValue)};
    return m_kinds.termsOf(rows, glossary,
                           std::views::iota(0, static_cast<int>(glossary.features.size()))
                               | std::ranges::to<std::vector>());
}

} // namespace assay
