#include "analysis/states/criteria.h"

#include "base/text.h"
#include "stats/setcover.h"

#include <array>
#include <ranges>

namespace assay {
namespace {

using enum Criterion;

void addFinalTargets(const StateMachine& machine, int state, int label, std::vector<Target>& targets)
{
    targets.push_back({WeightedLabelFinal, state, label});
    if (!machine.knows(state)) {
        targets.push_back({OutFinal, state});
        return;
    }
    targets.push_back({machine.states[state].finals.empty() ? NewFinal : BasicFinal, state});
    if (machine.states[state].finalsWith(label) > 0)
        targets.append_range(
            std::array<Target, 2>{{{BasicLabelFinal, state, label}, {WeightedBasicLabelFinal, state, label}}});
}

void addStepTargets(const StateMachine& machine, int from, std::optional<int> to, std::vector<Target>& targets)
{
    if (machine.knows(from))
        targets.append_range(std::array<Target, 2>{{{BasicState, from}, {WeightedState, from}}});
    if (to && machine.count(from, *to) > 0)
        targets.append_range(std::array<Target, 2>{{{BasicTransition, from, *to}, {WeightedTransition, from, *to}}});
}

/// The empty cells at Manhattan distance 1 from a state of a grid.
std::size_t boundarySize(const Regions& regions)
{
    using Place = std::vector<float>;
    const auto known = regions.centres | std::views::chunk(regions.dimensions()) | std::ranges::to<std::set<Place>>();
    std::set<Place> reached = known;
    for (const Place& cell : known) {
        for (std::size_t move = 0; move < 2 * cell.size(); ++move) {
            Place neighbour = cell;
            neighbour[move / 2] += move % 2 == 0 ? 1 : -1;
            reached.insert(neighbour);
        }
    }
    return reached.size() - known.size();
}

/// All targets that the machine knows of.
std::set<Target> knownTargets(const StateMachine& machine)
{
    std::vector<Target> targets;
    for (int state = 0; state < machine.size(); ++state) {
        addFinalTargets(machine, state, -1, targets);
        for (const int label : machine.states[state].finals | std::views::keys)
            addFinalTargets(machine, state, label, targets);
        addStepTargets(machine, state, std::nullopt, targets);
        for (int next = 0; next < machine.size(); ++next)
            if (machine.count(state, next) > 0)
                addStepTargets(machine, state, next, targets);
    }
    return {std::from_range, targets};
}

} // namespace

std::string nameOf(Criterion criterion)
{
    return std::array{"NewFSCov",  "OutFSCov",     "BasicFSCov", "BasicLFSCov", "WeightedBasicLFSCov", "WeightedLFSCov",
                      "BasicSCov", "WeightedSCov", "OutSCov",    "BasicTCov",   "WeightedTCov"}
        .at(std::to_underlying(criterion));
}

Message describe(Criterion criterion)
{
    return std::array{Message("Ending in states where no training input ended"),
                      Message("Ending in new states"),
                      Message("Ending in the training data's final states"),
                      Message("Its pairs of final state and label"),
                      Message("Those pairs, the common ones counting more"),
                      Message("Any pairs, the rare ones counting more"),
                      Message("Visiting the known states"),
                      Message("Those states, the rare ones counting more"),
                      Message("Visiting new states at the boundary"),
                      Message("Taking the known transitions"),
                      Message("Those transitions, the rare ones counting more")}
        .at(std::to_underlying(criterion));
}

std::vector<Target> targetsOf(const StateMachine& machine, const Path& path)
{
    std::vector<Target> targets;
    addFinalTargets(machine, path.states.back(), path.label, targets);
    addStepTargets(machine, path.states.back(), std::nullopt, targets);
    std::pair previous(-1, -1);
    for (const auto [from, to] : path.states | std::views::pairwise)
        if (std::exchange(previous, {from, to}) != previous)
            addStepTargets(machine, from, to, targets);
    for (const int state : path.boundary)
        targets.push_back({OutState, state});
    std::ranges::sort(targets);
    targets.erase(std::ranges::unique(targets).begin(), targets.end());
    return targets;
}

double weightOf(const StateMachine& machine, const Target& target)
{
    const auto finals = [&] {
        return machine.knows(target.state) ? machine.states[target.state].finalsWith(target.other) : 0;
    };
    switch (target.criterion) {
    case WeightedBasicLabelFinal:
        return finals();
    case WeightedLabelFinal:
        return 1.0 / (finals() + 1);
    case WeightedState:
        return 1 / static_cast<double>(machine.states[target.state].visits);
    case WeightedTransition:
        return 1 / static_cast<double>(machine.count(target.state, target.other));
    default:
        return 1;
    }
}

std::optional<double> Attainment::value() const
{
    return total == 0 ? std::nullopt : std::optional(reached / total.value_or(1));
}

Message Attainment::text() const
{
    if (!value())
        return Message("not applicable");
    return Message("%1", total ? percent(*value()) : std::format("{:.4g}", reached));
}

Attainments StateCoverage::measures() const
{
    Attainments all(criterionCount, {.total = 0});
    const auto of = [&all](Criterion criterion) -> Attainment& { return all[std::to_underlying(criterion)]; };
    for (const Target& target : knownTargets(m_machine))
        *of(target.criterion).total += weightOf(m_machine, target);
    for (const Target& target : m_reached)
        of(target.criterion).reached += weightOf(m_machine, target);
    of(OutFinal).total = of(WeightedLabelFinal).total = of(OutState).total = std::nullopt;
    if (isGrid(m_machine.abstraction))
        of(OutState).total = boundarySize(m_machine.regions);
    return all;
}

std::vector<std::size_t> selectSuite(const std::vector<std::vector<Target>>& suite)
{
    std::map<Target, std::uint32_t> numbers;
    std::vector<std::vector<std::uint32_t>> sets(suite.size());
    for (auto [targets, set] : std::views::zip(suite, sets))
        for (const Target& target : targets)
            set.push_back(numbers.try_emplace(target, numbers.size()).first->second);
    return chooseCover(sets, std::vector<std::uint32_t>(numbers.size(), 1));
}

} // namespace assay
