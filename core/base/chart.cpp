#include "base/chart.h"

#include <algorithm>

namespace assay {
namespace {

Chart::Range rangeOf(const std::vector<Chart::Series>& all, std::vector<double> Chart::Series::* values)
{
    Chart::Range range{.low = INFINITY, .high = -INFINITY};
    for (const Chart::Series& series : all)
        for (const double value : series.*values)
            if (std::isfinite(value))
                range = {.low = std::min(range.low, value), .high = std::max(range.high, value)};
    if (range.low > range.high)
        return {.low = 0, .high = 1};
    const double room = range.size() > 0 ? 0.05 * range.size() : std::max(0.05 * std::abs(range.low), 0.5);
    return {.low = range.low - room, .high = range.high + room};
}

} // namespace

std::pair<Chart::Range, Chart::Range> Chart::ranges(double aspect) const
{
    if (!map)
        return {rangeOf(series, &Series::x), rangeOf(series, &Series::y)};
    const auto& [across, up] = *map;
    const auto widened = [](const Range& range, double size) {
        const double extra = std::max(size - range.size(), 0.0) / 2;
        return Range{.low = range.low - extra, .high = range.high + extra};
    };
    return {widened(across, up.size() * aspect), widened(up, across.size() / aspect)};
}

} // namespace assay
