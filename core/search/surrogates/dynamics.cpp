#include "search/surrogates/matrices.h"
#include "search/surrogates/surrogate.h"

#include <ranges>
#include <utility>

namespace assay {
namespace {

using Eigen::Index;

struct Structure {
    /// ARX predicts the outputs alone, late and without limits; the other model predicts the atoms too.
    bool arx;
    Index randomFeatures;
};

/// Predicts each step's change from the last two states, the last two inputs, and random features of those.
class DynamicsSurrogate : public Surrogate {
public:
    DynamicsSurrogate(const History& history, const Lessons& lessons, Structure structure, Random& random)
        : m_domain(history.domain()), m_guide(history.guide()), m_arx(structure.arx),
          m_steps(static_cast<Index>(m_guide.steps())), m_skipped(m_arx ? static_cast<Index>(m_guide.atomCount()) : 0),
          m_states(static_cast<Index>(m_guide.channelCount()) - m_skipped),
          m_inputs(std::ssize(m_domain.space().inputs)), m_mixing(linearCount(), structure.randomFeatures)
    {
        for (float& weight : m_mixing.reshaped())
            weight = static_cast<float>(random.normal());
        m_mixing.middleRows(1 + m_states, m_states) *= 0.5F;
        for (const double time : m_guide.times())
            m_middles.push_back(time + (m_guide.step() / 2));
        fit(lessons);
    }

    std::vector<Estimate> estimate(std::span<const Unit> units) const override
    {
        const std::vector<Matrix> inputs = inputsOf(units);
        Matrix sketches = Matrix::Zero(m_steps * (m_skipped + m_states), std::ssize(units));
        Matrix now = m_start.replicate(std::ssize(units), 1);
        Matrix before = now;
        for (Index step = 0; step < m_steps; ++step) {
            Matrix next = now + (featuresAt(step, now, before, inputs) * m_weights);
            for (Index state = 0; state < m_states; ++state) {
                next.col(state) = next.col(state).cwiseMax(m_lowest[state]).cwiseMin(m_highest[state]);
                sketches.row(((m_skipped + state) * m_steps) + step) = next.col(state).transpose();
            }
            before = std::exchange(now, std::move(next));
        }
        std::vector<Estimate> estimates;
        for (const auto& [column, unit] : std::views::enumerate(units)) {
            const std::span<const float> sketch(sketches.col(column).data(), sketches.rows());
            estimates.push_back(
                {m_arx ? m_guide.marginOfOutputs(sketch, m_domain.pointOf(unit)) : m_guide.marginOf(sketch)});
        }
        return estimates;
    }

private:
    Index linearCount() const { return 1 + (2 * m_states) + (2 * m_inputs); }

    /// For each step, a row a unit and a column an input, from -1 to 1.
    std::vector<Matrix> inputsOf(std::span<const Unit> units) const
    {
        std::vector inputs(m_steps, Matrix(units.size(), m_inputs));
        for (const auto& [row, unit] : std::views::enumerate(units)) {
            const Trace trace = m_domain.space().traceOf(unit, m_middles);
            for (const auto& [column, signal] : std::views::enumerate(trace.columns))
                for (Index step = 0; step < m_steps; ++step)
                    inputs[step](row, column) = static_cast<float>((2 * signal.values[step]) - 1);
        }
        return inputs;
    }

    Matrix featuresAt(Index step, const Matrix& now, const Matrix& before, const std::vector<Matrix>& inputs) const
    {
        // Outputs are taken at a step's end, so a delay of two samples is one step.
        const Index newest = step - (m_arx ? 1 : 0);
        const Matrix& input = inputs[std::max<Index>(newest, 0)];
        Matrix features(now.rows(), linearCount() + m_mixing.cols());
        features.leftCols(linearCount()) << Eigen::VectorXf::Ones(now.rows()), now, now - before, input,
            input - inputs[std::max<Index>(newest - 1, 0)];
        features.rightCols(m_mixing.cols()) =
            (features.leftCols(linearCount()) * m_mixing).cwiseMax(0) / std::sqrt(static_cast<float>(linearCount()));
        return features;
    }

    void fit(const Lessons& lessons)
    {
        std::vector states(m_steps, Matrix(lessons.size(), m_states));
        for (const auto& [row, lesson] : std::views::enumerate(lessons))
            for (Index step = 0; step < m_steps; ++step)
                for (Index state = 0; state < m_states; ++state)
                    states[step](row, state) = lesson->sketch[((m_skipped + state) * m_steps) + step];
        const std::vector<Matrix> inputs =
            inputsOf(std::vector(std::from_range, lessons | std::views::transform(&Sample::unit)));
        m_start = m_lowest = m_highest = states.front().colwise().mean();
        const Index count = linearCount() + m_mixing.cols();
        Eigen::MatrixXd gram = Eigen::MatrixXd::Identity(count, count) * (m_arx ? 1e-6 : 1e-2);
        Eigen::MatrixXd moments = Eigen::MatrixXd::Zero(count, m_states);
        Matrix now = m_start.replicate(std::ssize(lessons), 1);
        Matrix before = now;
        for (const auto& [step, next] : std::views::enumerate(states)) {
            const Eigen::MatrixXd features = featuresAt(step, now, before, inputs).cast<double>();
            gram += features.transpose() * features;
            moments += features.transpose() * (next - now).cast<double>();
            m_lowest = m_lowest.cwiseMin(next.colwise().minCoeff());
            m_highest = m_highest.cwiseMax(next.colwise().maxCoeff());
            before = std::exchange(now, next);
        }
        m_weights = gram.llt().solve(moments).cast<float>();
        // An unstable fit must not run off to infinity.
        const Eigen::RowVectorXf leeway = (m_highest - m_lowest) * (m_arx ? 100 : 0.5F);
        m_lowest -= leeway;
        m_highest += leeway;
    }

    const Domain& m_domain;
    const Guide& m_guide;
    bool m_arx;
    Index m_steps;
    Index m_skipped;
    Index m_states;
    Index m_inputs;
    Matrix m_mixing;
    std::vector<double> m_middles;
    Matrix m_weights;
    Eigen::RowVectorXf m_start;
    Eigen::RowVectorXf m_lowest;
    Eigen::RowVectorXf m_highest;
};

} // namespace

std::unique_ptr<Surrogate> learnDynamics(const History& history, const Lessons& lessons, Random& random)
{
    const auto features = static_cast<Index>(16 * random.below(4));
    return std::make_unique<DynamicsSurrogate>(history, lessons, Structure{.arx = false, .randomFeatures = features},
                                               random);
}

std::unique_ptr<Surrogate> learnArx(const History& history, const Lessons& lessons)
{
    Random unused(0, "");
    return std::make_unique<DynamicsSurrogate>(history, lessons, Structure{.arx = true, .randomFeatures = 0}, unused);
}

} // namespace assay
