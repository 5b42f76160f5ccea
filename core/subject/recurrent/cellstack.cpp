#include "subject/recurrent/cellstack.h"

#include "base/diagnostic.h"
#include "subject/recurrent/gates.h"

#include <array>
#include <ranges>

namespace assay {
namespace {

bool fits(const Pass& pass, const RecurrentLayer& layer, std::int64_t inputs)
{
    const std::int64_t units = layer.units();
    const std::int64_t gates = gateCount(layer.cell) * units;
    const auto hasOrLacks = [](const FloatArray& array, std::int64_t count) {
        return array.values.empty() || std::ssize(array.values) == count;
    };
    return units > 0 && inputs > 0 && pass.fromInput.weights.shape == std::vector{gates, inputs}
           && pass.fromState.weights.shape == std::vector{gates, units} && hasOrLacks(pass.fromInput.bias, gates)
           && hasOrLacks(pass.fromState.bias, gates) && hasOrLacks(pass.firstHidden, units)
           && hasOrLacks(pass.firstMemory, units);
}

} // namespace

struct CellStack::Scratch {
    std::vector<float> gates;
    std::vector<float> fromState;
    std::vector<float> fromReset;
};

CellStack::CellStack(const std::vector<RecurrentLayer>& layers)
{
    std::size_t inputColumn = 0;
    int inputs = layers.front().passes.front().fromInput.inputs();
    for (const auto& [number, layer] : std::views::enumerate(layers)) {
        const std::size_t units = layer.units();
        for (const auto& [direction, pass] : std::views::enumerate(layer.passes)) {
            if (!fits(pass, layer, inputs))
                fail({}, "the weights of recurrent layer %1 do not fit each other, or the layer before", number + 1);
            const Place place{.layer = static_cast<int>(number),
                              .reverse = pass.reverse,
                              .units = units,
                              .hidden = m_stateWidth + (direction * units),
                              .memoryOffset = static_cast<std::size_t>(layer.stateWidth() - layer.outputs())};
            m_passes.push_back(packed(pass, layer.cell, place, inputColumn));
        }
        inputColumn = std::exchange(m_stateWidth, m_stateWidth + layer.stateWidth());
        inputs = layer.outputs();
        m_text += std::format("{}{} {}{}", m_text.empty() ? "" : ", ",
                              std::array{"RNN", "ReLU RNN", "GRU", "GRU", "LSTM"}.at(std::to_underlying(layer.cell)),
                              layer.passes.size() > 1 ? "2×" : "", units);
    }
}

CellStack::PackedPass CellStack::packed(const Pass& pass, Cell cell, const Place& place, std::size_t inputColumn)
{
    const std::size_t units = place.units;
    std::vector<float> inputBias = pass.fromInput.bias.values;
    std::vector<float> stateBias = pass.fromState.bias.values;
    inputBias.resize(gateCount(cell) * units);
    stateBias.resize(inputBias.size());
    // Only a GRU's reset gate comes between the two biases.
    if (cell != Cell::Gru)
        for (auto [sum, part] : std::views::zip(inputBias, stateBias))
            sum += std::exchange(part, 0);
    const std::span<const float> stateWeights = pass.fromState.weights.values;
    PackedPass result{
        .cell = cell,
        .place = place,
        .inputColumn = inputColumn,
        .fromInput = {pass.fromInput.weights.values, inputBias, static_cast<std::size_t>(pass.fromInput.inputs())},
        .fromState = {stateWeights, stateBias, units},
        .firstState = std::vector<float>(place.memoryOffset + units)};
    if (cell == Cell::GruResetFirst)
        result.fromReset = {stateWeights.last(units * units), {}, units};
    std::ranges::copy(pass.firstHidden.values, result.firstState.begin());
    std::ranges::copy(pass.firstMemory.values, &result.firstState[place.memoryOffset]);
    return result;
}

std::vector<CellStack::Place> CellStack::places() const
{
    return {std::from_range, m_passes | std::views::transform(&PackedPass::place)};
}

std::vector<CellStack::Place> CellStack::topPlaces() const
{
    std::vector<Place> top = places();
    std::erase_if(top, [this](const Place& place) { return place.layer != m_passes.back().place.layer; });
    return top;
}

void CellStack::step(const PackedPass& pass, ConstRows input, ConstRows before, Rows after, Scratch& scratch)
{
    const std::size_t units = pass.place.units;
    const Rows gates = pass.fromInput.apply(input, scratch.gates);
    GateStep step{.cell = pass.cell,
                  .units = units,
                  .gates = gates,
                  .before = before,
                  .after = after,
                  .memoryOffset = pass.place.memoryOffset};
    if (gateCount(pass.cell) != 3) {
        pass.fromState.addTo(before, gates);
    } else {
        const Rows fromState = pass.fromState.apply(before, scratch.fromState);
        step.fromState = fromState;
        if (pass.cell == Cell::GruResetFirst) {
            reset(step);
            const Rows third = pass.fromReset.apply(after, scratch.fromReset);
            for (std::size_t row = 0; row < third.count; ++row)
                std::copy_n(third[row], units, fromState[row] + (2 * units));
        }
    }
    advance(step);
}

void CellStack::run(const Steps& input, Steps& states, std::size_t column) const
{
    thread_local Scratch scratch;
    const int longest = input.lengths().front();
    for (const PackedPass& pass : m_passes) {
        // The rows that have a step behind them. In reverse, a shorter sequence joins later.
        ConstRows before{};
        for (int taken = 0; taken < longest; ++taken) {
            const int at = pass.place.reverse ? longest - 1 - taken : taken;
            const ConstRows x =
                pass.place.layer == 0 ? input.at(at, 0) : std::as_const(states).at(at, column + pass.inputColumn);
            const Rows after = states.at(at, column + pass.place.hidden);
            const std::size_t old = std::min(before.count, after.count);
            if (old > 0)
                step(pass, {x.first, x.stride, old}, {before.first, before.stride, old},
                     {after.first, after.stride, old}, scratch);
            if (const std::size_t fresh = after.count - old; fresh > 0)
                step(pass, {x[old], x.stride, fresh}, {pass.firstState.data(), 0, fresh},
                     {after[old], after.stride, fresh}, scratch);
            before = after;
        }
    }
}

} // namespace assay
