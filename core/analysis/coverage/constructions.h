#pragma once

#include "analysis/coverage/cells.h"

namespace assay {

/// Rows that hold all pairs of values, from algebra that a search does not find its way to. There are none unless the
/// cells are pairs, and that takes at most `most` rows.
std::vector<Values> pairwiseConstruction(const Cells& cells, std::size_t most);

} // namespace assay
