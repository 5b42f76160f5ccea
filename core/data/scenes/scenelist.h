#pragma once

#include "data/scenes/scene.h"

#include <filesystem>

namespace assay {

/// An image that an annotation file names, and what it says of it.
struct ListedScene {
    std::string file;
    std::string label;
    Scene scene;
};

/// Whether it is scene graphs as JSON or as S3C's triples, COCO's JSON, Pascal VOC's XML files or YOLO's labels.
bool isSceneList(const std::filesystem::path& path);
std::vector<ListedScene> readSceneList(const std::filesystem::path& path);

} // namespace assay
