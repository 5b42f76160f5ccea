#pragma once

#include "analysis/states/machine.h"
#include "base/diagnostic.h"

namespace assay {

/// A machine as a graph in the unit square, with time from left to right.
struct Diagram {
    struct Node {
        int state;
        double x;
        double y;
        /// From 0 to 1, with its area by visits.
        double size;
    };

    struct Edge {
        /// Positions among the nodes.
        std::size_t from;
        std::size_t to;
        /// Of all moves from one state to another.
        double share;
    };

    std::vector<Node> nodes;
    std::vector<Edge> edges;
    /// What is folded away: the rarest states, and the rare moves between the others.
    int hiddenStates = 0;
    int hiddenEdges = 0;
    /// The most nodes side by side, and one above the other.
    int columns = 0;
    int rows = 0;
};

inline constexpr double usualLeastShare = 0.05;

/// A move is shown if it is at least `leastShare` of those that leave its state, or the commonest way into a state.
Diagram diagramOf(const StateMachine& machine, double leastShare);

/// Such as "S4", or "new 1" for the first state that the machine does not know.
Message stateName(const StateMachine& machine, int state);
/// Such as "S0 ×5 → S4 → S7 ×22".
std::string pathText(const StateMachine& machine, const std::vector<int>& states);

} // namespace assay
