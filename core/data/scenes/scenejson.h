#pragma once

#include "data/scenes/scenelist.h"

namespace assay {

/// COCO's instances, or graphs: one, a list, or one on each line. docs/scenes.md has their keys.
std::vector<ListedScene> readSceneJson(const std::filesystem::path& file);

/// On one line, as `readSceneJson` takes it.
std::string toJson(const ListedScene& listed);
Scene sceneFromJson(std::string_view text);

} // namespace assay
