#pragma once

#include "data/image.h"
#include "data/road/scenario.h"

namespace assay {

/// Raise it when a change alters any frame or graph, so that weights and runs know.
inline constexpr int roadVersion = 1;
inline constexpr ImageShape usualRoadShape{.width = 128, .height = 64, .channels = 3};

Image renderRoad(const RoadScenario& scenario, const ImageShape& shape);

} // namespace assay
