#include "search/population.h"

#include "stats/pareto.h"

#include <numeric>
#include <ranges>

namespace assay {
namespace {

constexpr double crossoverRate = 0.6;
constexpr double crossoverIndex = 20;
constexpr double mutationIndex = 15;

/// One of the two children that Deb's bounded operator gives for a coordinate.
double crossed(double one, double other, double low, double high, Random& random)
{
    const auto [lesser, greater] = std::minmax(one, other);
    const double gap = greater - lesser;
    const bool upper = random.uniform() < 0.5;
    const double reach = 2 - std::pow(1 + (2 * (upper ? high - greater : lesser - low) / gap), -(crossoverIndex + 1));
    const double draw = random.uniform() * reach;
    const double stretch = std::pow(draw <= 1 ? draw : 1 / (2 - draw), 1 / (crossoverIndex + 1));
    return (lesser + greater + ((upper ? stretch : -stretch) * gap)) / 2;
}

double mutated(double value, double low, double high, Random& random)
{
    const double draw = random.uniform();
    const bool upper = draw >= 0.5;
    const double side = upper ? 1 - draw : draw;
    const double room = (upper ? high - value : value - low) / (high - low);
    const double change =
        1 - std::pow((2 * side) + ((1 - (2 * side)) * std::pow(1 - room, mutationIndex + 1)), 1 / (mutationIndex + 1));
    return value + ((upper ? change : -change) * (high - low));
}

} // namespace

Population::Population(const History& history, std::vector<std::size_t> candidates, std::size_t size)
    : m_history(&history)
{
    // A simulation that ended in an error is set aside, and gets no made-up score.
    std::erase_if(candidates, [&history](std::size_t at) { return !history.samples()[at].judged; });
    std::vector<Objectives> scores;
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
    const Unit* partner = random.uniform() < crossoverRate ? &tournament(random) : nullptr;
    for (std::size_t at = 0; at < child.size(); ++at) {
        if (partner != nullptr && std::abs(child[at] - (*partner)[at]) > 1e-14 && random.uniform() < 0.5)
            child[at] = domain.isCategory(at) ? (*partner)[at]
                                              : crossed(child[at], (*partner)[at], box.low[at], box.high[at], random);
        if (random.uniform() * static_cast<double>(child.size()) < 1 && box.low[at] < box.high[at])
            child[at] = domain.levels(at) > 0 && domain.levels(at) < 20
                            ? std::lerp(box.low[at], box.high[at], random.uniform())
                            : mutated(child[at], box.low[at], box.high[at], random);
    }
    return box.clamped(std::move(child));
}

} // namespace assay
