#include "search/surrogates/gaussianprocess.h"

#include "search/surrogates/matrices.h"

namespace assay {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

struct Standardised {
    explicit Standardised(std::span<const double> targets)
        : values(Eigen::Map<const VectorXd>(targets.data(), std::ssize(targets))), mean(values.mean()),
          spread(std::max(std::sqrt((values.array() - mean).square().mean()), 1e-9))
    {
        values = (values.array() - mean) / spread;
    }

    VectorXd values;
    double mean;
    double spread;
};

Eigen::RowVectorXf inverseLengths(const GaussianProcess::Tuning& tuning)
{
    return (-Eigen::Map<const Eigen::RowVectorXd>(tuning.data(), std::ssize(tuning) - 1).array()).exp().cast<float>();
}

/// Of the log marginal likelihood, with the overall variance at its best value.
VectorXd gradientOf(const Matrix& inputs, const VectorXd& targets, const GaussianProcess::Tuning& tuning)
{
    const Matrix scaled = inputs * inverseLengths(tuning).asDiagonal();
    const double noise = std::exp(tuning.back());
    const MatrixXd factor = inverseFactorOf(kernelOf(scaled, scaled), noise);
    const MatrixXd inverse = factor.transpose().triangularView<Eigen::Upper>() * factor;
    const VectorXd weights = inverse * targets;
    const double variance = std::max(weights.dot(targets), 1e-12) / static_cast<double>(targets.size());
    const MatrixXd pull = (weights * weights.transpose() / variance) - inverse;
    const Matrix slope = pull.cast<float>().array() * (-distancesOf(scaled, scaled).min(30)).exp();
    VectorXd gradient(tuning.size());
    gradient << ((scaled.array().square().matrix().transpose() * slope.rowwise().sum())
                 - (scaled.array() * (slope * scaled).array()).colwise().sum().matrix().transpose())
                    .cast<double>(),
        noise * pull.trace() / 2;
    return gradient;
}

} // namespace

MatrixXd inverseFactorOf(const Matrix& kernel, double noise)
{
    const auto identity = MatrixXd::Identity(kernel.rows(), kernel.rows());
    Eigen::LLT<MatrixXd> cholesky;
    // The kernel is worked out in single precision, which close rows can leave a little indefinite.
    for (int tries = 0; tries < 12; ++tries, noise *= 10)
        if (cholesky.compute(kernel.cast<double>() + (noise * identity)).info() == Eigen::Success)
            break;
    return cholesky.matrixL().solve(MatrixXd(identity));
}

struct GaussianProcess::Fit {
    Eigen::RowVectorXf inverseLengths;
    Matrix scaled;
    Matrix inverseFactor;
    Eigen::VectorXf weights;
    float mean;
    float deviation;
};

GaussianProcess::Tuning GaussianProcess::tuned(const FloatArray& inputs, std::span<const double> targets, Tuning start,
                                               int steps)
{
    constexpr double stride = 0.25;
    constexpr double priorVariance = 2;
    // With more columns, each has to count for less (Hvarfner et al. 2024).
    VectorXd prior = VectorXd::Constant(inputs.shape[1] + 1, std::log(0.35 * std::sqrt(inputs.shape[1])));
    prior[inputs.shape[1]] = std::log(1e-3);
    if (start.empty())
        start.assign(prior.begin(), prior.end());
    const Matrix rows = matrixOf(inputs);
    const Standardised standardised(targets);
    Eigen::Map<VectorXd> tuning(start.data(), std::ssize(start));
    // Resilient backpropagation: only the gradient's signs count.
    Eigen::ArrayXd strides = Eigen::ArrayXd::Constant(tuning.size(), stride);
    Eigen::ArrayXd before = Eigen::ArrayXd::Zero(tuning.size());
    for (int step = 0; step < steps; ++step) {
        const Eigen::ArrayXd signs =
            (gradientOf(rows, standardised.values, start) - ((tuning - prior) / priorVariance)).array().sign();
        strides *= (signs * before < 0).select(0.5, Eigen::ArrayXd::Constant(signs.size(), 1.2));
        tuning = (tuning.array() + (signs * strides)).max(prior.array() - 4).min(prior.array() + 5);
        before = signs;
    }
    return start;
}

GaussianProcess::GaussianProcess(const FloatArray& inputs, std::span<const double> targets, const Tuning& tuning)
{
    const Standardised standardised(targets);
    Fit fit{.inverseLengths = inverseLengths(tuning), .mean = static_cast<float>(standardised.mean)};
    fit.scaled = matrixOf(inputs) * fit.inverseLengths.asDiagonal();
    const MatrixXd factor = inverseFactorOf(kernelOf(fit.scaled, fit.scaled), std::exp(tuning.back()));
    const VectorXd whitened = factor * standardised.values;
    fit.inverseFactor = factor.cast<float>();
    fit.weights = (standardised.spread * (factor.transpose() * whitened)).cast<float>();
    fit.deviation =
        static_cast<float>(standardised.spread * std::max(whitened.norm() / std::sqrt(whitened.size()), 1e-3));
    m_fit = std::make_shared<const Fit>(std::move(fit));
}

GaussianProcess::Prediction GaussianProcess::predict(const FloatArray& inputs, bool withDeviations) const
{
    constexpr Eigen::Index block = 128;
    const Matrix scaled = matrixOf(inputs) * m_fit->inverseLengths.asDiagonal();
    Prediction prediction;
    for (Eigen::Index first = 0; first < scaled.rows(); first += block) {
        const Matrix kernel = kernelOf(m_fit->scaled, scaled.middleRows(first, std::min(block, scaled.rows() - first)));
        prediction.means.append_range(Eigen::ArrayXf((kernel.transpose() * m_fit->weights).array() + m_fit->mean));
        if (withDeviations) {
            const Matrix whitened = m_fit->inverseFactor.triangularView<Eigen::Lower>() * kernel;
            prediction.deviations.append_range(
                Eigen::ArrayXf(m_fit->deviation * (1 - whitened.colwise().squaredNorm().array()).max(1e-6F).sqrt()));
        }
    }
    return prediction;
}

} // namespace assay
