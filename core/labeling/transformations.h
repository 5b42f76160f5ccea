#pragma once

#include "base/random.h"
#include "data/stimulus.h"

namespace assay {

/// A change that should leave an input's class as it is, and how far it may go.
struct Transformation {
    std::string name;
    double low;
    double high;
    /// The amount that changes nothing.
    double neutral;
    /// What assay.toml may ask for.
    double lowest;
    double highest;
};

using Transformations = std::vector<Transformation>;

/// Rotation in degrees and zoom; speed, pitch in semitones and noise; speed and noise; or typos.
Transformations usualTransformations(Medium medium);
/// Amounts within `reach` of the way from neutral to each limit.
std::vector<double> drawAmounts(const Transformations& transformations, double reach, Random& random);
/// The amounts are in the order of `usualTransformations`. An image and a clip keep their size.
Stimulus transformed(const Stimulus& input, std::span<const double> amounts, Random noise);
/// Such as "rotation 12.5, zoom 0.8".
std::string amountsText(Medium medium, std::span<const double> amounts);

} // namespace assay
