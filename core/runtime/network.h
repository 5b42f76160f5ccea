#pragma once

#include "base/recurrent.h"
#include "runtime/workersettings.h"

#include <filesystem>
#include <functional>
#include <memory>

namespace assay {

/// A user's model file, ready to run. Any thread may call it.
class Network {
public:
    virtual ~Network() = default;

    /// With -1 for a free extent. Empty if the file does not say.
    virtual std::vector<std::int64_t> inputShape() const = 0;
    /// How many numbers it gives for an input; 0 if the file does not say.
    virtual std::size_t outputCount() const { return 0; }
    /// The model's outputs side by side, a row an input. Throws an Error if the model fails.
    virtual std::vector<float> run(const Feed& feed) const = 0;
    /// Runs it, and watches its recurrent layers. Throws an Error on one that Assay cannot follow.
    virtual Insight inspect(const Feed& feed, bool /*withWeights*/) const
    {
        return {.outputs = FloatArray::listOf(run(feed))};
    }
};

std::unique_ptr<Network> openOnnx(const std::filesystem::path& file, const std::string& device);
/// Texts' tokens to their scores and states.
using ClassifyTokens = std::function<Insight(std::span<const std::vector<int>>)>;

/// A model's file in `assay-model`.
std::unique_ptr<Network> openServedNetwork(WorkerSettings workers);
ClassifyTokens openServedClassifier(WorkerSettings workers);
/// A program that speaks the worker protocol.
std::unique_ptr<Network> openProgram(WorkerSettings workers);
/// The same for texts. The flag asks it for its states.
std::function<Insight(std::span<const std::string>, bool)> openTextProgram(WorkerSettings workers);

} // namespace assay
