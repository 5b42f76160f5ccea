#pragma once

#include "search/failuremodel.h"

namespace assay {

/// Spreads simulations over a failing region, of which the history has a failure. It keeps a pool of scenarios that
/// are likely to fail, and takes the one that brings the most of them closer to a known failure.
class RegionMapper {
public:
    /// The history must outlive it.
    explicit RegionMapper(const History& history) : m_history(history), m_model(history) {}

    std::optional<Unit> propose(Random& random);

private:
    struct Candidate {
        Unit unit;
        std::string cell;
        float chance;
        /// To the nearest failure, or to a scenario under way.
        float distance = INFINITY;
    };

    std::vector<Unit> drawnFailures(Random& random) const;
    std::vector<Unit> walkedFailures(std::size_t count, Random& random) const;
    Unit middleAround(const Unit& unit, std::span<const Unit> others) const;
    std::vector<Unit> likelyFailures(Random& random) const;
    void refill(Random& random);
    void cover(const Unit& unit);

    const History& m_history;
    FailureModel m_model;
    std::size_t m_refillAt = 0;
    std::vector<Candidate> m_pool;
    /// Between all candidates, row by row.
    std::vector<float> m_distances;
    boost::unordered_flat_set<std::string> m_cells;
};

} // namespace assay
