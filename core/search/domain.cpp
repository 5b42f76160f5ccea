#include "search/domain.h"

#include "base/rounding.h"
#include "language/temporal/finding.h"

#include <format>
#include <ranges>

namespace assay {

UnitBox::UnitBox(const Unit& centre, double radius)
{
    for (const double share : centre) {
        low.push_back(std::max(share - radius, 0.0));
        high.push_back(std::min(share + radius, 1.0));
    }
}

Unit UnitBox::clamped(Unit unit) const
{
    for (std::size_t at = 0; at < unit.size(); ++at)
        unit[at] = std::clamp(unit[at], low[at], high[at]);
    return unit;
}

bool UnitBox::contains(const Unit& unit) const
{
    return std::ranges::equal(low, unit, std::less_equal()) && std::ranges::equal(unit, high, std::less_equal());
}

Domain::Domain(const Space& space, std::vector<Formula> conditions)
    : m_space(space), m_coordinates(space.coordinates()), m_bounds(space)
{
    for (Formula& condition : conditions)
        if (!m_bounds.narrow(condition, space))
            m_rest.push_back(std::move(condition));
    if (std::ranges::any_of(m_rest, [](const Formula& condition) { return lastTimeOf(condition) > 0; }))
        m_times = space.times();
    for (const auto& [coordinate, side] : std::views::zip(m_coordinates, m_bounds.sides)) {
        const double wholes = coordinate.input->isDiscrete() || side.low == side.high ? side.high - side.low + 1 : 0;
        m_levels.push_back(side.categories.empty() ? wholes : static_cast<double>(side.categories.size()));
    }
}

double Domain::valueOf(std::size_t at, double share) const
{
    const Bounds::Side& side = m_bounds.sides[at];
    if (m_levels[at] == 0)
        return std::lerp(side.low, side.high, share);
    const double level = std::min(std::floor(share * m_levels[at]), m_levels[at] - 1);
    return isCategory(at) ? side.categories[static_cast<std::size_t>(level)] : side.low + level;
}

Point Domain::pointOf(const Unit& unit) const
{
    Point point(size());
    for (std::size_t at = 0; at < size(); ++at)
        point[at] = valueOf(at, unit[at]);
    return point;
}

Unit Domain::unitOf(const Point& point) const
{
    Unit unit;
    for (const auto& [value, side, levels] : std::views::zip(point, m_bounds.sides, m_levels)) {
        const double level =
            side.categories.empty()
                ? value - side.low
                : static_cast<double>(std::ranges::find(side.categories, value) - side.categories.begin());
        unit.push_back(levels == 0 ? level / (side.high - side.low) : (level + 0.5) / levels);
    }
    return unit;
}

Unit Domain::snapped(Unit unit) const
{
    for (std::size_t at = 0; at < size(); ++at) {
        unit[at] = std::clamp(unit[at], 0.0, 1.0);
        if (const double levels = m_levels[at]; levels > 0)
            unit[at] = (std::min(std::floor(unit[at] * levels), levels - 1) + 0.5) / levels;
    }
    return unit;
}

Bounds Domain::boundsOf(const UnitBox& box) const
{
    Bounds bounds = m_bounds;
    for (std::size_t at = 0; at < size(); ++at) {
        Bounds::Side& side = bounds.sides[at];
        const double low = valueOf(at, box.low[at]);
        const double high = valueOf(at, box.high[at]);
        if (isCategory(at)) {
            std::erase_if(side.categories, [=](int category) { return category < low || category > high; });
            continue;
        }
        // Inwards to round figures, so that a sentence is short and claims no more than the box.
        const double scale = std::pow(10, std::ceil(-std::log10(std::max(high - low, 1e-300) / 20)));
        const bool rounds = m_levels[at] == 0 && high > low;
        if (box.low[at] > 0)
            side.low = rounds ? roundedTo(12, std::ceil(low * scale) / scale) : low;
        if (box.high[at] < 1)
            side.high = rounds ? roundedTo(12, std::floor(high * scale) / scale) : high;
    }
    return bounds;
}

bool Domain::meetsRest(const Point& point) const
{
    if (m_rest.empty())
        return true;
    const Trace inputs = m_space.traceOf(point, m_times);
    return std::ranges::all_of(m_rest, [&inputs](const Formula& condition) { return holdsOn(condition, inputs); });
}

std::optional<Unit> Domain::draw(Random& random, const UnitBox& box) const
{
    constexpr int mostTries = 20'000;
    Unit unit(size());
    for (int tries = 0; tries < mostTries && !m_bounds.empty(); ++tries) {
        for (std::size_t at = 0; at < size(); ++at)
            unit[at] = std::lerp(box.low[at], box.high[at], random.uniform());
        unit = snapped(std::move(unit));
        if (admits(unit))
            return unit;
    }
    return std::nullopt;
}

std::vector<Unit> Domain::drawMany(std::size_t count, Random& random, const UnitBox& box) const
{
    std::vector<Unit> units;
    for (std::optional<Unit> drawn; units.size() < count && (drawn = draw(random, box));)
        units.push_back(std::move(*drawn));
    return units;
}

double Domain::distance(const Unit& one, const Unit& other) const
{
    double sum = 0;
    for (std::size_t at = 0; at < size(); ++at) {
        const double gap = one[at] - other[at];
        sum += gap != 0 && isCategory(at) ? 1 : gap * gap;
    }
    return std::sqrt(sum);
}

std::string Domain::cellOf(const Unit& unit) const
{
    std::string cell;
    for (std::size_t at = 0; at < size(); ++at) {
        const double parts = isCategory(at) ? m_levels[at] : 10;
        cell += static_cast<char>(static_cast<int>(std::min(unit[at] * parts, parts - 1)));
    }
    return cell;
}

} // namespace assay
