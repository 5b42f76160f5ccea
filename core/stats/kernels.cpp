#include "stats/kernels.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "stats/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace assay::HWY_NAMESPACE { // NOLINT(readability-identifier-naming)
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, 16>;
constexpr Floats floats;
constexpr std::size_t lanes = hn::MaxLanes(floats);
constexpr std::size_t panelWidth = 64;

/// Some columns of the product, from one panel of weights.
struct Strip {
    const float* weights;
    std::size_t inputs;
    const float* bias; ///< Null to add to what is there.
};

/// Keeps `height` x `vectors` sums in registers.
template <std::size_t height, std::size_t vectors>
HWY_INLINE void multiplyTile(const Strip& strip, ConstRows x, Rows y, std::size_t first)
{
    std::array<hn::Vec<Floats>, height * vectors> sums;
#pragma GCC unroll 24
    for (std::size_t at = 0; at < sums.size(); ++at)
        sums[at] = hn::LoadU(floats,
                             (strip.bias != nullptr ? strip.bias : y[first + (at / vectors)]) + (at % vectors * lanes));
    for (std::size_t input = 0; input < strip.inputs; ++input) {
#pragma GCC unroll 24
        for (std::size_t at = 0; at < sums.size(); ++at)
            sums[at] =
                hn::MulAdd(hn::Set(floats, x[first + (at / vectors)][input]),
                           hn::Load(floats, strip.weights + (input * panelWidth) + (at % vectors * lanes)), sums[at]);
    }
#pragma GCC unroll 24
    for (std::size_t at = 0; at < sums.size(); ++at)
        hn::StoreU(sums[at], floats, y[first + (at / vectors)] + (at % vectors * lanes));
}

template <std::size_t vectors> void multiplyStrip(const Strip& strip, ConstRows x, Rows y)
{
    constexpr std::size_t height = 6;
    std::size_t row = 0;
    for (; row + height <= x.count; row += height)
        multiplyTile<height, vectors>(strip, x, y, row);
    for (; row < x.count; ++row)
        multiplyTile<1, vectors>(strip, x, y, row);
}

void multiply(const Strip& whole, std::size_t width, ConstRows x, Rows y)
{
    // Only AVX-512 has the registers for 24 sums.
    constexpr std::size_t widest = lanes == 16 ? 4 : 2;
    for (std::size_t column = 0, vectors = widest; column < width; column += vectors * lanes) {
        while (column + (vectors * lanes) > width)
            vectors /= 2;
        const Strip strip{.weights =
                              whole.weights + (column / panelWidth * panelWidth * whole.inputs) + (column % panelWidth),
                          .inputs = whole.inputs,
                          .bias = whole.bias != nullptr ? whole.bias + column : nullptr};
        const Rows part{y.first + column, y.stride, y.count};
        if (vectors == widest)
            multiplyStrip<widest>(strip, x, part);
        else
            (vectors == 2 ? multiplyStrip<2> : multiplyStrip<1>)(strip, x, part);
    }
}

void multiplyPanels(const float* panels, std::size_t inputs, const float* bias, std::size_t width, ConstRows x, Rows y)
{
    multiply({.weights = panels, .inputs = inputs, .bias = bias}, width, x, y);
}

void standardiseRows(ConstRows x, std::span<const float> mean, std::span<const float> scale, Rows z, float* squares)
{
    for (std::size_t row = 0; row < x.count; ++row) {
        auto sum = hn::Zero(floats);
        for (std::size_t at = 0; at < mean.size(); at += lanes) {
            const std::size_t left = mean.size() - at;
            const auto value =
                hn::Mul(hn::Sub(hn::LoadN(floats, x[row] + at, left), hn::LoadN(floats, &mean[at], left)),
                        hn::LoadN(floats, &scale[at], left));
            hn::StoreN(value, floats, z[row] + at, left);
            sum = hn::MulAdd(value, value, sum);
        }
        squares[row] = hn::ReduceSum(floats, sum);
    }
}

void findLeastInRows(ConstRows x, std::size_t width, int* positions, float* values)
{
    const auto endless = hn::Set(floats, INFINITY);
    for (std::size_t row = 0; row < x.count; ++row) {
        auto least = endless;
        auto where = hn::Zero(floats);
        for (std::size_t at = 0; at < width; at += lanes) {
            const auto value = hn::LoadNOr(endless, floats, x[row] + at, width - at);
            where = hn::IfThenElse(hn::Lt(value, least), hn::Iota(floats, at), where);
            least = hn::Min(value, least);
        }
        const auto lowest = hn::MinOfLanes(floats, least);
        values[row] = hn::GetLane(lowest);
        positions[row] = static_cast<int>(hn::ReduceMin(floats, hn::IfThenElse(hn::Gt(least, lowest), endless, where)));
    }
}

void sumRowsByGroup(ConstRows x, std::size_t width, const int* groups, Rows sums)
{
    for (std::size_t row = 0; row < x.count; ++row) {
        float* sum = sums[groups[row]];
        std::size_t at = 0;
        for (; at + lanes <= width; at += lanes)
            hn::StoreU(hn::Add(hn::LoadU(floats, sum + at), hn::LoadU(floats, x[row] + at)), floats, sum + at);
        for (; at < width; ++at)
            sum[at] += x[row][at];
    }
}

} // namespace
} // namespace assay::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace assay {

HWY_EXPORT(multiplyPanels);
HWY_EXPORT(standardiseRows);
HWY_EXPORT(findLeastInRows);
HWY_EXPORT(sumRowsByGroup);

Affine::Affine(std::span<const float> weights, std::span<const float> bias, std::size_t inputs)
    : m_inputs(inputs), m_outputs(weights.size() / inputs), m_bias(std::from_range, bias)
{
    constexpr std::size_t line = std::size(Line().values);
    constexpr std::size_t panel = HWY_STATIC_DISPATCH(panelWidth);
    m_bias.resize((m_outputs + line - 1) / line * line);
    m_panels.resize((m_outputs + panel - 1) / panel * panel * inputs / line);
    for (std::size_t output = 0; output < m_outputs; ++output)
        for (std::size_t input = 0; input < inputs; ++input) {
            const std::size_t at = (((output / panel * inputs) + input) * panel) + (output % panel);
            m_panels[at / line].values[at % line] = weights[(output * inputs) + input];
        }
}

Rows Affine::apply(ConstRows x, std::vector<float>& buffer) const
{
    // Vectors that straddle two cache lines take twice as long.
    buffer.resize(std::max(buffer.size(), (x.count * room()) + std::size(Line().values)));
    void* start = buffer.data();
    std::size_t space = buffer.size() * sizeof(float);
    const Rows y{static_cast<float*>(std::align(alignof(Line), 0, start, space)), room(), x.count};
    HWY_DYNAMIC_DISPATCH(multiplyPanels)(m_panels.front().values, m_inputs, m_bias.data(), room(), x, y);
    return y;
}

void Affine::addTo(ConstRows x, Rows y) const
{
    HWY_DYNAMIC_DISPATCH(multiplyPanels)(m_panels.front().values, m_inputs, nullptr, room(), x, y);
}

void standardise(ConstRows x, std::span<const float> mean, std::span<const float> scale, Rows z, float* squares)
{
    HWY_DYNAMIC_DISPATCH(standardiseRows)(x, mean, scale, z, squares);
}

void findLeast(ConstRows x, std::size_t width, int* positions, float* values)
{
    HWY_DYNAMIC_DISPATCH(findLeastInRows)(x, width, positions, values);
}

void sumByGroup(ConstRows x, std::size_t width, const int* groups, Rows sums)
{
    HWY_DYNAMIC_DISPATCH(sumRowsByGroup)(x, width, groups, sums);
}

} // namespace assay
#endif
