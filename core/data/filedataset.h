#pragma once

#include "data/dataset.h"

namespace assay {

/// The images below a folder. Each is labelled with the name of the folder at the top that holds it.
std::unique_ptr<Dataset> openImageFolder(const std::filesystem::path& folder);
/// A CSV with a row an image: its file, relative to the CSV, and any attributes.
std::unique_ptr<Dataset> openImageTable(const DataSource& source);

} // namespace assay
