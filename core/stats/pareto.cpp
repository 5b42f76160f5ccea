#include "stats/pareto.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

namespace assay {
namespace {

bool dominates(const Objectives& one, const Objectives& other)
{
    return std::ranges::equal(one, other, std::less_equal()) && one != other;
}

double nearestDistance(const Objectives& point, std::span<const Objectives> others)
{
    double nearest = INFINITY;
    for (const Objectives& other : others) {
        double sum = 0;
        for (const auto& [here, there] : std::views::zip(point, other))
            sum += (here - there) * (here - there);
        nearest = &other == &point ? nearest : std::min(nearest, sum);
    }
    return std::sqrt(nearest);
}

/// Slices along the last of the first `count` objectives.
double volumeOf(std::vector<Objectives> points, const Objectives& reference, std::size_t count)
{
    const std::size_t last = count - 1;
    std::ranges::sort(points, {}, [last](const Objectives& point) { return point[last]; });
    if (count == 1)
        return reference[0] - points.front()[0];
    double volume = 0;
    double lowest = reference[0];
    for (auto point = points.begin(); point != points.end(); ++point) {
        const double depth = (point + 1 == points.end() ? reference : point[1])[last] - (*point)[last];
        lowest = std::min(lowest, point->front());
        if (depth > 0)
            volume +=
                depth * (count == 2 ? reference[0] - lowest : volumeOf({points.begin(), point + 1}, reference, last));
    }
    return volume;
}

} // namespace

/// In lexical order no point is dominated by a later one, so each joins the first front that does not dominate it.
std::vector<std::vector<std::size_t>> paretoFronts(std::span<const Objectives> points, std::size_t wanted)
{
    std::vector<std::size_t> order(points.size());
    std::ranges::iota(order, 0);
    std::ranges::stable_sort(order,
                             [&points](std::size_t one, std::size_t other) { return points[one] < points[other]; });
    std::vector<std::vector<std::size_t>> fronts;
    for (const std::size_t at : order) {
        const auto beats = [&](const std::vector<std::size_t>& front) {
            // With two objectives, only a front's newest member can.
            return std::ranges::any_of(front | std::views::reverse
                                           | std::views::take(points[at].size() <= 2 ? 1 : front.size()),
                                       [&](std::size_t member) { return dominates(points[member], points[at]); });
        };
        const auto own = std::ranges::partition_point(fronts, beats);
        (own == fronts.end() ? fronts.emplace_back() : *own).push_back(at);
    }
    std::size_t kept = 0;
    for (std::size_t placed = 0; kept < fronts.size() && placed < wanted; ++kept)
        placed += fronts[kept].size();
    fronts.resize(kept);
    return fronts;
}

std::vector<Objectives> paretoFront(std::span<const Objectives> points)
{
    std::vector<Objectives> front;
    for (const std::size_t at : paretoFronts(points, 1) | std::views::join)
        if (front.empty() || front.back() != points[at])
            front.push_back(points[at]);
    return front;
}

std::vector<double> crowdingOf(std::span<const Objectives> points, std::span<const std::size_t> front)
{
    std::vector<double> crowding(front.size());
    std::vector<std::pair<double, std::size_t>> line(front.size());
    for (std::size_t objective = 0; objective < points[front[0]].size(); ++objective) {
        for (std::size_t member = 0; member < front.size(); ++member)
            line[member] = {points[front[member]][objective], member};
        std::ranges::sort(line);
        const double range = line.back().first - line.front().first;
        for (std::size_t at = 1; range > 0 && at + 1 < line.size(); ++at)
            crowding[line[at].second] += (line[at + 1].first - line[at - 1].first) / range;
        crowding[line.front().second] = crowding[line.back().second] = INFINITY;
    }
    return crowding;
}

double hypervolume(std::vector<Objectives> points, const Objectives& reference)
{
    std::erase_if(points,
                  [&reference](const Objectives& point) { return !std::ranges::equal(point, reference, std::less()); });
    return points.empty() ? 0 : volumeOf(paretoFront(points), reference, reference.size());
}

double generationalDistance(std::span<const Objectives> front, std::span<const Objectives> reference)
{
    double sum = 0;
    for (const Objectives& point : front)
        sum += nearestDistance(Objectives(point), reference);
    return sum / static_cast<double>(front.size());
}

double spreadOf(std::span<const Objectives> front, std::span<const Objectives> reference)
{
    if (front.size() < 2)
        return 1;
    double ends = 0;
    for (std::size_t objective = 0; objective < front[0].size(); ++objective)
        ends += nearestDistance(
            std::ranges::min(reference, {}, [objective](const Objectives& point) { return point[objective]; }), front);
    const std::vector gaps(std::from_range, front | std::views::transform([&](const Objectives& point) {
                                                return nearestDistance(point, front);
                                            }));
    const double total = std::reduce(gaps.begin(), gaps.end());
    double unevenness = 0;
    for (const double gap : gaps)
        unevenness += std::abs(gap - (total / static_cast<double>(gaps.size())));
    return (ends + unevenness) / (ends + total);
}

} // namespace assay
