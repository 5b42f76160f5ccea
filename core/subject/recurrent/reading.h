#pragma once

#include <optional>
#include <string>

namespace assay {

/// What a head reads of the states. `Last` is the top layer's h at the last step, and `Final` each direction's h at its
/// own end; they differ only in a reverse direction. `FinalWithCell` adds an LSTM's c, and `AllFinal` the lower layers.
enum class Pooling { Last, Final, Mean, Max, FinalWithCell, AllFinal };
enum class Activation { Tanh, Relu, Sigmoid, None };

/// What a file of bare weights does not tell.
struct WeightReading {
    std::optional<Pooling> pooling;
    /// Of a simple RNN, and between dense layers.
    std::optional<Activation> cellActivation;
    std::optional<Activation> headActivation;

    /// As lines of assay.toml would say it, on one line.
    std::string text() const;
    bool operator==(const WeightReading&) const = default;
};

} // namespace assay
