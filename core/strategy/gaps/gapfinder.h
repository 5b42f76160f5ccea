#pragma once

#include "analysis/coverage/cellgrid.h"
#include "analysis/coverage/filling.h"
#include "strategy/strategy.h"

namespace assay {

/// The cells that a run is to fill. The brief and the run must outlive it.
class Gaps {
public:
    /// It has counted the run that this one starts from, if there is one.
    Gaps(const Brief& brief, const Run& run);

    /// For the other inputs that it starts from.
    void count(const Values& row);
    /// Tries the cells whose features can all be set. The others are unknown in its wishes.
    std::vector<std::size_t> fill(const std::function<bool(const Feature&)>& sets, std::vector<Round> rounds) const;

private:
    const Brief& m_brief;
    const Run& m_run;
    CellGrid m_grid;
    Counts m_counts;
};

} // namespace assay
