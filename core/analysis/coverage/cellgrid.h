#pragma once

#include "analysis/coverage/constraints.h"
#include "analysis/coverage/settings.h"
#include "language/glossary.h"

#include <algorithm>

namespace assay {

/// The cells of a glossary's k-projections, and which of them can occur.
class CellGrid {
public:
    /// A `k` beyond the number of features is refused.
    CellGrid(const Glossary& glossary, const CoverageSettings& settings, const Job& job);

    const std::vector<int>& features() const { return m_features; }
    const Cells& cells() const { return m_cells; }
    bool isFeasible(std::size_t cell) const { return m_feasible[cell]; }
    std::size_t feasibleCount() const { return std::ranges::count(m_feasible, true); }
    Constraints constraints() const { return {m_cells.sizes(), m_possible}; }
    /// How many inputs each cell still lacks.
    Counts needsOf(const Counts& counts) const;
    std::size_t coveredBy(const Counts& counts) const;

private:
    std::vector<int> m_features;
    Cells m_cells;
    Condition m_possible;
    std::uint32_t m_quota;
    std::vector<bool> m_feasible;
};

/// The positions of the named features, or of all.
std::vector<int> featuresNamed(const Glossary& glossary, const std::vector<std::string>& names);
/// That the known values hold, and on one and the same thing where there are many.
Condition conditionOf(const Values& values, const Glossary& glossary);
Condition conditionOf(int feature, int value, const Glossary& glossary);
/// The values that an input of a system can give the feature.
ValueSet reachableValues(const Feature& feature, const Input& input);

} // namespace assay
