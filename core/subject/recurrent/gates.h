#pragma once

#include "base/recurrent.h"
#include "stats/kernels.h"

namespace assay {

/// One step of a cell for some inputs, after its products with the weights.
struct GateStep {
    Cell cell;
    std::size_t units;
    ConstRows gates;
    /// For a GRU, the products with the state, which `gates` then lacks. Their third part is already reset if the cell
    /// resets first.
    ConstRows fromState;
    /// The state before the step, and where the one after it goes. An LSTM's c lies `memoryOffset` after its h.
    ConstRows before;
    Rows after;
    std::size_t memoryOffset;
};

void advance(const GateStep& step);
/// For a GRU that resets first: writes the state times its reset gate to `after`.
void reset(const GateStep& step);

} // namespace assay
