#include "strategy/gaps/gapfinder.h"
#include "strategy/gaps/gaps.h"

#include <set>

namespace assay {
namespace {

/// Where the glossary's features lie in a domain.
class Aim {
public:
    Aim(const Domain& domain, const Glossary& glossary) : m_domain(domain), m_glossary(glossary) {}

    /// A signal is in a band only if all of its control points are.
    Values valuesAt(const Point& point) const
    {
        Values values(m_glossary.features.size(), unknownValue);
        for (auto [feature, value] : std::views::zip(m_glossary.features, values)) {
            std::set<Value> seen;
            for (const std::size_t at : coordinatesOf(feature))
                seen.insert(valueOf(feature, at, point[at]));
            value = seen.size() == 1 ? *seen.begin() : unknownValue;
        }
        return values;
    }

    std::optional<Point> pointFor(const Values& wish, Random& random) const
    {
        constexpr int tries = 40;
        for (int tried = 0; tried < tries; ++tried) {
            Unit unit(m_domain.size());
            std::ranges::generate(unit, [&random] { return random.uniform(); });
            for (const auto& [feature, value] : std::views::zip(m_glossary.features, wish))
                if (value != unknownValue && !steer(unit, feature, value, random))
                    return std::nullopt;
            if (m_domain.admits(unit))
                return m_domain.pointOf(unit);
        }
        return std::nullopt;
    }

private:
    std::vector<std::size_t> coordinatesOf(const Feature& feature) const
    {
        std::vector all(std::from_range, std::views::iota(0UZ, m_domain.size()));
        std::erase_if(all, [&](std::size_t at) { return m_domain.coordinates()[at].input->name != feature.key; });
        return all;
    }

    Value valueOf(const Feature& feature, std::size_t at, double number) const
    {
        if (feature.hasBands())
            return feature.band(number);
        const auto term =
            std::ranges::find(feature.terms, m_domain.coordinates()[at].input->valueText(number), &Term::cell);
        return term == feature.terms.end() ? unknownValue : static_cast<Value>(term - feature.terms.begin());
    }

    /// Draws within the band, however narrow, or among the few levels of a discrete input.
    bool steer(Unit& unit, const Feature& feature, Value value, Random& random) const
    {
        constexpr int tries = 200;
        for (const std::size_t at : coordinatesOf(feature)) {
            const Bounds::Side& side = m_domain.bounds().sides[at];
            const bool narrows = feature.hasBands() && m_domain.levels(at) == 0 && side.high > side.low;
            const auto shareOf = [&side](double number) {
                return std::clamp((number - side.low) / (side.high - side.low), 0.0, 1.0);
            };
            const double low = narrows && value > 0 ? shareOf(feature.terms[value - 1].upper) : 0;
            const double high = narrows ? shareOf(feature.terms[value].upper) : 1;
            for (int tried = 0; valueOf(feature, at, m_domain.valueOf(at, unit[at])) != value; ++tried) {
                if (tried == tries)
                    return false;
                unit[at] = std::lerp(low, high, random.uniform());
            }
        }
        return true;
    }

    const Domain& m_domain;
    const Glossary& m_glossary;
};

} // namespace

std::vector<Point> planScenarios(const Brief& brief, const Run& run, const std::vector<Domain>& domains)
{
    const Glossary& glossary = brief.project.glossary;
    std::vector<Point> points;
    Random random(run.seed, "scenarios");
    const auto make = [&](const std::vector<Values>& wishes) {
        std::vector<Values> rows;
        for (const Values& wish : wishes) {
            brief.job.throwIfCancelled();
            for (const Domain& domain : domains) {
                const Aim aim(domain, glossary);
                if (const std::optional<Point> point = aim.pointFor(wish, random)) {
                    rows.push_back(aim.valuesAt(points.emplace_back(*point)));
                    break;
                }
            }
        }
        return rows;
    };
    const auto sets = [&domains](const Feature& feature) {
        return !domains.empty() && domains.front().space().find(feature.key) != nullptr;
    };
    const std::vector<std::size_t> chosen =
        Gaps(brief, run).fill(sets, {{true, make}, {true, make}, {false, make}, {false, make}});
    return {std::from_range, chosen | std::views::transform([&points](std::size_t at) { return points[at]; })};
}

} // namespace assay
