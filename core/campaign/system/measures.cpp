#include "campaign/system/measures.h"

#include <ranges>
#include <unordered_set>

namespace assay {

int cellsHeldBy(std::span<const Unit> failures, const Domain& domain)
{
    std::unordered_set<std::string> cells;
    for (const Unit& unit : failures)
        cells.insert(domain.cellOf(unit));
    return static_cast<int>(cells.size());
}

int distinctAmong(std::span<const Unit> failures, const Domain& domain)
{
    std::vector<Point> kept;
    for (const Unit& unit : failures) {
        Point point = domain.pointOf(unit);
        const auto isClose = [&](const Point& other) {
            for (std::size_t at = 0; at < point.size(); ++at)
                if (std::abs(point[at] - other[at]) > domain.coordinates()[at].input->resolution)
                    return false;
            return true;
        };
        if (std::ranges::none_of(kept, isClose))
            kept.push_back(std::move(point));
    }
    return static_cast<int>(kept.size());
}

double coverageDistance(std::span<const Unit> failures, std::span<const Unit> reference, const Domain& domain)
{
    double sum = 0;
    for (const Unit& point : reference) {
        double nearest = std::sqrt(domain.size());
        for (const Unit& failure : failures)
            nearest = std::min(nearest, domain.distance(point, failure));
        sum += nearest;
    }
    return sum / static_cast<double>(reference.size());
}

ObjectiveScale::ObjectiveScale(std::span<const Objectives> points) : m_best(points.front()), m_worst(points.front())
{
    for (const Objectives& point : points) {
        for (auto [value, best, worst] : std::views::zip(point, m_best, m_worst)) {
            best = std::min(best, value);
            worst = std::max(worst, value);
        }
    }
}

std::vector<Objectives> ObjectiveScale::scaled(std::vector<Objectives> points) const
{
    for (Objectives& point : points)
        for (auto [value, best, worst] : std::views::zip(point, m_best, m_worst))
            value = worst > best ? (value - best) / (worst - best) : 0;
    return points;
}

double ObjectiveScale::hypervolumeOf(const std::vector<Objectives>& scaled)
{
    constexpr double reach = 1.1;
    const std::size_t count = scaled.empty() ? 0 : scaled.front().size();
    return hypervolume(scaled, Objectives(count, reach)) / std::pow(reach, count);
}

} // namespace assay
