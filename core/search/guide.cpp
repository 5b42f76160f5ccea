#include "search/guide.h"

#include "base/diagnostic.h"
#include "language/temporal/finding.h"

#include <ranges>
#include <utility>

namespace assay {
namespace {

using enum Formula::Kind;

constexpr double largestMargin = 1e6;

double steepened(double value)
{
    constexpr double gap = 4;
    return value + std::copysign(gap, value);
}

double bounded(double value)
{
    return std::clamp(value, -largestMargin, largestMargin);
}

struct Moments {
    double count = 0;
    double mean = 0;
    double squares = 0;

    void add(std::span<const double> values)
    {
        for (const double value : values) {
            if (std::isinf(value))
                continue;
            const double before = std::exchange(mean, mean + ((value - mean) / ++count));
            squares += (value - before) * (value - mean);
        }
    }

    double spread() const
    {
        const double deviation = std::sqrt(squares / count);
        if (deviation > 1e-9 * std::abs(mean))
            return deviation;
        return mean != 0 ? std::abs(mean) : 1;
    }
};

/// About a hundred steps, and a whole number of them to the shortest piece of an input.
double stepFor(const Space& space, double end)
{
    constexpr double wanted = 100;
    double piece = end;
    for (const Input& input : space.inputs)
        piece = input.points > 1 ? std::min(piece, input.timeOf(1)) : piece;
    return std::max(piece / std::max(std::round(piece * wanted / end), 1.0), space.step);
}

} // namespace

Guide::Guide(const Formula& demand, const Space& space)
    : m_space(space), m_skeleton(skeletonOf(demand, true, false, false))
{
    const double end = std::min(lastTimeOf(demand), space.horizon);
    m_step = end > 0 ? stepFor(space, end) : 1;
    for (int at = 0; at == 0 || at * m_step < end * (1 - 1e-9); ++at)
        m_times.push_back(at * m_step);
    m_coarse = coarsened(m_skeleton);
    m_monitor.emplace(m_coarse, m_times, Reading{.cutOff = true, .exact = false});
    for (std::size_t atom = 0; atom < m_atoms.size(); ++atom)
        m_scratch.columns.push_back({.name = std::to_string(atom), .values = m_times});
}

Formula Guide::skeletonOf(const Formula& formula, bool lowest, bool temporal, bool inTrigger)
{
    if (formula.isComparison() || formula.isNumeric()) {
        const auto same = [&](const Atom& atom) {
            return atom.formula == formula && atom.lowest == lowest && atom.inTrigger == inTrigger;
        };
        const auto position = std::ranges::find_if(m_atoms, same) - m_atoms.begin();
        if (position == std::ssize(m_atoms))
            m_atoms.push_back({.formula = formula, .lowest = lowest, .inTrigger = inTrigger});
        return variable(std::to_string(position));
    }
    Formula skeleton{.kind = formula.kind, .from = formula.from, .to = formula.to};
    if (formula.hasWindow())
        lowest = formula.kind == Always || formula.kind == Historically;
    for (const Formula& part : formula.parts) {
        const bool trigger = formula.kind == Implies && skeleton.parts.empty();
        skeleton.parts.push_back(skeletonOf(part, lowest != (trigger || formula.kind == Not),
                                            temporal || formula.hasWindow(), inTrigger || (trigger && temporal)));
    }
    return skeleton;
}

/// A step stands for all the time up to the next, so a window takes the steps that start inside it.
Formula Guide::coarsened(Formula formula) const
{
    const double first = std::ceil((formula.from / m_step) - 1e-6);
    const double last = std::max(std::ceil((formula.to / m_step) - 1e-6) - 1, first == 0 && formula.to > 0 ? 1 : first);
    formula.from = std::min(first * m_step, m_times.back());
    formula.to = last * m_step;
    for (Formula& part : formula.parts)
        part = coarsened(std::move(part));
    return formula;
}

std::vector<double> Guide::seriesOf(const Atom& atom, const Trace& trace) const
{
    std::vector<double> values = valuesOf(atom.formula, trace);
    double change = trace.time.back() + m_step;
    for (std::size_t at = values.size(); atom.discrete && !atom.steep && at-- > 0;) {
        if (at + 1 < values.size() && (values[at] > 0) != (values[at + 1] > 0))
            change = trace.time[at + 1];
        values[at] = std::copysign(change - trace.time[at], values[at]);
    }
    for (double& value : values)
        value = bounded(value / atom.spread);
    return values;
}

void Guide::calibrate(std::span<const Trace* const> traces)
{
    for (Atom& atom : m_atoms) {
        atom.discrete = std::ranges::all_of(traces, [&atom](const Trace* trace) {
            return isDiscreteTest(atom.formula, valuesOf(atom.formula, *trace));
        });
        const bool onInputs = std::ranges::all_of(
            variablesIn(atom.formula), [this](const std::string& name) { return m_space.find(name) != nullptr; });
        atom.steep = atom.inTrigger && (atom.discrete || onInputs);
        Moments moments;
        for (const Trace* trace : traces) {
            const std::vector<double> values = valuesOf(atom.formula, *trace);
            moments.add(std::span(values).first(trace->sampleAt(m_times.back() + m_step) + 1));
        }
        atom.spread = atom.discrete && !atom.steep ? static_cast<double>(steps()) * m_step / 4 : moments.spread();
    }
    m_outputs.clear();
    for (const Signal& signal : traces.front()->columns) {
        if (m_space.find(signal.name) != nullptr)
            continue;
        Moments moments;
        for (const Trace* trace : traces)
            moments.add(trace->find(signal.name)->values);
        m_outputs.push_back({.name = signal.name, .mean = moments.mean, .spread = moments.spread()});
    }
}

double Guide::marginOf(const Trace& trace, Reading reading) const
{
    Trace atoms;
    for (const Atom& atom : m_atoms) {
        atoms.columns.push_back({.name = std::to_string(atoms.columns.size()), .values = seriesOf(atom, trace)});
        if (atom.steep)
            std::ranges::transform(atoms.columns.back().values, atoms.columns.back().values.begin(), steepened);
    }
    return bounded(Monitor(reading.exact ? m_skeleton : m_coarse, trace.time, reading).robustness(atoms));
}

double Guide::marginOf(const Trace& trace) const
{
    return marginOf(trace, {});
}

Sketch Guide::sketchOf(const Trace& trace) const
{
    std::vector<std::size_t> starts(
        std::from_range, m_times | std::views::transform([&trace](double time) { return trace.sampleAt(time); }));
    starts.push_back(trace.sampleAt(m_times.back() + m_step));
    Sketch sketch;
    for (const Atom& atom : m_atoms) {
        const std::vector<double> values = seriesOf(atom, trace);
        for (const auto& [start, end] : starts | std::views::pairwise) {
            const auto [low, high] =
                std::ranges::minmax(std::span(values).subspan(start, std::max<std::size_t>(end - start, 1)));
            sketch.push_back(static_cast<float>(atom.lowest ? low : high));
        }
    }
    // An output is taken at its step's end, where it has answered that step's input.
    for (const Channel& output : m_outputs)
        for (const std::vector<double>& values = trace.find(output.name)->values;
             const std::size_t end : starts | std::views::drop(1))
            sketch.push_back(static_cast<float>(bounded((values[end] - output.mean) / output.spread)));
    return sketch;
}

double Guide::marginOf(std::span<const float> sketch) const
{
    for (auto [atom, signal, values] : std::views::zip(m_atoms, m_scratch.columns, sketch | std::views::chunk(steps())))
        std::ranges::transform(values, signal.values.begin(),
                               [steep = atom.steep](double value) { return steep ? steepened(value) : value; });
    return bounded(m_monitor->robustness(m_scratch));
}

double Guide::marginOfOutputs(std::span<const float> sketch, const Point& point) const
{
    Trace trace = m_space.traceOf(point, m_times);
    for (const auto& [output, values] :
         std::views::zip(m_outputs, sketch | std::views::chunk(steps()) | std::views::drop(atomCount()))) {
        trace.columns.push_back({.name = output.name});
        for (const double value : values)
            trace.columns.back().values.push_back(output.mean + (value * output.spread));
    }
    try {
        return marginOf(trace, {.cutOff = true, .exact = false});
    } catch (const Error&) { // A prediction can leave the range in which the formula's arithmetic has a value.
        return largestMargin;
    }
}

} // namespace assay
