#pragma once

#include "data/dataset.h"
#include "setup/modelconfig.h"

#include <set>

namespace assay {

/// What a model's file and its data tell of a new project.
struct InputFacts {
    Medium medium = Medium::Images;
    /// Of the images that the model takes, or of the first clip or series.
    ImageShape shape;
    SoundSettings sound;
    /// 0 if the file does not say.
    std::size_t outputCount = 0;
    /// Empty if the files do not name them.
    std::vector<std::string> classes;
    std::set<std::string> labels;
    ModelConfig config;

    /// The [images] or [sound] table, if there is one.
    std::string settingsText() const;
};

InputFacts inspectInputs(const std::filesystem::path& model, std::vector<DataSource> data);

} // namespace assay
