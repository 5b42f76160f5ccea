#pragma once

#include "analysis/coverage/cellgrid.h"
#include "base/chart.h"
#include "store/observations.h"

namespace assay {

/// How a suite covers a glossary's cells.
class CoverageView {
public:
    /// What lies in one cell.
    struct Tile {
        std::size_t cell;
        bool feasible;
        /// All inputs, those that gap filling started from, those that have a verdict, and those that failed.
        std::uint32_t inputs, before, judged, failed;
    };

    /// Two features against each other, with any others of the projection held at a value.
    struct Slice {
        int down;
        int across;
        /// The other features' values; the rest are unknown.
        Values held;
    };

    CoverageView(Glossary glossary, Observations observations, const CoverageSettings& settings, int threads,
                 const Job& job);

    const Glossary& glossary() const { return m_glossary; }
    const Observations& observations() const { return m_observations; }
    const CoverageSettings& settings() const { return m_settings; }
    const CellGrid& grid() const { return m_grid; }

    std::size_t covered() const { return m_grid.coveredBy(m_counts); }
    std::optional<std::size_t> coveredBefore() const;
    /// The feasible cells that lack their quota.
    std::vector<std::size_t> missing() const;
    /// As SNL.
    std::string phraseOf(std::size_t cell) const;
    Tile tileOf(std::size_t cell) const;
    /// Row by row. With k = 1 there is one row, and `down` is -1.
    std::vector<std::vector<Tile>> tilesOf(const Slice& slice) const;
    /// The positions in the run of the tests in a cell.
    std::vector<int> testsIn(std::size_t cell) const;
    /// The share of the feasible cells that the first so many inputs cover.
    Chart growth(int threads) const;

private:
    Glossary m_glossary;
    Observations m_observations;
    CoverageSettings m_settings;
    CellGrid m_grid;
    Counts m_counts;
    Counts m_before;
    Counts m_judged;
    Counts m_failed;
};

/// The inputs of a part of a suite, by what became of them.
struct Outcomes {
    std::size_t inputs = 0;
    std::size_t failed = 0;
    std::size_t disputed = 0;

    /// Among those with a verdict.
    std::optional<double> passRate() const;
};

Outcomes outcomesOf(const Observations& observations, std::size_t first, std::size_t last);
/// A line or two on how much is covered, before and after if gaps were filled.
std::vector<Message> summaryOf(const CoverageView& view);
/// Those of the run if it filled gaps, or else the project's. With too few features, k is their number.
CoverageSettings coverageSettingsFor(const Project& project, const Run* run);

} // namespace assay
