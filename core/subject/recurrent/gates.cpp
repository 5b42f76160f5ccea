#include "subject/recurrent/gates.h"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "subject/recurrent/gates.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace assay::HWY_NAMESPACE { // NOLINT(readability-identifier-naming)
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, 16>;
using Vector = hn::Vec<Floats>;
constexpr Floats floats;

/// 1 + exp(-x), which a sigmoid is the inverse of. It is bounded, so that the product of two is finite.
HWY_INLINE Vector inverseSigmoid(Vector x)
{
    return hn::Add(hn::Set(floats, 1),
                   hn::Exp(floats, hn::Clamp(hn::Neg(x), hn::Set(floats, -40), hn::Set(floats, 40))));
}

/// tanh(x) / divisor, with one division.
HWY_INLINE Vector tanhOver(Vector x, Vector divisor)
{
    const Vector inverse = inverseSigmoid(hn::Add(x, x));
    return hn::Div(hn::Sub(hn::Set(floats, 2), inverse), hn::Mul(inverse, divisor));
}

/// Some neighbouring units of one input.
struct Units {
    const GateStep& step;
    std::size_t row;
    std::size_t first;

    HWY_INLINE Vector load(ConstRows rows, std::size_t offset) const
    {
        return hn::LoadN(floats, rows[row] + first + offset, step.units - first);
    }
    HWY_INLINE void store(Vector value, std::size_t offset) const
    {
        hn::StoreN(value, floats, step.after[row] + first + offset, step.units - first);
    }
    HWY_INLINE Vector gate(std::size_t position) const { return load(step.gates, position * step.units); }
    HWY_INLINE Vector stateGate(std::size_t position) const { return load(step.fromState, position * step.units); }
    HWY_INLINE Vector inverseGruGate(std::size_t position) const
    {
        return inverseSigmoid(hn::Add(gate(position), stateGate(position)));
    }
};

HWY_INLINE void updateTanh(const Units& units)
{
    units.store(tanhOver(units.gate(0), hn::Set(floats, 1)), 0);
}

HWY_INLINE void updateRelu(const Units& units)
{
    units.store(hn::ZeroIfNegative(units.gate(0)), 0);
}

HWY_INLINE void updateGru(const Units& units)
{
    const Vector recalled =
        units.step.cell == Cell::Gru ? hn::Div(units.stateGate(2), units.inverseGruGate(0)) : units.stateGate(2);
    const Vector fresh = tanhOver(hn::Add(units.gate(2), recalled), hn::Set(floats, 1));
    units.store(hn::Add(fresh, hn::Div(hn::Sub(units.load(units.step.before, 0), fresh), units.inverseGruGate(1))), 0);
}

HWY_INLINE void updateMemory(const Units& units)
{
    const std::size_t offset = units.step.memoryOffset;
    const Vector kept = hn::Div(units.load(units.step.before, offset), inverseSigmoid(units.gate(1)));
    units.store(hn::Add(kept, tanhOver(units.gate(2), inverseSigmoid(units.gate(0)))), offset);
}

HWY_INLINE void revealMemory(const Units& units)
{
    units.store(tanhOver(units.load(units.step.after, units.step.memoryOffset), inverseSigmoid(units.gate(3))), 0);
}

HWY_INLINE void resetState(const Units& units)
{
    units.store(hn::Div(units.load(units.step.before, 0), units.inverseGruGate(0)), 0);
}

template <void (*update)(const Units&)> void forAllUnits(const GateStep step)
{
    for (std::size_t row = 0; row < step.gates.count; ++row)
        for (std::size_t first = 0; first < step.units; first += hn::Lanes(floats))
            update({.step = step, .row = row, .first = first});
}

void advanceCells(const GateStep& step)
{
    switch (step.cell) {
    case Cell::Tanh:
        forAllUnits<updateTanh>(step);
        break;
    case Cell::Relu:
        forAllUnits<updateRelu>(step);
        break;
    case Cell::Gru:
    case Cell::GruResetFirst:
        forAllUnits<updateGru>(step);
        break;
    case Cell::Lstm:
        forAllUnits<updateMemory>(step);
        forAllUnits<revealMemory>(step);
    }
}

void resetCells(const GateStep& step)
{
    forAllUnits<resetState>(step);
}

} // namespace
} // namespace assay::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace assay {

HWY_EXPORT(advanceCells);
HWY_EXPORT(resetCells);

void advance(const GateStep& step)
{
    HWY_DYNAMIC_DISPATCH(advanceCells)(step);
}

void reset(const GateStep& step)
{
    HWY_DYNAMIC_DISPATCH(resetCells)(step);
}

} // namespace assay
#endif
