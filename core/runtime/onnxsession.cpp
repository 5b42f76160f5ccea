#include "runtime/onnxsession.h"

#include "base/diagnostic.h"
#include "data/files.h"

#include <ranges>

namespace assay {

namespace {

void useCuda(Ort::SessionOptions& options)
{
    try {
        Ort::CUDAProviderOptions cuda;
        // TensorFloat-32 would not be the subject's own precision.
        cuda.Update({{"use_tf32", "0"}});
        options.AppendExecutionProvider_CUDA_V2(*cuda);
    } catch (const Ort::Exception& exception) {
        fail({}, "ONNX Runtime cannot use the GPU; ASSAY_CUDA=1 ./assay installs a build that can: %1",
             exception.what());
    }
}

} // namespace

Ort::Session openSession(const std::filesystem::path& file, const std::string& device, std::string_view bytes)
{
    static const Ort::Env environment(ORT_LOGGING_LEVEL_FATAL);
    requireFile(file);
    Ort::SessionOptions options;
    options.SetIntraOpNumThreads(1); // The loop's workers already fill the cores.
    options.AddConfigEntry("session.model_external_initializers_file_folder_path",
                           absolute(file).parent_path().c_str());
    if (device == "cuda")
        useCuda(options);
    try {
        return bytes.empty() ? Ort::Session(environment, file.c_str(), options)
                             : Ort::Session(environment, bytes.data(), bytes.size(), options);
    } catch (const Ort::Exception& exception) {
        fail({file}, "this is not an ONNX model, or it is damaged: %1", exception.what());
    }
}

std::vector<const char*> pointersTo(const std::vector<std::string>& names)
{
    return {std::from_range, names | std::views::transform(&std::string::c_str)};
}

} // namespace assay
