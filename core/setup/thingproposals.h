#pragma once

#include "store/project.h"

namespace assay {

/// For data with boxes: an entity for each of the commonest categories, and the features of their size and place.
struct ThingProposals {
    std::vector<Entity> entities;
    /// Their entities count from 1, after that of the whole input.
    std::vector<Feature> features;
};

ThingProposals proposeThings(const Project& project);

} // namespace assay
