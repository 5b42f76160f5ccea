#pragma once

#include "campaign/verdict.h"

namespace assay {

/// SVG of the pass rate with its interval, and a tick at the demanded rate.
std::string intervalPlot(const Tally& tally, const Interval& interval, std::optional<double> rate);
/// The margin of a test that has one, moved just below 0 if it fails at exactly 0.
double plottedMargin(const Test& test);
/// SVG of a histogram of margins, of which there is at least one. Its counts are on a logarithmic scale.
std::string marginPlot(const std::vector<double>& margins);

} // namespace assay
