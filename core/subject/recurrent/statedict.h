#pragma once

#include "base/recurrent.h"

#include <filesystem>

namespace assay {

/// The layers in a file of bare weights. A simple RNN is taken to have tanh.
struct BareModel {
    std::vector<RecurrentLayer> layers;
    std::vector<Dense> head;
};

/// Reads a safetensors file with PyTorch's or Keras's names and layouts, and refuses one with any tensor that it cannot
/// place.
BareModel readBareModel(const std::filesystem::path& file);

} // namespace assay
