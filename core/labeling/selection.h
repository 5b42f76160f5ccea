#pragma once

#include "labeling/datapool.h"

namespace assay {

/// The items of a pool that are not known to miss a condition.
struct Selection {
    Items items;
    std::vector<Labels> labels;
    /// Whether the search stopped with such items left over.
    bool truncated = false;
};

struct SelectionRequest {
    std::vector<Condition> conditions;
    /// The items to look at, in order.
    Items order;
    /// A condition's search stops when so many items are confirmed to meet it.
    std::size_t wanted;
    /// Whether to keep the items that the labelers are unsure of.
    bool keepUnconfirmed = false;
};

/// A selection for each condition. An item is read and labelled once at most, and only if its given labels allow it.
std::vector<Selection> selectItems(const DataPool& pool, const SelectionRequest& request, const Labelers& labelers,
                                   int threads, const Job& job);

} // namespace assay
