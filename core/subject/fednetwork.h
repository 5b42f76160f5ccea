#pragma once

#include "runtime/network.h"
#include "subject/framer.h"

namespace assay {

/// A network, and the order of axes in which it takes its input. Any thread may call it.
class FedNetwork {
public:
    /// Finds the order by trial, and refuses a network that takes none or does not give the named outputs.
    FedNetwork(std::unique_ptr<Network> network, const SubjectSettings& settings, const Framer& framer);

    std::size_t batchSize(std::size_t wanted) const { return m_fixedBatch > 0 ? m_fixedBatch : wanted; }
    /// The first of the frames that one call can take: all of one length, and no more than the batch size.
    std::span<const Series> firstBatch(std::span<const Series> frames, std::size_t most) const;
    /// Both take one batch, and may give more rows than it has inputs.
    std::vector<float> run(std::span<const Series> batch) const;
    Insight inspect(std::span<const Series> batch, bool withWeights) const;
    std::size_t rowsFor(std::span<const Series> batch) const { return std::max(m_fixedBatch, batch.size()); }
    std::size_t outputCount() const { return m_outputCount; }

private:
    struct Option {
        std::string axes;
        std::size_t fixedBatch;
    };

    std::vector<Option> options(const SubjectSettings& settings, const Series& blank) const;
    Feed feedOf(std::span<const Series> batch) const;

    std::unique_ptr<Network> m_network;
    int m_channels;
    std::size_t m_outputCount;
    /// N for the input, T for the step or row, X for the column and C for the channel. A word is one axis.
    std::string m_axes;
    std::size_t m_fixedBatch = 0;
};

} // namespace assay
