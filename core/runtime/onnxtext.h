#pragma once

#include "base/recurrent.h"

#include <filesystem>
#include <functional>

namespace assay {

/// A text classifier as Hugging Face exports it, from texts' tokens to their scores. Where it has outputs of inputs x
/// tokens x width, their first tokens are its states. Any thread may call it.
std::function<Insight(std::span<const std::vector<int>>)> openOnnxClassifier(const std::filesystem::path& file);

} // namespace assay
