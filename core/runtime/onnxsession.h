#pragma once

#include <onnxruntime/core/session/onnxruntime_cxx_api.h>

#include <filesystem>

/// For runtime/ alone: it includes ONNX Runtime.
namespace assay {

/// From the bytes if there are any, and else from the file.
Ort::Session openSession(const std::filesystem::path& file, const std::string& device = "cpu",
                         std::string_view bytes = {});
std::vector<const char*> pointersTo(const std::vector<std::string>& names);

} // namespace assay
