#include "analysis/coverage/cells.h"

#include "base/limits.h"
#include "base/parallel.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

namespace assay {
namespace {

[[noreturn]] void refuseSize()
{
    fail({}, "that makes more than the limit of %1 cells; take a smaller k, or fewer features", limits::coverageCells);
}

/// A block of inputs gets its cells' numbers in one vectorised sweep a feature. The narrower the numbers, the quicker.
template <typename Number>
void countIn(const Projection& projection, const std::vector<int>& sizes, const Columns& columns, std::size_t first,
             std::size_t last, std::span<std::uint32_t> counts)
{
    constexpr std::size_t block = 2048;
    const auto nowhere = static_cast<Number>(projection.count);
    Counts own(projection.count + 1);
    for (; first < last; first += block) {
        const std::size_t length = std::min(block, last - first);
        std::array<Number, block> cells{};
        for (const auto [feature, stride] : std::views::zip(projection.features, projection.strides)) {
            const Value* values = &columns[feature][first];
            const auto size = static_cast<std::uint16_t>(sizes[feature]);
            const auto step = static_cast<Number>(stride);
            for (std::size_t at = 0; at < length; ++at) {
                const auto value = static_cast<std::uint16_t>(values[at]);
                const auto sum = static_cast<Number>(cells[at] + static_cast<Number>(value * step));
                cells[at] = value < size ? std::min(sum, nowhere) : nowhere;
            }
        }
        for (std::size_t at = 0; at < length; ++at)
            ++own[cells[at]];
    }
    std::ranges::transform(counts, own, counts.begin(), std::plus());
}

} // namespace

std::vector<std::vector<int>> subsetsOf(const std::vector<int>& features, int k)
{
    std::vector<bool> chosen(features.size());
    std::fill_n(chosen.begin(), std::min<std::size_t>(k, features.size()), true);
    double count = 1;
    for (int taken = 0; taken < k && taken < std::ssize(features); ++taken)
        count *= static_cast<double>(std::ssize(features) - taken) / (taken + 1);
    if (count > limits::coverageCells / 4.0)
        refuseSize();
    std::vector<std::vector<int>> subsets;
    for (bool more = !features.empty(); more; more = std::ranges::prev_permutation(chosen).found) {
        subsets.emplace_back();
        for (const auto [feature, isChosen] : std::views::zip(features, chosen))
            if (isChosen)
                subsets.back().push_back(feature);
    }
    return subsets;
}

Cells::Cells(std::vector<int> sizes, const std::vector<std::vector<int>>& subsets) : m_sizes(std::move(sizes))
{
    for (const std::vector<int>& features : subsets) {
        Projection projection{.features = features,
                              .strides = Counts(features.size()),
                              .first = static_cast<std::uint32_t>(size()),
                              .count = 1};
        for (auto [feature, stride] : std::views::zip(features, projection.strides) | std::views::reverse) {
            if (size() + (std::size_t{projection.count} * m_sizes[feature]) > limits::coverageCells)
                refuseSize();
            stride = std::exchange(projection.count, projection.count * m_sizes[feature]);
        }
        m_projections.push_back(std::move(projection));
    }
}

const Projection& Cells::projectionOf(std::size_t cell) const
{
    return *(std::ranges::upper_bound(m_projections, cell, {}, &Projection::first) - 1);
}

Values Cells::valuesOf(std::size_t cell) const
{
    const Projection& projection = projectionOf(cell);
    Values values(m_sizes.size(), unknownValue);
    for (const auto [feature, stride] : std::views::zip(projection.features, projection.strides))
        values[feature] = static_cast<Value>((cell - projection.first) / stride % m_sizes[feature]);
    return values;
}

std::vector<std::uint32_t> Cells::cellsOf(const Values& row) const
{
    std::vector<std::uint32_t> cells;
    cells.reserve(m_projections.size());
    for (const Projection& projection : m_projections) {
        std::uint32_t cell = projection.first;
        bool known = true;
        for (const auto [feature, stride] : std::views::zip(projection.features, projection.strides)) {
            known = known && row[feature] >= 0 && row[feature] < m_sizes[feature];
            cell += row[feature] * stride;
        }
        if (known)
            cells.push_back(cell);
    }
    return cells;
}

void Cells::count(const Columns& columns, std::size_t first, std::size_t last, Counts& counts, int threads) const
{
    counts.resize(size());
    const bool much = (last - first) * m_projections.size() > 100'000;
    parallelFor(m_projections.size(), much ? threads : 1, [&](std::size_t at) {
        const Projection& projection = m_projections[at];
        (projection.count < 1U << 14U
             ? countIn<std::int16_t>
             : countIn<std::uint32_t>)(projection, m_sizes, columns, first, last,
                                       std::span(counts).subspan(projection.first, projection.count));
    });
}

} // namespace assay
