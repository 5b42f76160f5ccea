#pragma once

#include "campaign/verdict.h"
#include "store/project.h"

#include <set>

namespace assay {

struct RequirementResult {
    /// With review's decisions, and without.
    Tally tally;
    Ruling ruling;
    Ruling beforeReview;
    /// For generated tests: the share of all proposals that meet the precondition, and the mean Jensen-Shannon
    /// divergence of the valid ones from the training data, over the terms that the precondition leaves free.
    std::optional<double> match;
    std::optional<double> divergence;
};

/// A run with its verdicts. They are not stored, so that they follow review.
struct Results {
    Run run;
    std::vector<RequirementResult> requirements;
    /// What has changed in the project since the run.
    std::vector<std::string> changes;
    /// Each file that could not be read, with the reason.
    std::set<std::string> unreadable;

    Verdict worst() const;
    std::size_t count(Verdict verdict) const;
    /// Null if the run lacks the requirement, or tested it when it demanded something else.
    const RequirementResult* resultFor(const RunRequirement& now) const;
    /// What must be said wherever the run is shown: that it is partial or outdated, or lacks images.
    std::vector<Message> cautions() const;
};

/// Turns a run's tests, given one at a time, into results.
class Scorer {
public:
    /// Both must outlive it.
    Scorer(const Run& run, const Review& review);

    void add(const Test& test);
    std::vector<RequirementResult> results() const;

private:
    struct Counts {
        Tally reviewed;
        Tally raw;
        /// By feature and value, among the valid tests.
        std::vector<std::vector<double>> terms;
    };

    const Run& m_run;
    const Review& m_review;
    std::vector<Counts> m_counts;
};

/// Reads a run (the newest, if no id is given), and shows each of its tests to `visit`.
Results readResults(const Project& project, std::optional<int> id, const std::function<void(Test&)>& visit = {});

} // namespace assay
