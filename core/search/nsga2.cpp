#include "search/designs.h"
#include "search/population.h"
#include "search/regiontree.h"
#include "search/searcher.h"

#include <ranges>
#include <utility>

namespace assay {
namespace {

constexpr int populationSize = 100;
constexpr int generationsInRegion = 5;
constexpr std::size_t smallestPopulation = 8;

/// NSGA-II inside one box.
struct Evolution {
    UnitBox box;
    Population parents;
    std::size_t size;
    int generationsLeft;
};

/// With trees it is NSGA-II-DT: a few generations inside each leaf where most tests fail, and then a new tree. The
/// leaves' generations run side by side, which gives the same tests and keeps more workers busy.
class Nsga2Searcher : public Searcher {
public:
    Nsga2Searcher(const Quest& quest, bool trees)
        : m_history(quest.history), m_trees(trees),
          m_start(latinHypercube(m_history.domain(), populationSize, quest.random)),
          m_generationEnd(static_cast<int>(m_start.size()))
    {
    }

    int needs(int index, int /*lag*/) const override { return index == m_generationEnd ? index : 0; }

    std::optional<Unit> propose(int index, Random& random) override
    {
        if (index < std::ssize(m_start))
            return m_start[index];
        if (index == m_generationEnd)
            startGeneration();
        const Evolution& evolution = m_evolutions[m_turns[index - m_generationStart]];
        return m_history.firstOpen([&] { return evolution.parents.offspring(evolution.box, random); }).or_else([&] {
            return m_history.drawOpen(random);
        });
    }

private:
    void startGeneration()
    {
        for (const auto& [position, evolution] : std::views::enumerate(m_evolutions)) {
            std::vector<std::size_t> candidates = evolution.parents.members();
            for (const auto& [turn, sample] :
                 std::views::zip(m_turns, m_history.own() | std::views::drop(m_generationStart)))
                if (turn == position)
                    candidates.push_back(sample);
            evolution.parents = Population(m_history, std::move(candidates), evolution.size);
            evolution.generationsLeft -= m_trees ? 1 : 0;
        }
        if (m_evolutions.empty() || m_evolutions.front().generationsLeft == 0)
            chooseRegions();
        m_turns.clear();
        for (const auto& [position, evolution] : std::views::enumerate(m_evolutions))
            m_turns.insert(m_turns.end(), evolution.size, position);
        m_generationStart = std::exchange(m_generationEnd, m_generationEnd + static_cast<int>(m_turns.size()));
    }

    void chooseRegions()
    {
        m_evolutions.clear();
        const RegionNode tree = m_trees ? treeOf(m_history) : RegionNode{.box = UnitBox(0)};
        for (const RegionNode* leaf : tree.critical()) {
            const std::vector inside(std::from_range, m_history.own() | std::views::filter([&](std::size_t at) {
                                                          return leaf->box.contains(m_history.samples()[at].unit);
                                                      }));
            const auto size = std::clamp<std::size_t>(inside.size(), smallestPopulation, populationSize);
            m_evolutions.push_back({leaf->box, Population(m_history, inside, size), size, generationsInRegion});
        }
        if (m_evolutions.empty())
            m_evolutions.push_back({UnitBox(m_history.domain().size()),
                                    Population(m_history, m_history.own(), populationSize), populationSize, 1});
    }

    static RegionNode treeOf(const History& history)
    {
        std::vector<const Unit*> units;
        std::vector<bool> failed;
        for (const Sample* sample : history.ranked()) {
            units.push_back(&sample->unit);
            failed.push_back(sample->failed);
        }
        return growRegionTree(history.domain(), units, failed);
    }

    const History& m_history;
    bool m_trees;
    std::vector<Unit> m_start;
    std::vector<Evolution> m_evolutions;
    /// For each offspring of this generation, its evolution.
    std::vector<std::ptrdiff_t> m_turns;
    int m_generationStart = 0;
    int m_generationEnd;
};

} // namespace

std::unique_ptr<Searcher> makeNsga2(const Quest& quest)
{
    return std::make_unique<Nsga2Searcher>(quest, false);
}

std::unique_ptr<Searcher> makeNsga2WithTrees(const Quest& quest)
{
    return std::make_unique<Nsga2Searcher>(quest, true);
}

} // namespace assay
