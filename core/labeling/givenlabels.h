#pragma once

#include "data/dataset.h"
#include "labeling/labels.h"

namespace assay {

/// What the data set itself says of each item: its class, and its table's attributes. An empty cell is unknown; a
/// label or a cell that fits no term is an error.
std::vector<Labels> givenLabels(const Dataset& dataset, const Glossary& glossary, const Location& origin);

} // namespace assay
