#pragma once

#include "search/history.h"

namespace assay {

/// NSGA-II's parents: the best by front and crowding, and the offspring of two of them.
class Population {
public:
    /// Keeps up to `size` of the history's samples at these positions. Without objectives, the margin is the only one.
    Population(const History& history, std::vector<std::size_t> candidates, std::size_t size);

    const std::vector<std::size_t>& members() const { return m_members; }
    /// By binary tournaments, simulated binary crossover and polynomial mutation, inside the box.
    std::optional<Unit> offspring(const UnitBox& box, Random& random) const;

private:
    const Unit& tournament(Random& random) const;

    const History* m_history;
    std::vector<std::size_t> m_members;
    /// The lower is the better.
    std::vector<std::pair<std::size_t, double>> m_standings;
};

} // namespace assay
