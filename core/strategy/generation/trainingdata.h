#pragma once

#include "labeling/datapool.h"
#include "neural/samples.h"
#include "store/project.h"

namespace assay {

/// Images in memory, with what is known of each.
struct Examples {
    neural::Pixels pixels;
    std::vector<Facts> facts;

    /// As `Kinds(facts)` gives them.
    std::vector<Values> rows() const;
};

/// A project's training data, split in two. No network sees a held-out image, or any variant of one.
struct TrainingData {
    /// Refuses data that is too scarce or too large to train on.
    /// Images that cannot be read are left out, and the job is told of them.
    TrainingData(const Project& project, int threads, const Job& job);

    Examples load(const Items& items, const Labelers& labelers, int threads, const Job& job) const;

    DataPool pool;
    /// Both are shuffled.
    Items fitted;
    Items heldOut;
};

} // namespace assay
