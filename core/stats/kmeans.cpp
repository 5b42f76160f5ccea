#include "stats/kmeans.h"

#include "base/parallel.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace assay {
namespace {

/// |x - c|² = |x|² + (|c|² - 2 c x), and the part in brackets is affine in x.
Affine closenessTo(std::vector<float> centres, std::size_t width)
{
    const std::vector<float> squares = squaredLengths(rowsOf(centres, width), width);
    for (float& value : centres)
        value *= -2;
    return {centres, squares, width};
}

struct Points {
    ConstRows rows;
    std::span<const float> squares;

    Points part(std::size_t first, std::size_t count) const
    {
        return {{rows[first], rows.stride, count}, squares.subspan(first, count)};
    }
};

struct Clustering {
    std::vector<float> centres;
    double inertia = INFINITY;
};

std::vector<float> seeds(const Points& points, std::size_t count, Random random)
{
    const std::size_t width = points.rows.stride;
    const auto tries = static_cast<std::size_t>(2 + std::log(count));
    std::vector<float> centres;
    std::vector<float> distances(points.rows.count, 1e30F);
    std::vector<double> sums(distances.size());
    std::vector<float> buffer;
    while (centres.size() < count * width) {
        std::inclusive_scan(distances.begin(), distances.end(), sums.begin(), std::plus(), 0.0);
        if (sums.back() <= 0)
            break;
        std::vector<float> candidates;
        while (candidates.size() < tries * width)
            candidates.append_range(std::span(points.rows[random.weighted(sums)], width));
        const Rows closeness = closenessTo(candidates, width).apply(points.rows, buffer);
        const auto distanceWith = [&](std::size_t point, std::size_t candidate) {
            return std::clamp(closeness[point][candidate] + points.squares[point], 0.0F, distances[point]);
        };
        std::vector<double> left(tries);
        for (std::size_t point = 0; point < distances.size(); ++point)
            for (std::size_t candidate = 0; candidate < tries; ++candidate)
                left[candidate] += distanceWith(point, candidate);
        const std::size_t best = std::ranges::min_element(left) - left.begin();
        for (std::size_t point = 0; point < distances.size(); ++point)
            distances[point] = distanceWith(point, best);
        centres.append_range(std::span(candidates).subspan(best * width, width));
    }
    return centres;
}

/// What one block of the points adds to each cluster.
struct Tally {
    std::vector<float> sums;
    std::vector<int> counts;
    double inertia = 0;
};

Tally tallyOf(const Points& points, const Centres& centres)
{
    constexpr std::size_t inCache = 240;
    const std::size_t width = points.rows.stride;
    const std::size_t count = centres.values().size() / width;
    Tally tally{.sums = std::vector<float>(count * width), .counts = std::vector<int>(count)};
    std::vector<int> nearest(inCache);
    std::vector<float> distances(inCache);
    for (std::size_t first = 0; first < points.rows.count; first += inCache) {
        const Points part = points.part(first, std::min(inCache, points.rows.count - first));
        centres.findNearest(part.rows, part.squares.data(), nearest.data(), distances.data());
        sumByGroup(part.rows, width, nearest.data(), {tally.sums.data(), width, count});
        for (std::size_t point = 0; point < part.rows.count; ++point) {
            ++tally.counts[nearest[point]];
            tally.inertia += distances[point];
        }
    }
    return tally;
}

Clustering refined(const Points& points, std::vector<float> start, int threads)
{
    constexpr int mostRounds = 30;
    constexpr double leastGain = 3e-4;
    constexpr std::size_t block = 3000;
    const std::size_t width = points.rows.stride;
    Clustering result{.centres = std::move(start)};
    for (int round = 0; round < mostRounds; ++round) {
        const Centres centres(result.centres, width);
        std::vector<Tally> tallies((points.rows.count + block - 1) / block);
        parallelFor(tallies.size(), threads, [&](std::size_t at) {
            tallies[at] = tallyOf(points.part(at * block, std::min(block, points.rows.count - (at * block))), centres);
        });
        Tally& all = tallies.front();
        for (const Tally& tally : std::span(tallies).subspan(1)) {
            std::ranges::transform(all.sums, tally.sums, all.sums.begin(), std::plus());
            std::ranges::transform(all.counts, tally.counts, all.counts.begin(), std::plus());
            all.inertia += tally.inertia;
        }
        for (std::size_t at = 0; at < all.sums.size(); ++at)
            if (const int members = all.counts[at / width]; members > 0)
                result.centres[at] = all.sums[at] / static_cast<float>(members);
        if (all.inertia >= std::exchange(result.inertia, all.inertia) * (1 - leastGain))
            break;
    }
    return result;
}

} // namespace

Centres::Centres(std::vector<float> values, std::size_t width)
    : m_values(std::move(values)), m_closeness(closenessTo(m_values, width))
{
}

void Centres::findNearest(ConstRows points, const float* squares, int* nearest, float* distances) const
{
    thread_local std::vector<float> buffer;
    findLeast(m_closeness.apply(points, buffer), m_closeness.outputs(), nearest, distances);
    for (std::size_t point = 0; point < points.count; ++point)
        distances[point] = std::max(distances[point] + squares[point], 0.0F);
}

std::vector<float> squaredLengths(ConstRows points, std::size_t width)
{
    std::vector<float> squares(points.count);
    std::vector<float> unused(width);
    standardise(points, std::vector<float>(width), std::vector<float>(width, 1), {unused.data(), 0, points.count},
                squares.data());
    return squares;
}

Centres kMeans(std::span<const float> points, std::size_t width, std::size_t count, std::uint64_t seed, int threads)
{
    const std::vector<float> squares = squaredLengths(rowsOf(points, width), width);
    const Points all{rowsOf(points, width), squares};
    const Points few = all.part(0, std::min(squares.size(), std::max(3000UZ, 30 * count)));
    std::vector<Clustering> starts(6);
    parallelFor(starts.size(), threads, [&](std::size_t start) {
        starts[start] = refined(few, seeds(few, count, Random(seed, "k-means", start)), 1);
    });
    return {refined(all, std::ranges::min(starts, {}, &Clustering::inertia).centres, threads).centres, width};
}

} // namespace assay
