#pragma once

#include "labeling/datapool.h"
#include "store/project.h"

namespace assay {

/// A project's training data, split in two. No network sees a held-out image, or any variant of one.
struct TrainingData {
    /// Refuses data that is too scarce or too large to train on.
    explicit TrainingData(const Project& project);

    DataPool pool;
    /// Both are shuffled.
    Items fitted;
    Items heldOut;
};

} // namespace assay
