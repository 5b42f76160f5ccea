#pragma once

#include "campaign/system/tracejudge.h"
#include "search/searcher.h"

namespace assay {

/// A scenario that is judged before any search begins.
struct Heirloom {
    std::size_t space;
    Point point;
    /// The requirement that it was made for, whose budget it counts against; -1 for none of this run's.
    int owner = -1;
    /// A replayed one is simulated if need be, and judged for its owner alone. Any other comes from the cache.
    bool replayed = false;
    bool borrowed = false;
};

struct SearchPlan {
    const Project& project;
    std::span<const Requirement> requirements;
    /// For each of those, the position of its space.
    std::vector<std::size_t> spaces;
    const SearchMethod& method;
    int budget;
    std::uint64_t seed;
    Goal goal;
    int batch;
    int threads;
    std::vector<Heirloom> heirlooms;
    /// For filling gaps, in the first requirement's space.
    std::vector<Point> planned;
    /// Gets the tests of each simulation, in order and numbered.
    std::function<void(std::span<const Test>)> store;
    /// Whether a failure settles its requirement, as one that review has set aside does not.
    std::function<bool(const Test&)> settles = [](const Test&) { return true; };
};

struct SearchOutcome {
    /// For each requirement.
    std::vector<bool> finished;
    std::vector<bool> stoppedAtFailure;
    int simulations = 0;
    double simulationSeconds = 0;
    double strategySeconds = 0;
};

/// Searches for all requirements in turn, until each has used its budget or reached the goal, or the job is stopped.
/// With an adaptive method, each trace is judged against every requirement whose precondition it meets. The tests do
/// not depend on the number of threads.
SearchOutcome runSearch(const SearchPlan& plan, Lab& lab, const Job& job);
/// One that `searchMethods` has.
const SearchMethod& searchMethod(const std::string& name);

} // namespace assay
