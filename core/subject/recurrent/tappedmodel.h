#pragma once

#include "subject/fednetwork.h"
#include "subject/recurrent/cellstack.h"
#include "subject/recurrent/unroller.h"

namespace assay {

/// A model that its own runtime runs, whatever is around its recurrent layers. The states are those that a program
/// returns; or they are worked out from each recurrent call's real input, and checked against its real output.
class TappedModel : public Unroller {
public:
    /// `insight` has the weights.
    TappedModel(FedNetwork network, const Insight& insight, Location file);

    void unroll(std::span<const Series> frames, Unrolled& result) const override;
    std::size_t batchSize() const override { return m_batchSize; }
    Message description() const override;
    /// For a model that reorders the inputs of a batch.
    void runSingly() { m_batchSize = 1; }

private:
    void unrollBatch(std::span<const Series> batch, std::vector<Series>& states, std::vector<float>& scores) const;
    FloatArray statesFrom(const std::vector<RecurrentCall>& calls, std::int64_t rows) const;
    void requireSame(const Steps& states, std::size_t column, const FloatArray& expected) const;

    FedNetwork m_network;
    std::vector<CellStack> m_stacks;
    std::size_t m_width = 0;
    Location m_file;
    std::size_t m_batchSize = 48;
};

/// The largest difference, relative to the values where they are beyond 1. It is endless for NaN or unequal counts.
double differenceBetween(std::span<const float> first, std::span<const float> second);

} // namespace assay
