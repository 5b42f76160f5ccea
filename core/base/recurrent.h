#pragma once

#include "base/floatarray.h"

/// A recurrent network's weights, the same whichever file they came from.
namespace assay {

/// `GruResetFirst` applies its reset gate before the recurrent weights, as the first GRU did.
enum class Cell { Tanh, Relu, Gru, GruResetFirst, Lstm };

constexpr int gateCount(Cell cell)
{
    if (cell == Cell::Lstm)
        return 4;
    return cell == Cell::Tanh || cell == Cell::Relu ? 1 : 3;
}

/// The weights are outputs x inputs. The bias may be empty.
struct Dense {
    FloatArray weights;
    FloatArray bias;

    int outputs() const { return static_cast<int>(weights.shape.at(0)); }
    int inputs() const { return static_cast<int>(weights.shape.at(1)); }
};

/// One direction of a layer. The gates are in PyTorch's order: i f g o, or r z n.
struct Pass {
    bool reverse = false;
    Dense fromInput;
    Dense fromState;
    /// Empty for zeros.
    FloatArray firstHidden;
    FloatArray firstMemory;
};

struct RecurrentLayer {
    Cell cell = Cell::Tanh;
    std::vector<Pass> passes;

    int units() const { return passes.front().fromState.inputs(); }
    int outputs() const { return units() * static_cast<int>(passes.size()); }
    int stateWidth() const { return outputs() * (cell == Cell::Lstm ? 2 : 1); }
};

/// One use of a recurrent operator. Its input and output are inputs x steps x columns.
struct RecurrentCall {
    std::vector<RecurrentLayer> layers;
    FloatArray input;
    FloatArray output;
};

/// What a model's own runtime shows of one batch.
struct Insight {
    FloatArray outputs;
    std::vector<RecurrentCall> calls;
    /// The dense layers after the last call.
    std::vector<Dense> head;
    /// A program gives these in place of calls: inputs x steps x width.
    FloatArray states;
};

/// A model's input, with what its axes do not tell.
struct Feed {
    FloatArray array;
    std::int64_t rows = 0;
    std::int64_t steps = 0;
};

} // namespace assay
