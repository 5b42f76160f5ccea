#include "subject/recurrent/tappedmodel.h"

#include "base/text.h"

#include <cmath>
#include <ranges>

namespace assay {

double differenceBetween(std::span<const float> first, std::span<const float> second)
{
    if (first.size() != second.size())
        return INFINITY;
    float largest = 0;
    float sum = 0; // Unlike a maximum, it keeps a NaN.
    for (std::size_t at = 0; at < first.size(); ++at) {
        const float difference = std::abs(first[at] - second[at]) / std::max(std::abs(first[at]), 1.0F);
        largest = std::max(largest, difference);
        sum += difference;
    }
    return std::isnan(sum) ? INFINITY : largest;
}

TappedModel::TappedModel(FedNetwork network, const Insight& insight, Location file)
    : m_network(std::move(network)), m_file(std::move(file))
{
    for (const RecurrentCall& call : insight.calls)
        m_width += m_stacks.emplace_back(call.layers).stateWidth();
    if (m_stacks.empty())
        m_width = insight.states.shape.back();
}

Message TappedModel::description() const
{
    if (m_stacks.empty())
        return Message("states of %1 values, as the program returns them", m_width);
    return Message("%1, among other layers that the file's own runtime runs",
                   join(m_stacks | std::views::transform(&CellStack::text), ", "));
}

void TappedModel::requireSame(const Steps& states, std::size_t column, const FloatArray& expected) const
{
    // Rounding grows over long sequences, and a wrong gate differs by far more.
    constexpr double tolerance = 0.01;
    const std::size_t steps = states.lengths().front();
    const ConstRows wanted = rowsOf(expected.values, expected.values.size() / states.lengths().size() / steps);
    for (std::size_t at = 0; at < wanted.count; ++at) {
        const double difference =
            differenceBetween({wanted[at], wanted.stride},
                              states.of(at / steps).subspan((at % steps * states.width()) + column, wanted.stride));
        if (difference > tolerance)
            fail(m_file,
                 "the import check failed: Assay's states differ from the model's own by %1; its first state may "
                 "depend on the input, or it may mask steps or compute in half precision",
                 difference);
    }
}

FloatArray TappedModel::statesFrom(const std::vector<RecurrentCall>& calls, std::int64_t rows) const
{
    if (calls.size() != m_stacks.size())
        fail(m_file, "the model does not run the same recurrent layers for every input");
    const std::int64_t steps = calls.front().input.shape.at(1);
    thread_local Steps input;
    thread_local Unrolled all;
    all.arrange(std::vector(rows, static_cast<int>(steps)), m_width);
    std::size_t column = 0;
    for (const auto& [call, stack] : std::views::zip(calls, m_stacks)) {
        if (call.input.shape != std::vector{rows, steps, static_cast<std::int64_t>(stack.inputWidth())} || steps == 0)
            fail(m_file,
                 "the model's recurrent layers do not all read one sequence of the same length for each input, so "
                 "there is no one state at each step");
        input.reshape(all.states.lengths(), stack.inputWidth());
        std::ranges::copy(call.input.values, input.of(0).data());
        stack.run(input, all.states, column);
        requireSame(all.states, column + stack.topPlaces().front().hidden, call.output);
        column += stack.stateWidth();
    }
    return {.shape = {rows, steps, static_cast<std::int64_t>(m_width)},
            .values = {std::from_range, std::span(all.states.of(0).data(), rows * steps * m_width)}};
}

void TappedModel::unrollBatch(std::span<const Series> batch, std::vector<Series>& states,
                              std::vector<float>& scores) const
{
    const Insight insight = m_network.inspect(batch, false);
    const auto rows = static_cast<std::int64_t>(m_network.rowsFor(batch));
    if (insight.outputs.values.size() != rows * m_network.outputCount())
        fail(m_file, "the model gave %1 numbers for %2 inputs", insight.outputs.values.size(), rows);
    const FloatArray& all = m_stacks.empty() ? insight.states : statesFrom(insight.calls, rows);
    if (all.values.empty() || all.shape.front() != rows || std::cmp_not_equal(all.shape.back(), m_width))
        fail(m_file, "the program must return states of the same width for every input");
    for (std::size_t row = 0; row < batch.size(); ++row)
        states.push_back({.width = static_cast<int>(m_width), .values = {std::from_range, all.row(row)}});
    scores.append_range(std::span(insight.outputs.values).first(batch.size() * m_network.outputCount()));
}

void TappedModel::unroll(std::span<const Series> frames, Unrolled& result) const
{
    std::vector<Series> states;
    std::vector<float> scores;
    while (states.size() < frames.size()) {
        const std::span rest = frames.subspan(states.size());
        unrollBatch(m_network.firstBatch(rest.first(std::min(rest.size(), m_batchSize)), m_batchSize), states, scores);
    }
    result.arrange({std::from_range, states | std::views::transform(&Series::steps)}, m_width);
    result.scores.resize(scores.size());
    const std::size_t count = m_network.outputCount();
    for (const auto [input, row] : std::views::enumerate(result.rows)) {
        std::ranges::copy(states[input].values, result.states.of(row).begin());
        std::copy_n(&scores[input * count], count, &result.scores[row * count]);
    }
}

} // namespace assay
