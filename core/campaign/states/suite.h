#pragma once

#include "store/run.h"
#include "strategy/states/studiedmodel.h"

namespace assay {

/// Inputs to lead through a machine, and what users know them by.
struct Suite {
    std::string name;
    Inputs inputs;
    std::function<std::string(std::size_t)> nameOf;
    /// For a run: the positions of each input's tests.
    std::vector<std::vector<int>> tests;
};

/// The data at that path, or else the project's test data. Its labels play no part.
Suite suiteOfData(const Project& project, const std::filesystem::path& path);
/// Each input of a valid test that review has not removed, once. The project must outlive it.
Suite suiteOfRun(const Project& project, const Run& run);

/// What one input does in a machine.
struct Passage {
    Path path;
    std::vector<Target> targets;
    std::optional<Risk> risk;
};

/// Shows each input's passage in order, and gives the suite's coverage.
Attainments coverSuite(const Project& project, const std::shared_ptr<const StateStudy>& study, const Suite& suite,
                       const Effort& effort, const std::function<void(std::size_t, Passage&)>& visit = {});

struct RankedInput {
    std::size_t position;
    int label;
    Risk risk;
};

/// Riskiest first. The study must have a predictor.
std::vector<RankedInput> rankByRisk(const Project& project, const std::shared_ptr<const StateStudy>& study,
                                    const Suite& suite, const Effort& effort);

std::string riskCsv(const std::vector<RankedInput>& ranked, const Suite& suite, const StateStudy& study,
                    const std::vector<std::string>& classes);

} // namespace assay
