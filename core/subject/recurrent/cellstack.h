#pragma once

#include "base/recurrent.h"
#include "subject/recurrent/steps.h"

namespace assay {

/// Recurrent layers, each reading the one before, run natively. A layer's part of the state vector is h for each
/// direction, and then c for each direction of an LSTM. Any thread may call it.
class CellStack {
public:
    /// Where one direction of one layer lies in the state vector.
    struct Place {
        int layer;
        bool reverse;
        std::size_t units;
        std::size_t hidden;
        /// From h to c. It is 0 but for an LSTM.
        std::size_t memoryOffset;
    };

    /// Throws an Error if the weights' shapes do not fit together.
    explicit CellStack(const std::vector<RecurrentLayer>& layers);

    std::size_t inputWidth() const { return m_passes.front().fromInput.inputs(); }
    std::size_t stateWidth() const { return m_stateWidth; }
    std::vector<Place> places() const;
    std::vector<Place> topPlaces() const;
    /// Such as "LSTM 2x64, GRU 32".
    const std::string& text() const { return m_text; }

    /// Fills `stateWidth` columns of the states, from `column` on.
    void run(const Steps& input, Steps& states, std::size_t column) const;

private:
    struct PackedPass {
        Cell cell;
        Place place;
        /// Where its input lies among the states, unless it is in the first layer.
        std::size_t inputColumn;
        Affine fromInput;
        Affine fromState;
        /// The third gate's weights, for a GRU that resets first.
        Affine fromReset;
        /// h, and c at its offset.
        std::vector<float> firstState;
    };
    struct Scratch;

    static PackedPass packed(const Pass& pass, Cell cell, const Place& place, std::size_t inputColumn);
    static void step(const PackedPass& pass, ConstRows input, ConstRows before, Rows after, Scratch& scratch);

    std::vector<PackedPass> m_passes;
    std::size_t m_stateWidth = 0;
    std::string m_text;
};

} // namespace assay
