#pragma once

#include "base/floatarray.h"

#include <memory>

namespace assay {

/// Regression with a Matérn 3/2 kernel that has a length for each column. Inputs have a row each, and columns of about
/// unit range.
class GaussianProcess {
public:
    /// The logarithms of the lengths, then of the noise's share of the variance.
    using Tuning = std::vector<double>;

    struct Prediction {
        std::vector<float> means;
        std::vector<float> deviations;
    };

    /// Raises the marginal likelihood by some steps, from `start` if that is not empty.
    static Tuning tuned(const FloatArray& inputs, std::span<const double> targets, Tuning start, int steps);

    GaussianProcess(const FloatArray& inputs, std::span<const double> targets, const Tuning& tuning);

    /// The deviations cost as much as a mean for each row that it has learned.
    Prediction predict(const FloatArray& inputs, bool withDeviations) const;

private:
    struct Fit;
    std::shared_ptr<const Fit> m_fit;
};

} // namespace assay
