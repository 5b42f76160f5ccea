#include "language/temporal/finding.h"

#include <cfloat>

namespace assay {
namespace {

using enum Formula::Kind;
using Stretches = std::vector<std::pair<double, double>>;

/// The formula is violated at the start of the trace.
void collectViolations(const Formula& formula, const Monitor& monitor, const Trace& trace, Stretches& stretches)
{
    const std::span<const double> times = monitor.timeline().times();
    if (formula.kind == And || formula.kind == Or || formula.kind == Implies) {
        for (const Formula& part : std::span(formula.parts).subspan(formula.kind == Implies ? 1 : 0))
            if (monitor.series(part, trace).front() <= 0)
                collectViolations(part, monitor, trace, stretches);
        return;
    }
    if (formula.kind != Always) {
        stretches.emplace_back(times.front() + formula.from,
                               std::min(times.front() + lastTimeOf(formula), times.back()));
        return;
    }
    const Monitor::Series values = monitor.series(formula.parts[0], trace);
    // A missed deadline shows over all the time that was allowed.
    const double after = reachOf(formula.parts[0]);
    const auto last = std::min(Timeline::Shift(monitor.timeline(), formula.to)(0), std::ssize(times) - 1);
    for (std::ptrdiff_t cell = Timeline::Shift(monitor.timeline(), formula.from)(0); cell <= last; ++cell) {
        if (values[cell] > 0)
            continue;
        const double end = std::min(times[std::min(cell + 1, last)] + after, times.back());
        if (!stretches.empty() && stretches.back().first <= times[cell] && stretches.back().second >= times[cell])
            stretches.back().second = std::max(stretches.back().second, end);
        else
            stretches.emplace_back(times[cell], end);
    }
}

} // namespace

double withoutTie(double robustness)
{
    return std::abs(robustness) <= DBL_MIN ? 0 : robustness;
}

bool holdsOn(const Formula& formula, const Trace& trace)
{
    return Monitor(formula, trace.time).robustness(trace) > 0;
}

Finding examine(const Formula& formula, const Trace& trace, Reading reading)
{
    const Monitor monitor(formula, trace.time, reading);
    const double robustness = monitor.robustness(trace);
    const bool violated = robustness < 0;
    const std::optional<Formula> trigger = violated ? std::nullopt : triggerOf(formula);
    reading.cutOff = reading.cutOff || reachOf(formula) <= trace.duration() + monitor.timeline().tolerance();
    return {.robustness = withoutTie(robustness),
            .violated = violated,
            .cutShort = !violated && !reading.cutOff,
            .triggered = !trigger || Monitor(*trigger, trace.time, {.cutOff = true}).robustness(trace) > 0};
}

std::vector<std::pair<double, double>> violationsOf(const Formula& formula, const Trace& trace)
{
    const Monitor monitor(formula, trace.time);
    Stretches stretches;
    if (monitor.robustness(trace) < 0)
        collectViolations(formula, monitor, trace, stretches);
    return stretches;
}

std::vector<double> valuesOf(const Formula& expression, const Trace& trace)
{
    return Monitor(expression, trace.time, {.exact = false}).series(expression, trace);
}

} // namespace assay
