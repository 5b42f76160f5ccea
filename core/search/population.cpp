#include "search/population.h"

#include "stats/pareto.h"

#include <boost/math/special_functions/pow.hpp>

#include <bit>
#include <numeric>
#include <ranges>

namespace assay {
namespace {

constexpr double crossoverRate = 0.6;
constexpr int crossoverIndex = 20;
constexpr int mutationIndex = 15;

/// Single precision is ample for the size of a random step, and takes half the time.
double root(double value, int degree)
{
    return std::pow(static_cast<float>(value), 1 / static_cast<float>(degree));
}

/// One of the two children that Deb's bounded operator gives for a coordinate.
double crossed(double one, double other, double low, double high, Random& random)
{
    const auto [lesser, greater] = std::minmax(one, other);
    const double gap = greater - lesser;
    // The side is a sign, as a branch on a coin's toss is mispredicted half of the time.
    const double toss = (2 * random.uniform()) - 1 + 0x1p-53; // Never -1.
    const double side = std::copysign(1.0, toss);
    const double room = (high - greater + lesser - low) + (side * (high - greater - lesser + low));
    const double draw = std::abs(toss) * (2 - boost::math::pow<crossoverIndex + 1>(gap / (gap + room)));
    const double stretch = root(std::min(draw, 1.0) / std::min(2 - draw, 1.0), crossoverIndex + 1);
    return (lesser + greater + (side * stretch * gap)) / 2;
}

double mutated(double value, double low, double high, Random& random)
{
    const double draw = random.uniform();
    const bool upper = draw >= 0.5;
    const double side = upper ? 1 - draw : draw;
    const double room = (upper ? high - value : value - low) / (high - low);
    const double change =
        1 - root((2 * side) + ((1 - (2 * side)) * boost::math::pow<mutationIndex + 1>(1 - room)), mutationIndex + 1);
    return value + ((upper ? change : -change) * (high - low));
}

/// Visits each position with a chance of a half, by the bits of a draw.
void forHalfOf(std::size_t count, Random& random, const auto& visit)
{
    for (std::size_t first = 0; first < count; first += 64)
        for (std::uint64_t bits = random.next(); bits != 0 && first + std::countr_zero(bits) < count; bits &= bits - 1)
            visit(first + std::countr_zero(bits));
}

/// Visits each position with a chance of 1 in `count`, by drawing the gaps between them.
void forAboutOneOf(std::size_t count, Random& random, const auto& visit)
{
    const double decay = std::log1p(-1 / static_cast<double>(count));
    const auto gap = [&] { return static_cast<std::size_t>(std::log(1 - random.uniform()) / decay); };
    for (std::size_t at = gap(); at < count; at += 1 + gap())
        visit(at);
}

} // namespace

Population::Population(const History& history, std::vector<std::size_t> candidates, std::size_t size)
    : m_history(&history)
{
    // A simulation that ended in an error is set aside, and gets no made-up score.
    std::erase_if(candidates, [&history](std::size_t at) { return !history.samples()[at].judged; });
    std::vector<Objectives> scores;
    scores.reserve(candidates.size());
    for (const std::size_t at : candidates) {
        const Sample& sample = history.samples()[at];
        scores.push_back(sample.objectives.empty() ? Objectives{sample.margin} : sample.objectives);
    }
    for (const auto& [rank, front] : std::views::enumerate(paretoFronts(scores, size))) {
        const std::vector<double> crowding = crowdingOf(scores, front);
        std::vector<std::size_t> order(front.size());
        std::ranges::iota(order, 0);
        std::ranges::stable_sort(order, std::greater(), [&crowding](std::size_t member) { return crowding[member]; });
        for (const std::size_t member : order | std::views::take(size - m_members.size())) {
            m_members.push_back(candidates[front[member]]);
            m_standings.emplace_back(rank, -crowding[member]);
        }
    }
}

const Unit& Population::tournament(Random& random) const
{
    const std::size_t one = random.below(m_members.size());
    const std::size_t other = random.below(m_members.size());
    return m_history->samples()[m_members[m_standings[other] < m_standings[one] ? other : one]].unit;
}

std::optional<Unit> Population::offspring(const UnitBox& box, Random& random) const
{
    const Domain& domain = m_history->domain();
    if (m_members.empty())
        return domain.draw(random, box);
    Unit child = tournament(random);
    if (random.uniform() < crossoverRate) {
        const Unit& partner = tournament(random);
        forHalfOf(child.size(), random, [&](std::size_t at) {
            if (std::abs(child[at] - partner[at]) > 1e-14)
                child[at] = domain.isCategory(at) ? partner[at]
                                                  : crossed(child[at], partner[at], box.low[at], box.high[at], random);
        });
    }
    forAboutOneOf(child.size(), random, [&](std::size_t at) {
        if (box.low[at] < box.high[at])
            child[at] = domain.levels(at) > 0 && domain.levels(at) < 20
                            ? std::lerp(box.low[at], box.high[at], random.uniform())
                            : mutated(child[at], box.low[at], box.high[at], random);
    });
    return box.clamped(std::move(child));
}

} // namespace assay
