#pragma once

#include "data/dataset.h"

namespace assay {

/// CSV or TSV with a header, JSON Lines, or lines with no header: `text;label`, text and label between tabs, or texts
/// alone.
std::unique_ptr<Dataset> openTexts(const DataSource& source);

} // namespace assay
