#pragma once

#include "labeling/datapool.h"
#include "strategy/strategy.h"

namespace assay {

/// An item as it is, which a run refers to and does not store.
Proposal proposalOf(const DataPool& pool, std::size_t item, const Labels& labels);

/// The items of the project's testing data that meet each precondition, in an order that the seed shuffles.
Plan planDataset(const Brief& brief, Run& run);

} // namespace assay
