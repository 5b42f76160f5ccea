#pragma once

#include "analysis/coverage/cells.h"
#include "base/job.h"
#include "base/random.h"

#include <memory>
#include <optional>

namespace CaDiCaL { // NOLINT(readability-identifier-naming)
class Solver;
}

namespace assay {

/// Which rows of values may occur. One thread at a time may use it.
class Constraints {
public:
    /// A row stands for one of the things that an input has many of.
    Constraints(std::vector<int> sizes, const Condition& condition);
    ~Constraints();

    bool binds(int feature) const { return !m_clausesOf[feature].empty(); }
    /// Whether a row that was allowed still is, now that this feature has changed.
    bool stillAllow(const Values& row, int changed) const;
    /// An allowed row with the known values of `fixed`, and with those of `liked` where it can.
    std::optional<Values> complete(const Values& fixed, const Values& liked);
    Values anyValues(Random& random) const;
    /// For each cell, whether some allowed row is in it.
    std::vector<bool> feasible(const Cells& cells, const Job& job);

private:
    int literalOf(int feature, int value) const { return m_firstLiterals[feature] + value; }
    /// A literal that implies the condition.
    int encode(const Condition& condition);

    std::vector<int> m_sizes;
    std::vector<Condition> m_clauses;
    std::vector<std::vector<std::size_t>> m_clausesOf;
    std::vector<int> m_firstLiterals;
    std::unique_ptr<CaDiCaL::Solver> m_solver;
};

} // namespace assay
