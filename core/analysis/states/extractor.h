#pragma once

#include "analysis/states/sample.h"
#include "analysis/states/settings.h"

namespace assay {

/// Makes state machines from a model and its training data. Both must outlive it. It clusters a sample, and then counts
/// all the data in a stream.
class Extractor {
public:
    Extractor(const RecurrentModel& model, const Inputs& inputs, const StateSettings& settings, Effort effort);

    StateMachine extract();
    /// Both kinds of k-means, for a range of sizes.
    const std::vector<SizeTrial>& sizeTrials();
    std::vector<CloudPoint> cloudOf(const StateMachine& machine) const;

private:
    Regions clusters(Abstraction abstraction, int count) const;
    Regions grid(Abstraction abstraction) const;
    SizeTrial bestTrial();

    const RecurrentModel& m_model;
    const Inputs& m_inputs;
    StateSettings m_settings;
    Effort m_effort;
    StateSample m_sample;
    std::vector<SizeTrial> m_trials;
};

} // namespace assay
