#pragma once

#include "runtime/worker.h"
#include "store/project.h"

namespace assay {

/// A pretrained generator in a process of its own. docs/generation.md has its packets. Any thread may call it, and
/// they take turns, as a second copy of such a model would not fit in memory. The project must outlive it.
class GeneratorWorker {
public:
    GeneratorWorker(const Project& project, std::string device, std::stop_token stop);

    int noiseSize();
    /// The precondition in the project's prompt. It is also the caption of each image that an adapter is tuned on.
    std::string promptFor(const Condition& precondition) const;
    /// The adapter may be empty.
    std::vector<Image> generate(const FloatArray& noise, const std::string& prompt,
                                const std::filesystem::path& adapter);
    /// Writes the adapter whole, or not at all.
    void tune(std::span<const Image> images, const std::string& caption, const std::filesystem::path& adapter,
              const Message& stage, const Job& job);

private:
    Packet call(nlohmann::json fields, FloatArray array = {});

    const Project& m_project;
    std::string m_device;
    std::stop_token m_stop;
    std::mutex m_mutex;
    WorkerPool m_process;
};

} // namespace assay
