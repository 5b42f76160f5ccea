#pragma once

#include "analysis/states/machine.h"

#include <optional>

namespace assay {

/// The [states] table of assay.toml. What is left open is chosen by Goodness.
struct StateSettings {
    std::optional<Abstraction> abstraction;
    std::optional<int> count;
    double exponent = 10;
};

/// The quality that one machine has, or would have, on all the data.
struct SizeTrial {
    Abstraction abstraction = Abstraction::KMeans;
    int states = 0;
    Quality quality;
};

/// A state vector, on the three axes along which they vary most.
struct CloudPoint {
    std::vector<float> place;
    int state = 0;
};

} // namespace assay
