#include "search/regionmapper.h"

#include <ranges>

namespace assay {
namespace {

constexpr std::size_t drawnInPool = 300;

} // namespace

/// The lowest of many even draws.
std::vector<Unit> RegionMapper::drawnFailures(Random& random) const
{
    constexpr std::size_t draws = 20 * drawnInPool;
    const std::vector<Unit> drawn = m_history.domain().drawMany(draws, random, UnitBox(m_history.domain().size()));
    const std::vector<float> margins = m_model.margins(drawn);
    std::vector order(std::from_range, std::views::iota(0UZ, drawn.size()));
    std::ranges::stable_sort(order, {}, [&margins](std::size_t at) { return margins[at]; });
    return {std::from_range, order | std::views::take(drawnInPool)
                                 | std::views::transform([&drawn](std::size_t at) { return drawn[at]; })};
}

/// The ends of random walks from known failures. They reach regions that are too small for even draws.
std::vector<Unit> RegionMapper::walkedFailures(std::size_t count, Random& random) const
{
    constexpr int steps = 10;
    const Domain& domain = m_history.domain();
    const std::vector<const Sample*> ranked = m_history.ranked();
    std::vector<Unit> walkers;
    while (walkers.size() < count)
        walkers.push_back(ranked[random.below(m_history.failures())]->unit);
    for (int step = 0; step < steps; ++step) {
        std::vector<Unit> moved = walkers;
        for (Unit& unit : moved) {
            const double share = std::exp(-2.5 * random.uniform());
            for (double& coordinate : unit)
                coordinate = random.uniform() < share / 2
                                 ? random.uniform()
                                 : std::abs(std::remainder(coordinate + (0.1 * share * random.normal()), 2));
            unit = domain.snapped(std::move(unit));
        }
        for (auto [walker, unit, margin] : std::views::zip(walkers, moved, m_model.margins(moved)))
            if (margin < 0 && domain.admits(unit))
                walker = std::move(unit);
    }
    return walkers;
}

/// In many dimensions, the middle of a few neighbours is closer to all of them than they are to each other.
Unit RegionMapper::middleAround(const Unit& unit, std::span<const Unit> others) const
{
    const Domain& domain = m_history.domain();
    const auto count = std::min<std::ptrdiff_t>(5, std::ssize(others));
    std::vector<std::pair<double, const Unit*>> nearest;
    for (const Unit& other : others)
        nearest.emplace_back(domain.distance(unit, other), &other);
    std::ranges::partial_sort(nearest, nearest.begin() + count);
    Unit middle(unit.size());
    for (const auto& [distance, other] : nearest | std::views::take(count))
        for (std::size_t at = 0; at < middle.size(); ++at)
            middle[at] += (domain.isCategory(at) ? unit : *other)[at] / static_cast<double>(count);
    return domain.snapped(std::move(middle));
}

std::vector<Unit> RegionMapper::likelyFailures(Random& random) const
{
    const std::vector<Unit> drawn = drawnFailures(random);
    const auto failing = std::ranges::count_if(m_model.margins(drawn), [](float margin) { return margin < 0; });
    // The fewer of the draws fail, the more the walks have to do.
    const std::size_t middles = std::min<std::size_t>(2 * failing, 2 * drawnInPool / 3);
    std::vector<Unit> likely = walkedFailures(drawnInPool - middles, random);
    for (std::size_t made = 0; made < middles; ++made)
        likely.push_back(middleAround(drawn[random.below(drawn.size())], drawn));
    likely.append_range(drawn);
    std::erase_if(likely, [this](const Unit& unit) { return !m_history.isOpen(unit); });
    return likely;
}

void RegionMapper::refill(Random& random)
{
    const Domain& domain = m_history.domain();
    m_model.refit(random);
    std::vector<Unit> units = likelyFailures(random);
    m_pool.clear();
    for (auto [unit, chance] : std::views::zip(units, m_model.chances(units)))
        m_pool.push_back({.unit = unit, .cell = domain.cellOf(unit), .chance = chance});
    m_distances.clear();
    for (const Candidate& one : m_pool)
        for (const Candidate& other : m_pool)
            m_distances.push_back(static_cast<float>(domain.distance(one.unit, other.unit)));
    m_cells.clear();
    for (const Sample& sample : m_history.samples())
        if (sample.failed)
            cover(sample.unit);
    for (const Unit& unit : m_history.pending())
        cover(unit);
    const std::size_t proposed = m_history.proposals();
    m_refillAt = proposed + std::clamp<std::size_t>(proposed / 16, 4, drawnInPool / 4);
}

void RegionMapper::cover(const Unit& unit)
{
    m_cells.insert(m_history.domain().cellOf(unit));
    for (Candidate& candidate : m_pool)
        candidate.distance =
            std::min(candidate.distance, static_cast<float>(m_history.domain().distance(unit, candidate.unit)));
}

std::optional<Unit> RegionMapper::propose(Random& random)
{
    constexpr float knownCellWeight = 0.1F;
    if (m_history.proposals() >= m_refillAt)
        refill(random);
    // Most of what an outlier gains is its own distance, which brings no other failure closer.
    constexpr float ownDiscount = 0.8F;
    const Candidate* best = nullptr;
    float bestScore = 0;
    for (const auto& [candidate, distances] :
         std::views::zip(m_pool, m_distances | std::views::chunk(std::max<std::size_t>(m_pool.size(), 1)))) {
        float gain = 0;
        for (const auto& [other, distance] : std::views::zip(m_pool, distances))
            gain += other.chance * std::max(other.distance - distance, 0.0F);
        gain -= ownDiscount * candidate.chance * candidate.distance;
        const float score = candidate.chance * candidate.chance * std::sqrt(gain)
                            * (m_cells.contains(candidate.cell) ? knownCellWeight : 1);
        if (score > bestScore && m_history.isOpen(candidate.unit))
            std::tie(best, bestScore) = std::pair(&candidate, score);
    }
    if (best == nullptr)
        return std::nullopt;
    cover(best->unit);
    return best->unit;
}

} // namespace assay
