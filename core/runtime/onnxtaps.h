#pragma once

#include "base/recurrent.h"

#include <filesystem>
#include <optional>
#include <set>

namespace assay {

/// An ONNX model with more outputs: what goes into and out of its recurrent nodes, and the weights after them. ONNX
/// Runtime works these out, so it does not matter how the exporter stored them.
class OnnxTaps {
public:
    /// Refuses a recurrent node that Assay cannot follow.
    explicit OnnxTaps(const std::filesystem::path& file);

    const std::string& model() const { return m_model; }
    std::vector<std::string> names(bool withWeights) const;
    /// From the values of `names`. It has no outputs.
    Insight insightFrom(const Weights& values) const;

    struct RecurrentNode {
        Cell cell;
        std::string direction;
        /// Names of outputs, which are empty where the node has no such input.
        std::string input, output, inputWeights, stateWeights, biases, firstHidden, firstMemory;
    };

    struct DenseNode {
        std::string weights, bias;
        bool outputsFirst;
    };

private:
    std::string m_model;
    std::vector<RecurrentNode> m_recurrent;
    std::vector<DenseNode> m_head;
};

/// The files beside an ONNX model that hold its weights, as PyTorch writes them by default.
std::set<std::string> externalFilesIn(const std::string& model);
/// Whether the graph has an RNN, GRU or LSTM node. A file that cannot be read has none.
bool hasRecurrentNode(const std::filesystem::path& file);

} // namespace assay
