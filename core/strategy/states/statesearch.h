#pragma once

#include "strategy/strategy.h"

namespace assay {

/// Transforms the test data, and tests the copies that add most to the coverage of the model's state machine. A test's
/// point is its source's number, its noise's number, and the amounts.
Plan planStateSearch(const Brief& brief, Run& run);
/// For a test of such a run: its source, and what was done to that.
std::optional<Message> originOfTransformed(const Run& run, const Test& test, Medium medium);

} // namespace assay
