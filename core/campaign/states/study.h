#pragma once

#include "store/statestudy.h"

namespace assay {

struct StudyOptions {
    /// What they leave open comes from assay.toml.
    std::optional<Abstraction> abstraction;
    std::optional<int> count;
    std::optional<double> exponent;
    /// The machine alone: no range of sizes, cloud, criteria or predictor.
    bool quick = false;
    int threads = 1;
};

/// Checks the wiring, extracts the machine, tries it on transformed test data, and saves it all.
StateStudy studyStates(const Project& project, const StudyOptions& options, const Job& job);

/// What must be said wherever the study is shown: that its data has changed since.
std::optional<Message> cautionFor(const StateStudy& study, const Project& project);

/// The model's states and scores for some inputs: `states`, padded with NaN, `lengths` and `scores`.
Weights unrolledArrays(const Project& project, const Inputs& inputs, const Effort& effort);

} // namespace assay
