#pragma once

#include "data/dataset.h"
#include "labeling/labels.h"

namespace assay {

/// What the data set itself says of each item: its class, and its table's attributes. An empty cell is unknown; a
/// label or a cell that fits no term is an error.
std::vector<Labels> givenLabels(const Dataset& dataset, const Glossary& glossary, const Location& origin);
/// A column of values for each feature, from a table alone; nothing unless it has all of these features.
std::optional<std::vector<Values>> givenColumns(const TableReader& table, const Glossary& glossary,
                                                const std::vector<int>& features, int threads);

} // namespace assay
