#pragma once

#include "base/diagnostic.h"
#include "data/scenes/scenelist.h"

#include <array>

namespace assay {

/// From left, top, right and bottom in pixels. What lies outside the image is cut off.
Box boxIn(const std::array<double, 4>& corners, double width, double height, const Location& origin);

/// One image's file of Pascal VOC.
ListedScene readVoc(const std::filesystem::path& file);

} // namespace assay
