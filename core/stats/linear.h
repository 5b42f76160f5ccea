#pragma once

#include "stats/kernels.h"

/// Linear models that are fitted to rows of numbers. Matrices have a row for each output.
namespace assay {

struct LinearModel {
    std::vector<float> weights;
    std::vector<float> bias;

    Affine affine() const { return {weights, bias, weights.size() / bias.size()}; }
};

/// The directions in which the points vary most (PCA), as many as asked for and as there are.
LinearModel principalAxes(ConstRows points, std::size_t count);

/// Points in classes, gathered for linear discriminant analysis.
class ClassScatter {
public:
    ClassScatter(ConstRows points, std::span<const int> labels, std::size_t classes);
    ClassScatter operator+(ClassScatter other) const;

    /// The directions that part the classes best: at most one fewer than there are classes.
    LinearModel discriminantAxes(std::size_t count) const;
    /// Gives each class's log-probability, up to a constant.
    LinearModel classifier() const;

private:
    struct Solved;
    Solved solved() const;

    std::size_t m_width;
    std::vector<double> m_counts;
    std::vector<double> m_sums;
    std::vector<double> m_products;
};

/// Logistic regression with a weak ridge. It gives the log-odds of a yes.
LinearModel fitLogistic(ConstRows points, const std::vector<bool>& outcomes);

} // namespace assay
