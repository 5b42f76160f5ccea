#pragma once

#include "base/chart.h"
#include "store/statestudy.h"

namespace assay {

/// Goodness, Purity, Richness and Scale against the number of states.
std::vector<Chart> sizeCharts(const StateStudy& study);
Chart rocChart(const HeldOutScores& scores);

/// Such as "12 states by k-means, weighted to the ends".
Message summaryOf(const StateMachine& machine);
Message describe(Abstraction abstraction);
/// What the Kolmogorov-Smirnov test says of a criterion, against the accuracy on all copies.
Message findingOf(const Relevance& relevance, double accuracy);

} // namespace assay
