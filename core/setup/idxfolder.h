#pragma once

#include "data/dataset.h"

namespace assay {

/// Finds what goes together where files are named as MNIST's are. An IDX file of images gets the labels beside it, and
/// a folder becomes its test set, with its training set if no other is given.
std::vector<DataSource> withIdxCompanions(std::vector<DataSource> given);

} // namespace assay
