#pragma once

#include "data/dataset.h"

namespace assay {

/// The items that the source's `labels` and `part` choose, in the groups that it describes.
std::unique_ptr<Dataset> openSubset(std::unique_ptr<Dataset> whole, const DataSource& source);

} // namespace assay
