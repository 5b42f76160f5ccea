#pragma once

#include "campaign/results.h"

namespace assay {

/// A run with all of its tests in memory, for looking through them.
struct OpenRun {
    Results results;
    Glossary glossary;
    Review review;
    std::shared_ptr<const std::vector<Test>> tests;

    const Run& run() const { return results.run; }
};

/// The newest, if no id is given.
OpenRun openRun(const Project& project, std::optional<int> id, const Job& job);
/// With other decisions, and the verdicts that follow from them.
OpenRun rescored(OpenRun run, Review review);

/// The position of a requirement's valid test with the lowest margin, if it has any.
std::optional<int> worstTestOf(const OpenRun& run, int requirement);

/// A way to divide tests, such as by status or by one feature's terms. A test's value is its number in it, or -1.
struct Facet {
    enum class Kind { Requirement, Status, Decision, Output, Term, Group };

    Kind kind;
    int feature = 0;

    auto operator<=>(const Facet&) const = default;
};

struct TestQuery {
    enum class Order { WorstFirst, ClosestFirst, Similar, Status, Output, AsRun };

    /// A test must have one of the chosen values of each facet that has any.
    std::map<Facet, std::vector<int>> chosen;
    double highestMargin = INFINITY;
    /// If there are any, it must also be at one of these positions, which are in order.
    std::vector<int> among;
    Order order = Order::WorstFirst;
};

struct QueryResult {
    /// Positions in the run's tests. An input that several requirements tested is here once, by its first test.
    std::vector<int> tests;
    /// The other tests of such an input, by that position.
    std::multimap<int, int> twins;
    /// How many of the glossary's features, from the first on, tell groups apart.
    std::size_t groupedFeatures = 0;
    /// For each facet and value: how many tests there would be with that value alone chosen of the facet.
    std::map<Facet, std::map<int, int>> counts;
};

/// Failures with one true class, one output and the same terms form a group, whose value is its first test's position.
/// Features are left out of that, from the last on, while groups would be tiny. A Decision facet's value is 0 for
/// none, or else one more than the decision's kind.
QueryResult queryTests(const OpenRun& run, const TestQuery& query);

} // namespace assay
