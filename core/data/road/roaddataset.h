#pragma once

#include "base/job.h"
#include "data/dataset.h"

namespace assay {

/// Frames of the road renderer with their scene graphs, each made when it is asked for.
std::unique_ptr<Dataset> openRoad(const Rendering& rendering);

/// Writes them into a new folder: frames/, scenes.jsonl, and the expert's controls.csv.
void writeRoad(const Rendering& rendering, const std::filesystem::path& folder, int threads, const Job& job);

} // namespace assay
