#include "search/boxgrower.h"

#include <ranges>

namespace assay {
namespace {

constexpr std::size_t probesInSlab = 96;
constexpr double wantedShare = 0.8;
constexpr double smallestStep = 0.008;

class Grower {
public:
    Grower(const FailureModel& model, const Domain& domain, Random& random)
        : m_model(model), m_domain(domain), m_random(random)
    {
    }

    /// All sides move out in turn, each faster after a success and slower after a refusal.
    UnitBox grownFrom(const Unit& seed) const
    {
        UnitBox box(seed, 0);
        std::vector<double> steps(2 * seed.size(), 2 * smallestStep);
        while (std::ranges::max(steps) >= smallestStep)
            for (std::size_t side = 0; side < steps.size(); ++side)
                if (steps[side] >= smallestStep)
                    steps[side] = moveOut(box, side / 2, side % 2 == 1, steps[side]);
        for (std::size_t at = 0; at < seed.size(); ++at)
            for (double* edge : {&box.low[at], &box.high[at]})
                if (const double levels = m_domain.levels(at); levels > 0 && *edge > 0 && *edge < 1)
                    *edge = (std::floor(*edge * levels) + (edge == &box.low[at] ? 0.001 : 0.999)) / levels;
        // A side that hardly matters would cost the sentence a clause.
        for (std::size_t side = 0; side < steps.size(); ++side) {
            UnitBox open = box;
            (side % 2 == 1 ? open.high : open.low)[side / 2] = static_cast<double>(side % 2);
            if (failingShare(open, 4 * probesInSlab) >= wantedShare + 0.08)
                box = std::move(open);
        }
        return box;
    }

    double logVolumeOf(const UnitBox& box) const
    {
        double sum = 0;
        for (std::size_t at = 0; at < box.low.size(); ++at) {
            const double levels = m_domain.levels(at);
            const double width =
                levels > 0
                    ? (std::floor(std::min(box.high[at] * levels, levels - 1)) - std::floor(box.low[at] * levels) + 1)
                          / levels
                    : box.high[at] - box.low[at];
            sum += std::log(std::max(width, smallestStep / 2));
        }
        return sum;
    }

private:
    /// Returns the side's next step, which is 0 once it can go no further.
    double moveOut(UnitBox& box, std::size_t at, bool upper, double step) const
    {
        const double level = m_domain.levels(at) > 0 ? 1 / m_domain.levels(at) : 0;
        double& edge = (upper ? box.high : box.low)[at];
        double target = edge + ((upper ? 1 : -1) * std::max(step, level));
        // A sliver that is left out would cost the sentence a whole clause.
        if (std::min(target, 1 - target) < std::max(step, level) / 2 && (target > 0.5) == upper)
            target = upper ? 1 : 0;
        target = std::clamp(target, 0.0, 1.0);
        if (target == edge)
            return 0;
        UnitBox slab = box;
        std::tie(slab.low[at], slab.high[at]) = std::minmax({edge + ((upper ? 0.5 : -0.5) * level), target});
        if (failingShare(slab, probesInSlab) < wantedShare)
            return step <= level ? 0 : step / 3;
        edge = target;
        return step * 1.7;
    }

    double failingShare(const UnitBox& slab, std::size_t count) const
    {
        std::vector<Unit> probes;
        for (std::size_t tries = 0; tries < count; ++tries) {
            Unit unit = slab.low;
            for (std::size_t at = 0; at < unit.size(); ++at)
                unit[at] = std::lerp(slab.low[at], slab.high[at], m_random.uniform());
            if (unit = m_domain.snapped(std::move(unit)); m_domain.admits(unit))
                probes.push_back(std::move(unit));
        }
        const auto failing = std::ranges::count_if(m_model.margins(probes), [](float margin) { return margin < 0; });
        return probes.empty() ? 1 : static_cast<double>(failing) / static_cast<double>(probes.size());
    }

    const FailureModel& m_model;
    const Domain& m_domain;
    Random& m_random;
};

struct Yield {
    double tests = 0;
    double failed = 0;

    double share() const { return tests > 0 ? failed / tests : 0; }
};

Yield yieldOf(const UnitBox& box, std::span<const Sample> samples)
{
    Yield yield;
    for (const Sample& sample : samples)
        if (box.contains(sample.unit))
            yield = {.tests = yield.tests + 1, .failed = yield.failed + (sample.failed ? 1 : 0)};
    return yield;
}

/// The cut that leaves out the most passes for its size. One on a side that the sentence has already is preferred.
std::optional<UnitBox> bestCut(const UnitBox& box, const Domain& domain, std::span<const Sample> samples)
{
    const Yield before = yieldOf(box, samples);
    std::optional<UnitBox> best;
    double bestScore = 0;
    for (std::size_t side = 0; side < 2 * domain.size(); ++side) {
        for (const double share : {0.08, 0.25}) {
            const std::size_t at = side / 2;
            UnitBox cut = box;
            double& edge = (side % 2 == 1 ? cut.high : cut.low)[at];
            const bool isNew = edge == static_cast<double>(side % 2);
            edge += (side % 2 == 1 ? -1 : 1)
                    * std::max(share * (box.high[at] - box.low[at]), domain.levels(at) > 0 ? 1 / domain.levels(at) : 0);
            const Yield after = cut.low[at] <= cut.high[at] ? yieldOf(cut, samples) : Yield();
            const double score =
                (after.share() - before.share()) / std::sqrt(before.tests - after.tests) / (isNew ? 1.6 : 1);
            if (after.tests > 0 && score > bestScore)
                std::tie(best, bestScore) = std::pair(std::move(cut), score);
        }
    }
    return best;
}

} // namespace

UnitBox peeled(const UnitBox& box, const Domain& domain, std::span<const Sample> samples)
{
    UnitBox inner = box;
    for (Yield yield = yieldOf(inner, samples);
         yield.share() < 0.985 && 4 * yield.tests > static_cast<double>(samples.size());
         yield = yieldOf(inner, samples)) {
        std::optional<UnitBox> cut = bestCut(inner, domain, samples);
        if (!cut)
            break;
        inner = std::move(*cut);
    }
    return inner;
}

std::optional<UnitBox> growBox(const FailureModel& model, const Domain& domain, std::span<const Unit> seeds,
                               std::span<const UnitBox> covered, Random& random)
{
    const Grower grower(model, domain, random);
    std::optional<UnitBox> best;
    double bestSize = -INFINITY;
    for (const auto& [seed, margin] : std::views::zip(seeds, model.margins(seeds))) {
        if (margin >= 0)
            continue;
        UnitBox box = grower.grownFrom(seed);
        double fresh = 1;
        for (const UnitBox& other : covered) {
            UnitBox shared = box;
            std::tie(shared.low, shared.high) = std::pair(other.clamped(box.low), other.clamped(box.high));
            fresh -= box.contains(shared.low) ? std::exp(grower.logVolumeOf(shared) - grower.logVolumeOf(box)) : 0;
        }
        if (const double size = grower.logVolumeOf(box) + std::log(fresh); fresh > 0.7 && size > bestSize)
            std::tie(best, bestSize) = std::pair(std::move(box), size);
    }
    return best;
}

} // namespace assay
