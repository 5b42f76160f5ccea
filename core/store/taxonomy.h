#pragma once

#include "language/glossary.h"

#include <filesystem>

namespace assay {

/// The [taxonomy] table of assay.toml.
struct TaxonomySettings {
    /// WordNet's data.noun or its folder; or else a table of ids and their parents.
    std::filesystem::path wordnet;
    std::filesystem::path parents;
    /// A line for each class, with its id and perhaps its names. Without it, the classes' names are their ids.
    std::filesystem::path ids;
};

/// Adds the classes' ids and the groups above them. Classes that have only numbers get their names.
void addTaxonomy(OutputNames& outputs, const TaxonomySettings& settings);

} // namespace assay
