#include "search/designs.h"
#include "search/recipe.h"
#include "search/regionmapper.h"
#include "search/searcher.h"

#include <ranges>
#include <variant>

namespace assay {
namespace {

struct Probe {};
struct Variation {};
using Move = std::variant<Probe, Variation, Recipe>;

using enum Recipe::Model;
const std::array<Move, 8> rotation{
    Recipe{.model = Dynamics},
    Recipe{.model = Trace, .local = true},
    Recipe{.model = Margin, .local = true},
    Probe(),
    Recipe{.model = Margin},
    Recipe{.model = Trace},
    Recipe{.model = Dynamics, .local = true},
    Variation(),
};

constexpr std::size_t fewestLessons = 3;
constexpr int firstBlurred = 24;

/// Surrogates love the bounds, and a failure may lie just inside them.
Unit blurred(Unit unit, Random& random)
{
    for (double& share : unit)
        share = std::abs(std::remainder(share + (0.025 * random.normal()), 2));
    return unit;
}

/// Probes at the bounds; then several surrogates in turn, so that one whose kind of model suits the subject gets its
/// chance; and after the first failure, a map of the failing region.
class PortfolioSearcher : public Searcher {
public:
    explicit PortfolioSearcher(const Quest& quest)
        : m_history(quest.history), m_steady(steadyCorners(m_history.domain(), 4, quest.random)), m_mapper(m_history)
    {
    }

    int needs(int index, int lag) const override { return std::max(index + 1 - lag, 0); }

    std::optional<Unit> propose(int index, Random& random) override
    {
        return chosen(index, random).or_else([&] { return m_history.drawOpen(random); });
    }

private:
    std::optional<Unit> chosen(int index, Random& random)
    {
        if (m_history.failures() > 0 && index % 20 != 0)
            return m_mapper.propose(random);
        if (index < std::ssize(m_steady) && m_history.isOpen(m_steady[index]))
            return m_steady[index];
        const Lessons known = m_history.ranked();
        if (known.size() < fewestLessons)
            return probe(random);
        const Move& move = rotation.at(m_turn++ % rotation.size());
        if (std::holds_alternative<Probe>(move))
            return probe(random);
        const Focus focus{.anchor = anchorAmong(known, random), .radius = std::exp(-0.5 - (2 * random.uniform()))};
        if (std::holds_alternative<Variation>(move)) {
            const Domain& domain = m_history.domain();
            return m_history.firstOpen(
                [&] { return std::optional(varied(focus.anchor->unit, domain, UnitBox(domain.size()), random)); });
        }
        const auto& recipe = std::get<Recipe>(move);
        const auto surrogate = learn(recipe, m_history, lessonsFor(recipe, m_history, known, focus), nullptr, random);
        std::optional<Unit> unit = recommend(recipe, *surrogate, m_history, focus, random);
        if (!unit || index < firstBlurred || random.uniform() >= 0.5)
            return unit;
        return m_history.firstOpen([&] { return std::optional(blurred(*unit, random)); });
    }

    static const Sample* anchorAmong(const Lessons& known, Random& random)
    {
        std::size_t rank = 0;
        while (rank + 1 < known.size() && random.uniform() < 0.3)
            ++rank;
        return known[rank];
    }

    /// Each signal stays level, jumps between its bounds, or wanders.
    std::optional<Unit> probe(Random& random) const
    {
        const Domain& domain = m_history.domain();
        return m_history.firstOpen([&] {
            Unit unit = cornerWith(domain, 0.15 + (0.85 * random.uniform()), random);
            double style = 0;
            for (const auto& [at, coordinate] : std::views::enumerate(domain.coordinates())) {
                style = coordinate.point == 0 ? random.uniform() : style;
                if (style < 0.3 || (coordinate.input->points == 1 && style < 0.8))
                    unit[at] = random.uniform();
                else if (style < 0.45 && coordinate.point > 0)
                    unit[at] = unit[at - 1];
            }
            return std::optional(unit);
        });
    }

    const History& m_history;
    std::vector<Unit> m_steady;
    RegionMapper m_mapper;
    std::size_t m_turn = 0;
};

} // namespace

std::unique_ptr<Searcher> makePortfolio(const Quest& quest)
{
    return std::make_unique<PortfolioSearcher>(quest);
}

} // namespace assay
