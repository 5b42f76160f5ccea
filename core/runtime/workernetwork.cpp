#include "data/files.h"
#include "runtime/network.h"
#include "runtime/worker.h"

namespace assay {
namespace {

class WorkerNetwork : public Network {
public:
    explicit WorkerNetwork(WorkerSettings settings) : m_workers(std::move(settings)) {}

    std::vector<std::int64_t> inputShape() const override { return {}; }
    std::vector<float> run(const FloatArray& input) const override
    {
        return m_workers.call({.array = input}).array.values;
    }

private:
    mutable WorkerPool m_workers;
};

} // namespace

std::unique_ptr<Network> openTorchScript(const std::filesystem::path& file, const std::string& device,
                                         double timeoutSeconds)
{
    requireFile(file);
    return std::make_unique<WorkerNetwork>(
        WorkerSettings{.command = {programFolder() / "assay-torchscript", file, device},
                       .timeoutSeconds = timeoutSeconds,
                       .own = true});
}

std::unique_ptr<Network> openProgram(const std::vector<std::string>& command, const std::filesystem::path& folder,
                                     double timeoutSeconds)
{
    return std::make_unique<WorkerNetwork>(
        WorkerSettings{.command = command, .folder = folder, .timeoutSeconds = timeoutSeconds});
}

} // namespace assay
