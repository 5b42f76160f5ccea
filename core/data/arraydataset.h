#pragma once

#include "data/dataset.h"

namespace assay {

/// Images, and perhaps labels, from IDX or NumPy files.
std::unique_ptr<Dataset> openArrays(const DataSource& source);

} // namespace assay
