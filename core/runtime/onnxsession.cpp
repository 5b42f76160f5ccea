#include "runtime/onnxsession.h"

#include "base/diagnostic.h"
#include "data/files.h"

#include <ranges>

namespace assay {

Ort::Session openSession(const std::filesystem::path& file, std::string_view bytes)
{
    static const Ort::Env environment(ORT_LOGGING_LEVEL_FATAL);
    requireFile(file);
    Ort::SessionOptions options;
    options.SetIntraOpNumThreads(1); // The loop's workers already fill the cores.
    options.AddConfigEntry("session.model_external_initializers_file_folder_path",
                           absolute(file).parent_path().c_str());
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
