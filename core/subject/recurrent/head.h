#pragma once

#include "subject/recurrent/cellstack.h"
#include "subject/recurrent/reading.h"

namespace assay {

/// Dense layers that turn a sequence's states into scores.
class Head {
public:
    enum class Ending { None, Softmax, LogSoftmax };

    /// The reading must be one of `readings`.
    Head(const CellStack& stack, const std::vector<Dense>& layers, const WeightReading& reading, Ending ending);

    /// The poolings and activations that fit these weights, the usual ones first.
    static std::vector<WeightReading> readings(const CellStack& stack, const std::vector<Dense>& layers);
    /// A row for each of the states' rows.
    void score(const Steps& states, std::vector<float>& scores) const;

private:
    /// Some columns of the state vector.
    struct Part {
        std::size_t column;
        std::size_t units;
        bool atFirstStep;
    };

    static std::vector<Part> partsOf(const CellStack& stack, Pooling pooling);
    void pool(ConstRows steps, std::vector<float>& pooled) const;

    WeightReading m_reading;
    Ending m_ending;
    std::vector<Part> m_parts;
    std::vector<Affine> m_layers;
};

} // namespace assay
