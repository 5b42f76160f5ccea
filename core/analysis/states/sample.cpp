#include "analysis/states/sample.h"

#include "base/random.h"
#include "language/postcondition.h"

#include <cmath>
#include <ranges>

namespace assay {
namespace {

double meanLength(const RecurrentModel& model, const Inputs& inputs)
{
    const std::size_t count = std::min(inputs.count, 48UZ);
    double steps = 0;
    model.unroll(count, inputs.at, [&steps](std::size_t, ConstRows states, std::span<const float>) {
        steps += static_cast<double>(states.count);
    });
    return steps / static_cast<double>(count);
}

Regions scalingOf(ConstRows vectors)
{
    std::vector<double> sums(vectors.stride);
    std::vector<double> squares(vectors.stride);
    for (std::size_t row = 0; row < vectors.count; ++row) {
        for (std::size_t at = 0; at < vectors.stride; ++at) {
            const double value = vectors[row][at];
            sums[at] += value;
            squares[at] += value * value;
        }
    }
    Regions scaling;
    for (const auto [sum, square] : std::views::zip(sums, squares)) {
        const double mean = sum / static_cast<double>(vectors.count);
        const double variance = (square / static_cast<double>(vectors.count)) - (mean * mean);
        scaling.mean.push_back(static_cast<float>(mean));
        // Scaling a unit that never moves would blow up its rounding errors.
        scaling.scale.push_back(variance > 1e-10 ? static_cast<float>(1 / std::sqrt(variance)) : 1);
    }
    return scaling;
}

std::vector<float> scoredInOrder(std::span<const float> values, const Regions& scaling,
                                 const std::vector<std::size_t>& order)
{
    const std::size_t width = scaling.mean.size();
    std::vector<float> scored(values.size());
    float square = 0;
    for (const auto [row, source] : std::views::enumerate(order))
        standardise({&values[source * width], width, 1}, scaling.mean, scaling.scale, {&scored[row * width], width, 1},
                    &square);
    return scored;
}

} // namespace

std::vector<float> StateSample::halfFinals() const
{
    std::vector<float> mixed;
    for (const auto [last, other] :
         std::views::zip(finals | std::views::chunk(width()), vectors | std::views::chunk(width()))) {
        mixed.append_range(last);
        mixed.append_range(other);
    }
    return mixed;
}

StateSample sampleStates(const RecurrentModel& model, const Inputs& inputs, std::size_t states, const Effort& effort)
{
    constexpr std::size_t mostValues = 1U << 24U;
    const std::size_t width = model.width();
    const std::size_t wanted = std::min(std::max(20'000UZ, 60 * states), mostValues / width);
    const std::vector<std::size_t> order = Random(0, "states").permutation(inputs.count);
    Inputs chosen{.count = inputs.count, .at = [&](std::size_t at) { return inputs.at(order[at]); }};
    const double length = meanLength(model, chosen);
    chosen.count =
        std::min(inputs.count, static_cast<std::size_t>(static_cast<double>(wanted) / std::min(length, 5.0)));
    const double chance = static_cast<double>(wanted) / static_cast<double>(chosen.count) / length;

    StateSample raw;
    raw.vectors.reserve(wanted * width * 11 / 10);
    streamStates<StateSample>(
        model, chosen, effort, Message("Sampling states"),
        [&](StateSample& part, std::size_t input, ConstRows vectors, std::span<const float> scores) {
            Random random(0, "steps", input);
            for (std::size_t step = 0; step < vectors.count; ++step)
                if (random.uniform() < chance)
                    part.vectors.append_range(std::span(vectors[step], width));
            part.finals.append_range(std::span(vectors[vectors.count - 1], width));
            part.labels.push_back(predictedLabel(scores));
        },
        [&raw](const StateSample& part) {
            raw.vectors.append_range(part.vectors);
            raw.finals.append_range(part.finals);
            raw.labels.append_range(part.labels);
        });
    const Regions scaling = scalingOf(rowsOf(raw.vectors, width));
    return {.scaling = scaling,
            .vectors =
                scoredInOrder(raw.vectors, scaling, Random(0, "vectors").permutation(raw.vectors.size() / width)),
            .finals = scoredInOrder(raw.finals, scaling, {std::from_range, std::views::iota(0UZ, chosen.count)}),
            .labels = std::move(raw.labels)};
}

} // namespace assay
