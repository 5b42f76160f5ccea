#pragma once

#include "data/scenes/scenelist.h"

namespace assay {

/// Whether the folder is, or holds, one called "images" that has a twin called "labels".
bool hasYoloLabels(const std::filesystem::path& folder);
/// An image without a file of labels shows nothing, as YOLO has it.
std::vector<ListedScene> readYoloLabels(const std::filesystem::path& folder);

} // namespace assay
