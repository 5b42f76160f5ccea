#pragma once

#include "base/floatarray.h"
#include "search/domain.h"

namespace assay {

/// A row for each unit: its coordinates, with a column for each category of a parameter.
FloatArray featuresOf(const Domain& domain, std::span<const Unit> units);
/// The coordinate that each of those columns comes from.
std::vector<Coordinate> featureSources(const Domain& domain);

} // namespace assay
