#include "search/recipe.h"

#include "search/regiontree.h"
#include "stats/statistics.h"

#include <ranges>
#include <utility>

namespace assay {
namespace {

/// Its members vote. Where they disagree, only the subject can tell, so disagreement counts as promise.
class Ensemble : public Surrogate {
public:
    explicit Ensemble(std::vector<std::unique_ptr<Surrogate>> members) : m_members(std::move(members)) {}

    std::vector<Estimate> estimate(std::span<const Unit> units) const override
    {
        std::vector<std::vector<double>> votes(units.size());
        for (const auto& member : m_members)
            for (auto [ofUnit, estimate] : std::views::zip(votes, member->estimate(units)))
                ofUnit.push_back(estimate.mean);
        std::vector<Estimate> estimates;
        estimates.reserve(votes.size());
        for (const std::vector<double>& ofUnit : votes)
            estimates.push_back({.mean = quantile(ofUnit, 0.5),
                                 .deviation = (std::ranges::max(ofUnit) - std::ranges::min(ofUnit)) / 2});
        return estimates;
    }

private:
    std::vector<std::unique_ptr<Surrogate>> m_members;
};

std::unique_ptr<Surrogate> learnOne(Recipe::Model model, const History& history, const Lessons& lessons, OwnModel* own,
                                    Random& random)
{
    switch (model) {
    case Recipe::Model::Margin:
        return learnMargin(history, lessons);
    case Recipe::Model::Trace:
        return learnResponse(history, lessons, random);
    case Recipe::Model::Dynamics:
        return learnDynamics(history, lessons, random);
    case Recipe::Model::Arx:
        return learnArx(history, lessons);
    case Recipe::Model::Own:
        return own->fitted(lessons, random);
    }
    std::unreachable();
}

/// The leaf of a tree that holds most of the tenth of the box that the surrogate rates lowest.
UnitBox promisingBox(const Surrogate& surrogate, const Domain& domain, const UnitBox& box, Random& random)
{
    const std::vector<Unit> units = domain.drawMany(400, random, box);
    if (units.empty())
        return box;
    const std::vector means(std::from_range, surrogate.estimate(units) | std::views::transform(&Estimate::mean));
    const double limit = quantile(means, 0.1);
    const RegionNode tree = growRegionTree(
        domain, std::vector(std::from_range, units | std::views::transform([](const Unit& unit) { return &unit; })),
        {std::from_range, means | std::views::transform([limit](double mean) { return mean <= limit; })});
    const std::vector<const RegionNode*> leaves = tree.critical();
    UnitBox inner = leaves.empty() ? box : leaves.front()->box;
    inner.low = box.clamped(inner.low);
    inner.high = box.clamped(inner.high);
    return inner;
}

/// The first variation of the anchor that the surrogate cannot rule out as an improvement.
std::optional<Unit> filtered(const Surrogate& surrogate, const History& history, const Sample& anchor,
                             const UnitBox& box, Random& random)
{
    const double own = surrogate.estimate({&anchor.unit, 1}).front().mean;
    return history.firstOpen([&] {
        Unit unit = varied(anchor.unit, history.domain(), box, random);
        const auto [mean, deviation] = surrogate.estimate({&unit, 1}).front();
        return std::optional(mean - (2 * deviation) < own ? unit : anchor.unit);
    });
}

} // namespace

Lessons lessonsFor(const Recipe& recipe, const History& history, Lessons known, const Focus& focus)
{
    const std::size_t most = std::array{80, 40, 12, 300, 3}.at(std::to_underlying(recipe.model));
    if (recipe.local)
        std::ranges::stable_sort(known, {}, [&](const Sample* sample) {
            return history.domain().distance(sample->unit, focus.anchor->unit);
        });
    else if (known.size() > most)
        std::sort(known.begin() + static_cast<std::ptrdiff_t>(most / 2), known.end(), std::greater());
    known.resize(std::min(known.size(), most));
    return known;
}

std::unique_ptr<Surrogate> learn(const Recipe& recipe, const History& history, const Lessons& lessons, OwnModel* own,
                                 Random& random)
{
    constexpr int memberCount = 5;
    if (recipe.use != Recipe::Use::Ensemble)
        return learnOne(recipe.model, history, lessons, own, random);
    std::vector<std::unique_ptr<Surrogate>> members;
    for (int member = 0; member < memberCount; ++member) {
        Lessons part;
        for (const std::size_t at :
             random.permutation(lessons.size()) | std::views::take(lessons.size() - (lessons.size() / 4)))
            part.push_back(lessons[at]);
        members.push_back(learnOne(recipe.model, history, part, own, random));
    }
    return std::make_unique<Ensemble>(std::move(members));
}

std::optional<Unit> recommend(const Recipe& recipe, const Surrogate& surrogate, const History& history,
                              const Focus& focus, Random& random)
{
    const Domain& domain = history.domain();
    Descent descent{.box = UnitBox(focus.anchor->unit, recipe.local ? focus.radius : 1),
                    .starts = {focus.anchor->unit},
                    .optimism = 1};
    if (recipe.purpose == Recipe::Purpose::Guide)
        descent.box = promisingBox(surrogate, domain, descent.box, random);
    if (recipe.use == Recipe::Use::Filter)
        return filtered(surrogate, history, *focus.anchor, descent.box, random);
    if (recipe.purpose == Recipe::Purpose::Guide)
        return history.firstOpen([&] { return domain.draw(random, descent.box); });
    if (recipe.purpose == Recipe::Purpose::Select)
        descent = {.box = descent.box, .population = 256, .generations = 0, .optimism = 1};
    else if (recipe.model == Recipe::Model::Own) // Each of its estimates is a simulation, if a cheap one.
        descent.population = 16;
    for (Unit& unit : minimise(surrogate, domain, descent, random))
        if (history.isOpen(unit))
            return std::move(unit);
    return std::nullopt;
}

} // namespace assay
