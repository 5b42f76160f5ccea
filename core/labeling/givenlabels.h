#pragma once

#include "data/dataset.h"
#include "labeling/labels.h"

namespace assay {

/// What the data set itself says of each item: its class, its table's attributes and its scene. An empty cell is
/// unknown; a label or a cell that fits no term is an error.
std::vector<Labels> givenLabels(const Dataset& dataset, const Glossary& glossary, const DataSource& source);
/// A column of values for each feature, from a table alone; nothing unless it has all of these features.
std::optional<std::vector<Values>> givenColumns(const TableReader& table, const Glossary& glossary,
                                                const std::vector<int>& features, int threads);

/// What a correction calls the class, a feature and a value. Renaming a term changes none of them.
inline constexpr const char* correctedClass = "label";
std::string correctionKeyOf(const Feature& feature);
std::string correctionTermOf(const Feature& feature, Value value);

/// Sets the features of changes that are still unknown to no change at all.
void markUnchanged(Labels& labels, const Glossary& glossary);

} // namespace assay
