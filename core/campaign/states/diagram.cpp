#include "campaign/states/diagram.h"

#include "base/text.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace assay {
namespace {

constexpr std::size_t mostNodes = 100;

/// States that are as early as each other share a column, as long as it has room.
std::vector<std::vector<std::size_t>> columnsOf(const StateMachine& machine, const std::vector<Diagram::Node>& nodes)
{
    const std::size_t room = std::clamp<std::size_t>(machine.classes + 1, 6, 12);
    constexpr double widestSpan = 0.13;
    std::vector<std::vector<std::size_t>> columns;
    double start = -1;
    for (const auto& [position, node] : std::views::enumerate(nodes)) {
        const double time = machine.states[node.state].time;
        if (time - start > widestSpan || columns.back().size() == room) {
            columns.emplace_back();
            start = time;
        }
        columns.back().push_back(position);
    }
    return columns;
}

/// The mean height of the nodes in other columns, by their traffic with this one.
double pullOn(const Diagram::Node& node, const StateMachine& machine, const std::vector<Diagram::Node>& nodes)
{
    double weights = 1e-9;
    double heights = 0;
    for (const Diagram::Node& other : nodes) {
        if (other.x == node.x)
            continue;
        const auto traffic =
            static_cast<double>(machine.count(node.state, other.state) + machine.count(other.state, node.state));
        weights += traffic;
        heights += traffic * other.y;
    }
    return heights / weights;
}

/// Sorts each column by where its nodes' neighbours are, which untangles the edges.
void arrange(const StateMachine& machine, Diagram& diagram)
{
    std::vector<Diagram::Node>& nodes = diagram.nodes;
    std::vector<std::vector<std::size_t>> columns = columnsOf(machine, nodes);
    diagram.columns = static_cast<int>(columns.size());
    std::vector<double> pulls(nodes.size());
    for (int sweep = 0; sweep < 8; ++sweep) {
        for (auto [number, column] : std::views::enumerate(columns) | std::views::reverse) {
            for (const std::size_t at : column) {
                const bool byLabel = sweep == 0 || &column == &columns.back();
                pulls[at] =
                    byLabel ? machine.states[nodes[at].state].leading().first : pullOn(nodes[at], machine, nodes);
            }
            std::ranges::stable_sort(column, {}, [&pulls](std::size_t at) { return pulls[at]; });
            for (const auto [row, at] : std::views::enumerate(column)) {
                nodes[at].x = (static_cast<double>(number) + 0.5) / diagram.columns;
                nodes[at].y = (static_cast<double>(row) + 0.5) / static_cast<double>(column.size());
            }
            diagram.rows = std::max(diagram.rows, static_cast<int>(column.size()));
        }
    }
}

void connect(const StateMachine& machine, double leastShare, Diagram& diagram)
{
    const auto moves = [&machine](int from, int to) {
        return from == to ? 0 : static_cast<double>(machine.count(from, to));
    };
    const auto leaving = [&machine](int state) {
        return static_cast<double>(machine.departures(state) - machine.count(state, state));
    };
    double all = 0;
    for (int state = 0; state < machine.size(); ++state)
        all += leaving(state);
    for (const auto& [to, target] : std::views::enumerate(diagram.nodes)) {
        const double commonest = std::ranges::max(diagram.nodes | std::views::transform([&](const Diagram::Node& node) {
                                                      return moves(node.state, target.state);
                                                  }));
        for (const auto& [from, source] : std::views::enumerate(diagram.nodes)) {
            const double count = moves(source.state, target.state);
            // A state that inputs end in is seldom left, and all those few moves are rare.
            const double usual = leaving(source.state) + machine.states[source.state].finalCount();
            if (count > 0 && (count >= leastShare * usual || count == commonest))
                diagram.edges.emplace_back(from, to, count / all);
            else
                diagram.hiddenEdges += count > 0 ? 1 : 0;
        }
    }
}

} // namespace

Message stateName(const StateMachine& machine, int state)
{
    return machine.knows(state) ? Message("%1", std::format("S{}", state))
                                : Message("new %1", state - machine.size() + 1);
}

std::string pathText(const StateMachine& machine, const std::vector<int>& states)
{
    std::vector<std::string> stays;
    for (const auto stay : states | std::views::chunk_by(std::equal_to()))
        stays.push_back(stateName(machine, stay.front()).text()
                        + (stay.size() > 1 ? std::format(" ×{}", stay.size()) : ""));
    return join(stays, " → ");
}

Diagram diagramOf(const StateMachine& machine, double leastShare)
{
    std::vector shown(std::from_range, std::views::iota(0, machine.size()));
    const auto visitsOf = [&machine](int state) { return static_cast<double>(machine.states[state].visits); };
    std::ranges::stable_sort(shown, std::greater(), visitsOf);
    shown.resize(std::min(shown.size(), mostNodes));
    const double most = visitsOf(shown.front());
    std::ranges::sort(shown);
    Diagram diagram{.hiddenStates = machine.size() - static_cast<int>(shown.size())};
    for (const int state : shown)
        diagram.nodes.push_back({.state = state, .size = std::sqrt(visitsOf(state) / most)});
    arrange(machine, diagram);
    connect(machine, leastShare, diagram);
    return diagram;
}

} // namespace assay
