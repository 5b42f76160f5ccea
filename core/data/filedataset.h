#pragma once

#include "data/dataset.h"

namespace assay {

/// Each folder directly inside it is a label.
std::unique_ptr<Dataset> openFolder(const std::filesystem::path& folder, Medium medium);
/// A CSV that lists files, with their labels and attributes; or one that holds series itself.
std::unique_ptr<Dataset> openTable(const DataSource& source);
/// The images that a list of scenes or boxes names. They need not be at hand.
std::unique_ptr<Dataset> openScenes(const DataSource& source);
std::optional<std::size_t> labelColumnOf(const Table& table, const DataSource& source);

} // namespace assay
