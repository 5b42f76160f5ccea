#include "search/designs.h"

#include "search/searcher.h"

#include <ranges>

namespace assay {
namespace {

class RandomSearcher : public Searcher {
public:
    explicit RandomSearcher(const Domain& domain) : m_domain(domain) {}

    std::optional<Unit> propose(int /*index*/, Random& random) override { return m_domain.draw(random); }

private:
    const Domain& m_domain;
};

class HypercubeSearcher : public Searcher {
public:
    explicit HypercubeSearcher(const Quest& quest) : m_domain(quest.history.domain()), m_budget(quest.budget) {}

    std::optional<Unit> propose(int index, Random& random) override
    {
        constexpr int largest = 10'000;
        if (index % largest == 0)
            m_design = latinHypercube(m_domain, std::min(m_budget - index, largest), random);
        return index % largest < std::ssize(m_design) ? std::optional(m_design[index % largest]) : std::nullopt;
    }

private:
    const Domain& m_domain;
    int m_budget;
    std::vector<Unit> m_design;
};

/// Those of the planned scenarios that lie in its domain.
class PlannedSearcher : public Searcher {
public:
    explicit PlannedSearcher(const Quest& quest)
    {
        const Domain& domain = quest.history.domain();
        for (const Point& point : quest.planned)
            if (domain.contains(point))
                m_design.push_back(domain.unitOf(point));
    }

    std::optional<Unit> propose(int index, Random& /*random*/) override
    {
        return index < std::ssize(m_design) ? std::optional(m_design[index]) : std::nullopt;
    }

private:
    std::vector<Unit> m_design;
};

/// The steady corners first, and then any others.
class CornerSearcher : public Searcher {
public:
    explicit CornerSearcher(const Quest& quest)
        : m_history(quest.history), m_steady(steadyCorners(quest.history.domain(), 1024, quest.random))
    {
    }

    std::optional<Unit> propose(int index, Random& random) override
    {
        if (index < std::ssize(m_steady))
            return m_steady[index];
        return m_history.firstOpen([&] { return cornerWith(m_history.domain(), 0.5, random); });
    }

private:
    const History& m_history;
    std::vector<Unit> m_steady;
};

} // namespace

std::vector<Unit> latinHypercube(const Domain& domain, std::size_t count, Random& random)
{
    std::vector<Unit> strata(count);
    for (std::size_t at = 0; at < domain.size(); ++at)
        for (auto [unit, stratum] : std::views::zip(strata, random.permutation(count)))
            unit.push_back((static_cast<double>(stratum) + random.uniform()) / static_cast<double>(count));
    std::vector<Unit> design;
    for (const Unit& stratum : strata) {
        const std::optional<Unit> unit = domain.admits(stratum) ? domain.snapped(stratum) : domain.draw(random);
        if (!unit)
            break;
        design.push_back(*unit);
    }
    return design;
}

Unit cornerWith(const Domain& domain, double switching, Random& random)
{
    Unit unit;
    for (const Coordinate& coordinate : domain.coordinates()) {
        if (domain.isCategory(unit.size())) // No category is more extreme than another.
            unit.push_back(random.uniform());
        else if (coordinate.point == 0)
            unit.push_back(static_cast<double>(random.below(2)));
        else
            unit.push_back(random.uniform() < switching ? 1 - unit.back() : unit.back());
    }
    return domain.snapped(std::move(unit));
}

std::vector<Unit> steadyCorners(const Domain& domain, std::size_t most, Random& random)
{
    std::vector<Unit> corners;
    for (std::size_t tries = 0; corners.size() < most && tries < 64 + (8 * most); ++tries)
        if (Unit corner = cornerWith(domain, 0, random);
            !std::ranges::contains(corners, corner) && domain.admits(corner))
            corners.push_back(std::move(corner));
    return corners;
}

std::unique_ptr<Searcher> makeRandom(const Quest& quest)
{
    return std::make_unique<RandomSearcher>(quest.history.domain());
}

std::unique_ptr<Searcher> makePlanned(const Quest& quest)
{
    return std::make_unique<PlannedSearcher>(quest);
}

std::unique_ptr<Searcher> makeCorners(const Quest& quest)
{
    return std::make_unique<CornerSearcher>(quest);
}

std::unique_ptr<Searcher> makeLatinHypercube(const Quest& quest)
{
    return std::make_unique<HypercubeSearcher>(quest);
}

} // namespace assay
