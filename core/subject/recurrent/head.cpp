#include "subject/recurrent/head.h"

#include "base/text.h"

#include <array>
#include <cmath>
#include <format>
#include <ranges>

namespace assay {
namespace {

float activated(float value, Activation activation)
{
    switch (activation) {
    case Activation::Tanh:
        return std::tanh(value);
    case Activation::Relu:
        return std::max(value, 0.0F);
    case Activation::Sigmoid:
        return 1 / (1 + std::exp(-value));
    default:
        return value;
    }
}

void normalise(std::span<float> scores, Head::Ending ending)
{
    const float highest = std::ranges::max(scores);
    float sum = 0;
    for (const float score : scores)
        sum += std::exp(score - highest);
    for (float& score : scores)
        score = ending == Head::Ending::Softmax ? std::exp(score - highest) / sum : score - highest - std::log(sum);
}

bool chain(const std::vector<Dense>& layers)
{
    const auto isWhole = [](const Dense& layer) {
        return !layer.weights.values.empty()
               && (layer.bias.values.empty() || std::ssize(layer.bias.values) == layer.outputs());
    };
    const auto isGap = [](const Dense& layer, const Dense& next) { return layer.outputs() != next.inputs(); };
    return !layers.empty() && std::ranges::all_of(layers, isWhole)
           && std::ranges::adjacent_find(layers, isGap) == layers.end();
}

} // namespace

std::string WeightReading::text() const
{
    constexpr std::array poolings{"last", "final", "mean", "max", "final-with-cell", "all-final"};
    constexpr std::array activations{"tanh", "relu", "sigmoid", "none"};
    std::vector<std::string> lines;
    const auto add = [&lines](const char* key, const auto& choice, const auto& names) {
        if (choice)
            lines.push_back(std::format("{} = \"{}\"", key, names.at(std::to_underlying(*choice))));
    };
    add("pooling", pooling, poolings);
    add("cell_activation", cellActivation, activations);
    add("head_activation", headActivation, activations);
    return join(lines, ", ");
}

Head::Head(const CellStack& stack, const std::vector<Dense>& layers, const WeightReading& reading, Ending ending)
    : m_reading(reading), m_ending(ending), m_parts(partsOf(stack, reading.pooling.value()))
{
    for (const Dense& layer : layers)
        m_layers.emplace_back(layer.weights.values, layer.bias.values, layer.inputs());
}

std::vector<Head::Part> Head::partsOf(const CellStack& stack, Pooling pooling)
{
    std::vector<Part> parts;
    for (const CellStack::Place& place : pooling == Pooling::AllFinal ? stack.places() : stack.topPlaces()) {
        parts.push_back(
            {.column = place.hidden, .units = place.units, .atFirstStep = place.reverse && pooling != Pooling::Last});
        if (pooling == Pooling::FinalWithCell && place.memoryOffset > 0)
            parts.push_back(
                {.column = place.hidden + place.memoryOffset, .units = place.units, .atFirstStep = place.reverse});
    }
    return parts;
}

std::vector<WeightReading> Head::readings(const CellStack& stack, const std::vector<Dense>& layers)
{
    if (!chain(layers))
        return {};
    const std::vector<CellStack::Place> top = stack.topPlaces();
    std::vector poolings{Pooling::Last, Pooling::Mean, Pooling::Max};
    if (top.back().reverse)
        poolings.insert(poolings.begin(), Pooling::Final);
    if (top.back().memoryOffset > 0)
        poolings.push_back(Pooling::FinalWithCell);
    if (top.back().layer > 0)
        poolings.push_back(Pooling::AllFinal);
    std::vector<WeightReading> all;
    for (const Pooling pooling : poolings) {
        const auto widths = partsOf(stack, pooling) | std::views::transform(&Part::units);
        if (std::cmp_not_equal(std::ranges::fold_left(widths, 0UZ, std::plus()), layers.front().inputs()))
            continue;
        if (layers.size() == 1)
            all.push_back({.pooling = pooling});
        else
            for (const Activation activation :
                 {Activation::Relu, Activation::Tanh, Activation::Sigmoid, Activation::None})
                all.push_back({.pooling = pooling, .headActivation = activation});
    }
    return all;
}

void Head::pool(ConstRows steps, std::vector<float>& pooled) const
{
    for (const auto& [column, units, atFirstStep] : m_parts) {
        pooled.append_range(std::span(steps[atFirstStep ? 0 : steps.count - 1] + column, units));
        const std::span values = std::span(pooled).last(units);
        if (m_reading.pooling == Pooling::Mean)
            std::ranges::fill(values, 0);
        else if (m_reading.pooling != Pooling::Max)
            continue;
        for (std::size_t step = 0; step < steps.count; ++step)
            for (auto [value, state] : std::views::zip(values, std::span(steps[step] + column, units)))
                value = m_reading.pooling == Pooling::Max ? std::max(value, state)
                                                          : value + (state / static_cast<float>(steps.count));
    }
}

void Head::score(const Steps& states, std::vector<float>& scores) const
{
    scores.clear();
    for (std::size_t row = 0; row < states.lengths().size(); ++row)
        pool(rowsOf(states.of(row), states.width()), scores);
    std::vector<float> buffer;
    for (const Affine& layer : m_layers) {
        const Rows results = layer.apply(rowsOf(scores, layer.inputs()), buffer);
        scores.clear();
        for (std::size_t row = 0; row < results.count; ++row) {
            const std::span values(results[row], layer.outputs());
            if (&layer != &m_layers.back())
                for (float& value : values)
                    value = activated(value, m_reading.headActivation.value());
            else if (m_ending != Ending::None)
                normalise(values, m_ending);
            scores.append_range(values);
        }
    }
}

} // namespace assay
