#pragma once

#include "labeling/datapool.h"
#include "labeling/selection.h"
#include "strategy/strategy.h"

namespace assay {

/// An item as it is, which a run refers to and does not store.
/// With `repeats`, other tests may be of the same item.
Proposal proposalOf(const DataPool& pool, std::size_t item, const Labels& labels, bool repeats = false);

struct DataChoice {
    std::shared_ptr<const DataPool> pool;
    /// One for each requirement. For "detect it", an item is there once for each thing to detect.
    std::vector<Selection> selections;
};

/// Selects from the project's testing data, and records that in the run. It takes the run's number of tests, or `most`.
DataChoice chooseData(const Brief& brief, Run& run, const std::vector<Requirement>& requirements,
                      std::optional<int> most = {});

/// The items as they are.
std::unique_ptr<Strategy> unchanged(std::shared_ptr<const DataPool> pool, Selection selection);

/// The items of the project's testing data that meet each precondition, in an order that the seed shuffles.
Plan planDataset(const Brief& brief, Run& run);

} // namespace assay
