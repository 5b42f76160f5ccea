#pragma once

#include "labeling/changes/changes.h"
#include "stats/statistics.h"
#include "store/review.h"

#include <array>

#include <unordered_map>

namespace assay {

/// From best to worst.
enum class Verdict { Holds, NotFalsified, Inconclusive, Violated };

/// One requirement's tests, counted.
struct Tally {
    int proposed = 0;
    int valid = 0;  ///< Passed or failed.
    int failed = 0; ///< With those that review accepted.
    int accepted = 0;
    int removed = 0; ///< By review.
    int disputed = 0;
    int errors = 0;
    int invalid = 0;
    std::array<int, 8> flaws{}; ///< The invalid ones, by their flaw.
    int invalidJudged = 0;
    int invalidFailed = 0;
    std::string firstError;
    int idle = 0; ///< The valid ones on which the requirement's trigger never held.
    /// The subject's calls that were made for this requirement: all, and those up to the first failure.
    int calls = 0;
    std::optional<int> firstFailure;

    /// The valid ones that count in no rate as they were exported for retraining, and those of them that failed.
    int exported = 0;
    int exportedFailed = 0;
    /// The rest by group, where they have one, and the pairs of tests that share a group.
    std::unordered_map<std::size_t, int> groups;
    double dependentPairs = 0;
    /// The failing change of least severity, if the tests are changed copies.
    std::optional<ChangeRecipe> mildest;

    void add(const Test& test, const Decision* decision);
    /// How many independent tests those of the rate are worth at least: Kish's effective size.
    double effectiveCount() const;
};

struct Ruling {
    Verdict verdict;
    Message reason;
    /// Of the share of valid tests that pass. A search says nothing of shares, and has none.
    std::optional<Interval> interval;
};

/// Applies the rules of docs/verdicts.md.
Ruling rule(const Tally& tally, const RunRequirement& requirement, const Run& run);

std::string nameOf(Verdict verdict);

} // namespace assay
