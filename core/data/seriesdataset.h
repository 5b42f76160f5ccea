#pragma once

#include "data/dataset.h"

namespace assay {

/// The columns that may say which series a row belongs to.
const std::vector<std::string>& seriesIdNames();
/// One CSV file with a row for each step of each series.
std::unique_ptr<Dataset> openSeriesTable(const Table& table, const DataSource& source);

} // namespace assay
