#pragma once

#include "base/floatarray.h"

#include <filesystem>

namespace assay {

/// Parameters are stored as float16, and facts ("info.") as float32.
void writeWeights(const std::filesystem::path& path, const Weights& weights);
/// Assay's own.
Weights readWeights(const std::filesystem::path& path);

void writeSafetensors(const std::filesystem::path& path, const Weights& arrays); ///< As float32.
/// Any file of floats.
Weights readSafetensors(const std::filesystem::path& path);
Weights parseSafetensors(std::string_view bytes, const std::filesystem::path& path);

} // namespace assay
