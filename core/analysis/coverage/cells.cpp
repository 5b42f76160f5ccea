#include "analysis/coverage/cells.h"

#include "base/limits.h"
#include "base/parallel.h"

#include <algorithm>
#include <array>
#include <optional>
#include <ranges>
#include <set>
#include <utility>

namespace assay {
namespace {

[[noreturn]] void refuseSize()
{
    fail({}, "that makes more than the limit of %1 cells; take a smaller k, or fewer features", limits::coverageCells);
}

/// A block of inputs gets its cells' numbers in one vectorised sweep a feature. `step` gives the next number from the
/// last, the value (at most the feature's size), that size and the stride.
template <typename Number, typename Step>
Counts tally(const Projection& projection, const std::vector<int>& sizes, const Columns& columns, std::size_t first,
             std::size_t last, Step step)
{
    constexpr std::size_t block = 2048;
    Counts counts(projection.count + 1);
    for (; first < last; first += block) {
        const std::size_t length = std::min(block, last - first);
        std::array<Number, block> cells{};
        for (const auto [feature, stride] : std::views::zip(projection.features, projection.strides)) {
            const Value* values = &columns[feature][first];
            const auto size = static_cast<Number>(sizes[feature]);
            for (std::size_t at = 0; at < length; ++at)
                cells[at] =
                    step(cells[at], std::min<Number>(values[at] & INT16_MAX, size), size, static_cast<Number>(stride));
        }
        for (std::size_t at = 0; at < length; ++at)
            ++counts[cells[at]];
    }
    counts.pop_back();
    return counts;
}

void countIn(const Projection& projection, const std::vector<int>& sizes, const Columns& columns, std::size_t first,
             std::size_t last, std::span<std::uint32_t> counts)
{
    const auto step = [nowhere = static_cast<int>(projection.count)](int cell, int value, int size, int stride) {
        return value < size ? std::min(cell + (value * stride), nowhere) : nowhere;
    };
    std::ranges::transform(counts, tally<int>(projection, sizes, columns, first, last, step), counts.begin(),
                           std::plus());
}

/// The projection has few cells, and one more value for each feature, which takes all that are not its own.
Counts countWithStrays(const Projection& projection, const std::vector<int>& sizes, const Columns& columns,
                       std::size_t first, std::size_t last)
{
    return tally<Value>(projection, sizes, columns, first, last, [](Value cell, Value value, Value, Value stride) {
        return static_cast<Value>(cell + (value * stride));
    });
}

/// Neighbouring projections, which one pass over the inputs counts as the cells of all their features.
struct Bundle {
    std::span<const Projection> members;
    std::vector<int> features;
};

std::vector<Bundle> bundlesOf(std::span<const Projection> projections, const std::vector<int>& sizes, double mostCells)
{
    std::vector<Bundle> bundles;
    for (const Projection& projection : projections) {
        std::set<int> both(std::from_range, projection.features);
        if (!bundles.empty())
            both.insert_range(bundles.back().features);
        const double cells =
            std::ranges::fold_left(both, 1.0, [&](double so, int feature) { return so * sizes[feature]; });
        if (bundles.empty() || cells > mostCells)
            bundles.push_back({.members = {&projection, 1}, .features = projection.features});
        else
            bundles.back() = {.members = {bundles.back().members.data(), &projection + 1},
                              .features = {std::from_range, both}};
    }
    return bundles;
}

/// The row's cell; none if a value is unknown or beyond its feature's size.
std::optional<std::uint32_t> cellIn(const Projection& projection, const std::vector<int>& sizes, const Values& row)
{
    std::uint32_t cell = projection.first;
    for (const auto [feature, stride] : std::views::zip(projection.features, projection.strides)) {
        if (row[feature] < 0 || row[feature] >= sizes[feature])
            return std::nullopt;
        cell += row[feature] * stride;
    }
    return cell;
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
    for (const Projection& projection : m_projections)
        if (const std::optional<std::uint32_t> cell = cellIn(projection, m_sizes, row))
            cells.push_back(*cell);
    return cells;
}

void Cells::count(const Columns& columns, std::size_t first, std::size_t last, Counts& counts, int threads) const
{
    counts.resize(size());
    // In a bundle, one more value stands for all that are in no cell. Its counts must stay in the processor's cache.
    const std::vector wider(std::from_range, m_sizes | std::views::transform([](int size) { return size + 1; }));
    const std::vector<Bundle> bundles =
        bundlesOf(m_projections, wider, std::min(static_cast<double>(last - first) / 16, 8192.0));
    const bool much = (last - first) * m_projections.size() > 100'000;
    parallelFor(bundles.size(), much ? threads : 1, [&](std::size_t at) {
        const auto& [members, features] = bundles[at];
        if (members.size() == 1) {
            countIn(members.front(), m_sizes, columns, first, last,
                    std::span(counts).subspan(members.front().first, members.front().count));
            return;
        }
        const Cells joint(wider, {features});
        Values row(m_sizes.size());
        const Projection& all = joint.projections().front();
        for (const auto [cell, inputs] : std::views::enumerate(countWithStrays(all, m_sizes, columns, first, last))) {
            if (inputs == 0)
                continue;
            for (const auto [feature, stride] : std::views::zip(all.features, all.strides))
                row[feature] = static_cast<Value>(cell / stride % wider[feature]);
            for (const Projection& member : members)
                if (const std::optional<std::uint32_t> own = cellIn(member, m_sizes, row))
                    counts[*own] += inputs;
        }
    });
}

} // namespace assay
