#pragma once

#include "runtime/network.h"
#include "subject/recurrent/head.h"
#include "subject/recurrent/unroller.h"

namespace assay {

/// Recurrent layers and a head, run wholly by Assay.
class NativeModel : public Unroller, public Network {
public:
    NativeModel(CellStack stack, Head head, Message description);

    void unroll(std::span<const Series> frames, Unrolled& result) const override;
    /// Their states stay in the processor's cache.
    std::size_t batchSize() const override { return 24; }
    Message description() const override { return m_description; }

    std::vector<std::int64_t> inputShape() const override
    {
        return {-1, -1, static_cast<std::int64_t>(m_stack.inputWidth())};
    }
    std::vector<float> run(const Feed& feed) const override;

private:
    CellStack m_stack;
    Head m_head;
    Message m_description;
};

bool isBareWeights(const std::filesystem::path& file);
/// The ways to read a file of bare weights that agree with what is `given`. There is at least one.
std::vector<WeightReading> readingsOf(const std::filesystem::path& file, const WeightReading& given);
/// Refuses to guess between several readings.
std::unique_ptr<NativeModel> openBareWeights(const std::filesystem::path& file, const WeightReading& given);

} // namespace assay
