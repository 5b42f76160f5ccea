#include "stats/linear.h"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>
#include <Eigen/QR>

#include <algorithm>

namespace assay {
namespace {

using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;
using FloatRows = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

auto viewOf(ConstRows points)
{
    return Eigen::Map<const FloatRows>(points.first, static_cast<Eigen::Index>(points.count),
                                       static_cast<Eigen::Index>(points.stride));
}

/// The sum of x xᵀ. Eigen is built for the oldest processors, and would take ten times as long.
Matrix productsOf(ConstRows points)
{
    constexpr std::size_t block = 512;
    const auto width = static_cast<Eigen::Index>(points.stride);
    Matrix sum = Matrix::Zero(width, width);
    std::vector<float> buffer;
    for (std::size_t first = 0; first < points.count; first += block) {
        const std::size_t count = std::min(block, points.count - first);
        const FloatRows columns = viewOf({points[first], points.stride, count}).transpose();
        const std::span values(columns.data(), columns.size());
        sum += viewOf(Affine(values, {}, count).apply(rowsOf(values, count), buffer)).leftCols(width).cast<double>();
    }
    return sum;
}

/// From a column for each output.
LinearModel modelOf(const Matrix& weights, const Vector& bias)
{
    return {.weights = {weights.data(), weights.data() + weights.size()}, .bias = {bias.begin(), bias.end()}};
}

/// The eigenvectors of a symmetric matrix with the largest eigenvalues, by subspace iteration if it is large.
Matrix leadingVectors(const Matrix& matrix, Eigen::Index count)
{
    constexpr Eigen::Index followed = 24;
    Matrix basis = Matrix::NullaryExpr(matrix.rows(), std::min(followed, matrix.rows()),
                                       [](Eigen::Index row, Eigen::Index column) {
                                           return std::sin(static_cast<double>((row + 1) * (row + 1) * (column + 1)));
                                       });
    for (int round = 0; round < 30; ++round)
        basis = (matrix * basis).householderQr().householderQ() * Matrix::Identity(basis.rows(), basis.cols());
    const Eigen::SelfAdjointEigenSolver<Matrix> solver(basis.transpose() * matrix * basis);
    return basis * solver.eigenvectors().rightCols(std::min(count, basis.cols())).rowwise().reverse();
}

} // namespace

LinearModel principalAxes(ConstRows points, std::size_t count)
{
    const Vector mean = viewOf(points).cast<double>().colwise().mean();
    const Matrix axes = leadingVectors((productsOf(points) / points.count) - (mean * mean.transpose()),
                                       static_cast<Eigen::Index>(count));
    return modelOf(axes, -axes.transpose() * mean);
}

ClassScatter::ClassScatter(ConstRows points, std::span<const int> labels, std::size_t classes)
    : m_width(points.stride), m_counts(classes), m_sums(classes * m_width)
{
    const Matrix products = productsOf(points);
    m_products.assign(products.data(), products.data() + products.size());
    for (std::size_t point = 0; point < points.count; ++point) {
        ++m_counts[labels[point]];
        for (std::size_t at = 0; at < m_width; ++at)
            m_sums[(labels[point] * m_width) + at] += points[point][at];
    }
}

ClassScatter ClassScatter::operator+(ClassScatter other) const
{
    for (const auto member : {&ClassScatter::m_counts, &ClassScatter::m_sums, &ClassScatter::m_products})
        std::ranges::transform(this->*member, other.*member, (other.*member).begin(), std::plus());
    return other;
}

struct ClassScatter::Solved {
    Vector shares;
    Vector mean;
    /// A column for each class: its mean less the overall one, and that times the inverse covariance within classes.
    Matrix offsets;
    Matrix whitened;
};

ClassScatter::Solved ClassScatter::solved() const
{
    const auto width = static_cast<Eigen::Index>(m_width);
    const Eigen::Map<const Vector> counts(m_counts.data(), std::ssize(m_counts));
    const Eigen::Map<const Matrix> sums(m_sums.data(), width, counts.size());
    const double total = std::max(counts.sum(), 1.0);
    const Matrix means = sums * counts.cwiseMax(1).cwiseInverse().asDiagonal();
    Matrix within = (Eigen::Map<const Matrix>(m_products.data(), width, width) - (means * sums.transpose())) / total;
    // The fewer points for each dimension, the less the covariance can be trusted.
    within.diagonal().array() +=
        ((1e-3 + (0.1 * static_cast<double>(width) / total)) * within.diagonal().mean()) + 1e-9;
    Solved result{.shares = counts / total, .mean = sums.rowwise().sum() / total};
    result.offsets = (means.colwise() - result.mean) * counts.cwiseMin(1).asDiagonal();
    result.whitened = within.llt().solve(result.offsets);
    return result;
}

LinearModel ClassScatter::discriminantAxes(std::size_t count) const
{
    const auto [shares, mean, offsets, whitened] = solved();
    const Matrix weighted = whitened * shares.cwiseSqrt().asDiagonal();
    const Matrix between = shares.cwiseSqrt().asDiagonal() * offsets.transpose() * weighted;
    const Matrix axes =
        weighted * leadingVectors(between, static_cast<Eigen::Index>(std::min({count, m_counts.size() - 1, m_width})));
    return modelOf(axes, -axes.transpose() * mean);
}

LinearModel ClassScatter::classifier() const
{
    const auto [shares, mean, offsets, whitened] = solved();
    const Vector lengths = offsets.cwiseProduct(whitened).colwise().sum();
    return modelOf(whitened,
                   Vector(shares.cwiseMax(1e-12).array().log()) - (lengths / 2) - (whitened.transpose() * mean));
}

LinearModel fitLogistic(ConstRows points, const std::vector<bool>& outcomes)
{
    const auto width = static_cast<Eigen::Index>(points.stride);
    Matrix x = Matrix::Ones(static_cast<Eigen::Index>(points.count), width + 1);
    x.leftCols(width) = viewOf(points).cast<double>();
    const Vector y = Vector::NullaryExpr(x.rows(), [&outcomes](Eigen::Index row) { return outcomes[row] ? 1.0 : 0.0; });
    Vector weights = Vector::Zero(x.cols());
    for (int round = 0; round < 50; ++round) {
        const Vector chances = (1 + (-x * weights).array().exp()).inverse();
        const Vector spread = chances.array() * (1 - chances.array());
        const Matrix curvature = (x.transpose() * spread.asDiagonal() * x) + Matrix::Identity(x.cols(), x.cols());
        const Vector step = curvature.llt().solve((x.transpose() * (y - chances)) - weights);
        // Newton's steps overshoot where the outcomes are nearly separable.
        weights += step / std::max(step.norm(), 1.0);
        if (step.norm() < 1e-6)
            break;
    }
    return modelOf(weights.head(width), weights.tail(1));
}

} // namespace assay
