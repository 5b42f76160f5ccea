#pragma once

#include "analysis/states/machine.h"
#include "analysis/states/stream.h"

namespace assay {

/// A bounded random sample of a model's state vectors, z-scored by its own mean and deviation.
struct StateSample {
    /// It has no centres.
    Regions scaling;
    /// Each step of each input is as likely as any other to be here. They are in random order.
    std::vector<float> vectors;
    /// Final vectors, with the label that the model gave.
    std::vector<float> finals;
    std::vector<int> labels;

    std::size_t width() const { return scaling.mean.size(); }
    /// Final vectors and others by turns.
    std::vector<float> halfFinals() const;
};

/// Enough for so many states.
StateSample sampleStates(const RecurrentModel& model, const Inputs& inputs, std::size_t states, const Effort& effort);

} // namespace assay
