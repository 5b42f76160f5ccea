#pragma once

#include "campaign/runner.h"

namespace assay {

struct ExperimentOptions {
    /// Its seed is the first of `seeds`.
    RunOptions run;
    std::vector<std::string> strategies;
    int seeds = 10;
    /// How many even draws to simulate for CID's reference set.
    int referenceDraws = 0;
    /// What one simulation of the real system takes, for the estimated time; the measured time if it is not given.
    std::optional<double> simulationSeconds;
};

/// One measure of one strategy, over the seeds.
struct Measure {
    std::string name;
    std::vector<double> values;
    /// Against the first strategy: the Mann-Whitney test, and the chance that this one's value is the higher.
    std::optional<double> pValue;
    std::optional<double> chanceHigher;

    double mean() const;
};

struct StrategyResult {
    std::string strategy;
    int falsified = 0;
    /// Simulations to the first failure, over the seeds that found one.
    std::optional<double> meanSimulations;
    std::optional<double> medianSimulations;
    /// The first is those simulations again, with the budget for a seed that found none.
    std::vector<Measure> measures;
};

struct RequirementExperiment {
    std::string id;
    /// Of the reference draws: the share that fails, and the cells that those hold.
    std::optional<double> failingShare;
    std::optional<int> failingCells;
    std::vector<StrategyResult> strategies;
};

/// Searches for each requirement alone, with each strategy and seed and with nothing inherited. It stores no run.
std::vector<RequirementExperiment> runExperiment(const Project& project, const ExperimentOptions& options,
                                                 const Job& job);

} // namespace assay
