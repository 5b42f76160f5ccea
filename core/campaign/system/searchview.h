#pragma once

#include "base/chart.h"
#include "campaign/browsing.h"
#include "search/regiontree.h"

namespace assay {

/// What the search for one requirement has found, as the window and the report show it. Tests that review removed are
/// left out. It keeps what it needs of the run.
class SearchView {
public:
    struct Measures {
        int calls = 0;
        int failures = 0;
        int cells = 0;
        int distinct = 0;
        /// With objectives, each scaled to the range that this search saw.
        std::optional<double> hypervolume;
        std::optional<double> spread;
    };

    /// A node of the tree, in the order in which it is read.
    struct Branch {
        int depth;
        std::string condition; ///< What it adds to its parent.
        int tests;
        int failed;
        /// For a leaf in which most tests fail: the requirement, narrowed to it.
        std::string sentence;
        Bounds bounds;
        std::vector<int> members;
    };

    struct CloudPoint {
        std::array<double, 3> objectives;
        bool failed;
        bool onFront;
        int test;
    };

    /// The run is a system's, and not one on recorded traces.
    SearchView(std::shared_ptr<const OpenRun> run, int position);

    const OpenRun& run() const { return *m_run; }
    int position() const { return m_position; }
    const Measures& measures() const { return m_measures; }
    const std::vector<Branch>& branches() const { return m_branches; }
    std::vector<std::string> coordinateNames() const;
    /// The two that tell failures from passes best.
    std::pair<int, int> tellingCoordinates() const { return m_telling; }

    /// The first two objectives with their Pareto front; without two, each test's margin.
    Chart front() const;
    /// Empty without three objectives.
    std::vector<CloudPoint> cloud() const;
    /// Over the subject's calls: the lowest margin, the failing cells, and with objectives the hypervolume.
    std::vector<Chart> progress() const;
    /// With the confirmed boxes, or else the tree's critical leaves.
    Chart inputs(int across, int up) const;

private:
    const Test& testAt(int position) const { return (*m_run->tests)[position]; }
    Chart scatter(const std::function<std::pair<double, double>(const Test&)>& placeOf) const;
    void measure();
    void addBranches(const RegionNode& node, const Bounds& parent, int depth);
    void findTellingCoordinates();

    std::shared_ptr<const OpenRun> m_run;
    int m_position;
    Requirement m_requirement;
    Domain m_domain;
    /// The judged tests' positions, and for each its unit, the calls so far and its scaled objectives.
    std::vector<int> m_tests;
    std::vector<Unit> m_units;
    std::vector<int> m_calls;
    std::vector<std::vector<double>> m_scores;
    std::vector<int> m_front;
    Measures m_measures;
    std::vector<Branch> m_branches;
    std::pair<int, int> m_telling;
};

/// Whether a run has a search to show.
bool isSearch(const Run& run);

} // namespace assay
