#pragma once

#include "analysis/states/stream.h"
#include "labeling/datapool.h"
#include "store/project.h"

namespace assay {

/// The project's subject. Where bare weights can be read in several ways, it has the one that fits the labelled data
/// best, if any fits well.
SubjectSettings settledSubject(const Project& project);
std::unique_ptr<Subject> openSubject(const Project& project, const ImageShape& shape, const std::string& device);

/// Those items of a pool.
Inputs inputsOf(std::shared_ptr<const DataPool> pool, Items items);
/// The originals that have a class, in a random order that is always the same.
Items labelledItems(const DataPool& pool);

} // namespace assay
