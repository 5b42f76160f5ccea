#include "data/files.h"
#include "runtime/worker.h"

namespace assay {
namespace {

class TorchScriptNetwork : public Network {
public:
    TorchScriptNetwork(std::vector<std::string> command, double timeoutSeconds)
        : m_workers(std::move(command), std::chrono::milliseconds(static_cast<long>(1000 * timeoutSeconds)))
    {
    }

    std::vector<std::int64_t> inputShape() const override { return {}; }
    std::vector<float> run(const FloatArray& input) const override { return m_workers.call(input).values; }

private:
    mutable WorkerPool m_workers;
};

} // namespace

std::unique_ptr<Network> openTorchScript(const std::filesystem::path& file, const std::string& device,
                                         double timeoutSeconds)
{
    requireFile(file);
    const std::filesystem::path worker = programFolder() / "assay-torchscript";
    return std::make_unique<TorchScriptNetwork>(std::vector<std::string>{worker, file, device}, timeoutSeconds);
}

} // namespace assay
