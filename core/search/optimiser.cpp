#include "search/optimiser.h"

#include <ranges>

namespace assay {
namespace {

struct Candidate {
    double score;
    Unit unit;
};

/// One coordinate, or some control points of one signal in a row.
std::pair<std::size_t, std::size_t> stretchIn(const Domain& domain, Random& random)
{
    const std::size_t first = random.below(domain.size());
    const auto [input, point] = domain.coordinates()[first];
    const std::size_t left = input->points - point;
    return {first, first + 1 + (random.uniform() < 0.6 ? 0 : random.below(left))};
}

} // namespace

Unit varied(Unit unit, const Domain& domain, const UnitBox& box, Random& random)
{
    do {
        const auto [first, end] = stretchIn(domain, random);
        const double kind = random.uniform();
        const double share = kind < 0.25 ? static_cast<double>(random.below(2)) : random.uniform();
        const double step = random.normal() * std::exp(-1 - (3 * random.uniform()));
        for (std::size_t at = first; at < end; ++at)
            unit[at] = kind < 0.45 || domain.isCategory(at) ? std::lerp(box.low[at], box.high[at], share)
                                                            : unit[at] + (step * (box.high[at] - box.low[at]));
    } while (random.uniform() < 0.6);
    return domain.snapped(box.clamped(std::move(unit)));
}

std::vector<Unit> minimise(const Surrogate& surrogate, const Domain& domain, const Descent& descent, Random& random)
{
    const auto size = static_cast<std::size_t>(descent.population);
    std::vector<Unit> fresh;
    fresh.reserve(size);
    for (const Unit& start : descent.starts)
        fresh.push_back(domain.snapped(descent.box.clamped(start)));
    fresh.append_range(domain.drawMany(size - fresh.size(), random, descent.box));
    std::vector<Candidate> best;
    for (int generation = 0; generation <= descent.generations; ++generation) {
        std::erase_if(fresh, [&domain](const Unit& unit) { return !domain.admits(unit); });
        const std::vector<Estimate> estimates = fresh.empty() ? std::vector<Estimate>() : surrogate.estimate(fresh);
        for (auto [unit, estimate] : std::views::zip(fresh, estimates))
            if (const double score = estimate.mean - (descent.optimism * estimate.deviation); !std::isnan(score))
                best.push_back({.score = score, .unit = std::move(unit)});
        // Among equals the older wins, so what does not matter to the surrogate stays as it was in the starts.
        std::ranges::stable_sort(best, {}, &Candidate::score);
        best.resize(std::min(best.size(), std::max<std::size_t>(size / 4, 2)));
        fresh.clear();
        while (!best.empty() && fresh.size() < size) {
            Unit child = best[std::min(random.below(best.size()), random.below(best.size()))].unit;
            if (const Unit& partner = best[random.below(best.size())].unit; random.uniform() < 0.3)
                for (std::size_t at = 0; at < child.size(); ++at)
                    child[at] = random.uniform() < 0.5 ? partner[at] : child[at];
            fresh.push_back(varied(std::move(child), domain, descent.box, random));
        }
    }
    return {std::from_range, best | std::views::transform(&Candidate::unit)};
}

} // namespace assay
