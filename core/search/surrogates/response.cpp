#include "search/surrogates/features.h"
#include "search/surrogates/matrices.h"
#include "search/surrogates/surrogate.h"

#include <map>
#include <ranges>

namespace assay {
namespace {

constexpr int mostStretches = 12;

/// How much each input, and each moment of its past, bears on the trace.
struct Relevance {
    Relevance(const Space& space, double duration, Random& random)
        : memory(duration * std::exp((4 * random.uniform()) - 3.5))
    {
        const double overall = std::exp((2.5 * random.uniform()) - 1.5);
        for (const Input& input : space.inputs)
            weights[&input] = overall * std::exp(0.8 * random.normal());
    }

    /// Of a coordinate, on the stretch that ends then. What comes later has none.
    double of(const Coordinate& coordinate, double end) const
    {
        const Input& input = *coordinate.input;
        if (input.points == 1)
            return weights.at(&input);
        const int lead = input.shape == Input::Shape::Constant ? 0 : 1;
        if (input.timeOf(coordinate.point - lead) >= end * (1 - 1e-9))
            return 0;
        return weights.at(&input) * std::exp(-std::max(end - input.timeOf(coordinate.point + 1), 0.0) / memory);
    }

    double memory;
    std::map<const Input*, double> weights;
};

/// The steps of the sketch that one Gaussian process predicts.
struct Stretch {
    Eigen::Index first;
    Eigen::Index length;
    Eigen::RowVectorXf relevance;
    Matrix scaled;
    /// A column for each step of each atom.
    Eigen::RowVectorXf means;
    Matrix weights;
};

Matrix trendedKernel(const Matrix& one, const Matrix& other)
{
    return kernelOf(one, other) + (0.3F * one * other.transpose());
}

class ResponseSurrogate : public Surrogate {
public:
    ResponseSurrogate(const History& history, const Lessons& lessons, Random& random)
        : m_domain(history.domain()), m_guide(history.guide()), m_sources(featureSources(m_domain))
    {
        constexpr int trials = 12;
        const Matrix features = matrixOf(
            featuresOf(m_domain, std::vector(std::from_range, lessons | std::views::transform(&Sample::unit))));
        const double duration = m_guide.times().back() + m_guide.step();
        std::vector<Relevance> candidates;
        candidates.reserve(trials);
        for (int trial = 0; trial < trials; ++trial)
            candidates.emplace_back(m_domain.space(), duration, random);
        const auto steps = static_cast<Eigen::Index>(m_guide.steps());
        for (Eigen::Index first = 0, length = stretchLength(); first < steps; first += length) {
            Stretch stretch{.first = first, .length = std::min(length, steps - first)};
            const Matrix targets = targetsOf(lessons, stretch);
            double leastError = INFINITY;
            Stretch best;
            for (const Relevance& relevance : candidates)
                if (const double error = fit(stretch, relevance, features, targets); !(error >= leastError))
                    std::tie(leastError, best) = std::tie(error, stretch);
            m_stretches.push_back(std::move(best));
        }
    }

    std::vector<Estimate> estimate(std::span<const Unit> units) const override
    {
        const Matrix features = matrixOf(featuresOf(m_domain, units));
        const auto steps = static_cast<Eigen::Index>(m_guide.steps());
        const auto atoms = static_cast<Eigen::Index>(m_guide.atomCount());
        Matrix sketches(steps * atoms, features.rows());
        for (const Stretch& stretch : m_stretches) {
            const Matrix predicted =
                (trendedKernel(features * stretch.relevance.asDiagonal(), stretch.scaled) * stretch.weights).rowwise()
                + stretch.means;
            for (Eigen::Index atom = 0; atom < atoms; ++atom)
                sketches.middleRows((atom * steps) + stretch.first, stretch.length) =
                    predicted.middleCols(atom * stretch.length, stretch.length).transpose();
        }
        std::vector<Estimate> estimates;
        for (const auto& sketch : sketches.colwise())
            estimates.push_back({m_guide.marginOf(std::span(sketch.data(), sketch.size()))});
        return estimates;
    }

private:
    /// Whole pieces of the fastest signal.
    Eigen::Index stretchLength() const
    {
        auto piece = static_cast<double>(m_guide.steps());
        for (const Input& input : m_domain.space().inputs)
            piece = input.points > 1 ? std::clamp(std::round(input.timeOf(1) / m_guide.step()), 1.0, piece) : piece;
        return static_cast<Eigen::Index>(piece
                                         * std::ceil(static_cast<double>(m_guide.steps()) / piece / mostStretches));
    }

    Matrix targetsOf(const Lessons& lessons, const Stretch& stretch) const
    {
        const auto atoms = static_cast<Eigen::Index>(m_guide.atomCount());
        Matrix targets(lessons.size(), stretch.length * atoms);
        for (const auto& [row, lesson] : std::views::enumerate(lessons))
            targets.row(row) =
                Eigen::Map<const Matrix>(lesson->sketch.data(), static_cast<Eigen::Index>(m_guide.steps()), atoms)
                    .middleRows(stretch.first, stretch.length)
                    .reshaped()
                    .transpose();
        return targets;
    }

    /// Returns the error of leaving out one lesson at a time.
    double fit(Stretch& stretch, const Relevance& relevance, const Matrix& features, const Matrix& targets) const
    {
        const double end = static_cast<double>(stretch.first + stretch.length) * m_guide.step();
        stretch.relevance.resize(features.cols());
        for (const auto& [column, source] : std::views::enumerate(m_sources))
            stretch.relevance[column] = static_cast<float>(relevance.of(source, end));
        stretch.scaled = features * stretch.relevance.asDiagonal();
        stretch.means = targets.colwise().mean();
        const Eigen::MatrixXd factor = inverseFactorOf(trendedKernel(stretch.scaled, stretch.scaled), 1e-4);
        const Eigen::MatrixXd weights =
            factor.transpose() * (factor * (targets.rowwise() - stretch.means).cast<double>());
        stretch.weights = weights.cast<float>();
        return (weights.rowwise().norm().array() / factor.colwise().squaredNorm().transpose().array()).sum();
    }

    const Domain& m_domain;
    const Guide& m_guide;
    std::vector<Coordinate> m_sources;
    std::vector<Stretch> m_stretches;
};

} // namespace

std::unique_ptr<Surrogate> learnResponse(const History& history, const Lessons& lessons, Random& random)
{
    return std::make_unique<ResponseSurrogate>(history, lessons, random);
}

} // namespace assay
