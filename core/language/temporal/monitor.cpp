#include "language/temporal/monitor.h"

#include "base/diagnostic.h"
#include "language/temporal/slidingfold.h"

#include <cfloat>
#include <functional>

namespace assay {
namespace {

using enum Formula::Kind;
using Series = Monitor::Series;

constexpr double tie = DBL_MIN;
constexpr auto lower = [](double one, double other) { return std::min(one, other); };
constexpr auto higher = [](double one, double other) { return std::max(one, other); };

Series mapped(Series values, auto operation)
{
    std::ranges::transform(values, values.begin(), operation);
    return values;
}

Series merged(Series values, const Series& others, auto operation)
{
    std::ranges::transform(values, others, values.begin(), operation);
    return values;
}

/// A stretch of an "until": what it gives by itself, and how well its left side holds throughout.
struct Stretch {
    double reached = -INFINITY;
    double held = INFINITY;

    Stretch then(const Stretch& further) const
    {
        return {.reached = std::max(reached, std::min(held, further.reached)), .held = std::min(held, further.held)};
    }
};

/// The cells of a window as a half-open range. One past the last cell stands for all that lies beyond the trace.
auto windowOf(const Timeline& timeline, double from, double to, std::ptrdiff_t cells)
{
    return [first = Timeline::Shift(timeline, from), last = Timeline::Shift(timeline, to),
            cells](std::ptrdiff_t cell) mutable {
        return std::pair(std::max<std::ptrdiff_t>(first(cell), 0), std::min(last(cell) + 1, cells));
    };
}

} // namespace

struct Monitor::Context {
    const Trace* trace;
    /// Only so many cells, from the first on, are needed.
    std::size_t count;
    /// What a condition is worth past the trace's end: an infinity, or 0 if windows end there.
    double beyond;
    /// Inside a trigger, a discrete test is simply true or false, so that it masks no margin of the demand.
    bool inTrigger = false;
    bool sharpTriggers = false;

    Context denied() const
    {
        Context context = *this;
        context.beyond = -beyond;
        return context;
    }
};

bool isDiscreteTest(const Formula& comparison, std::span<const double> differences)
{
    return (comparison.kind == Equal || comparison.kind == Unequal)
           && std::ranges::contains(comparison.parts, Number, &Formula::kind)
           && std::ranges::all_of(differences, [](double value) { return value == std::rint(value); });
}

Monitor::Monitor(const Formula& formula, std::span<const double> times, Reading reading)
    : m_formula(formula), m_reading(reading), m_timeline(times, formula, reading.exact)
{
}

double Monitor::robustness(const Trace& trace) const
{
    Context context{.trace = &trace, .count = 1, .beyond = m_reading.cutOff ? 0 : INFINITY, .sharpTriggers = true};
    const double sharp = truth(m_formula, context).front();
    context.sharpTriggers = false;
    return std::isinf(sharp) ? truth(m_formula, context).front() : sharp;
}

Series Monitor::series(const Formula& part, const Trace& trace) const
{
    return evaluate(part, {.trace = &trace, .count = m_timeline.size(), .beyond = m_reading.cutOff ? 0 : INFINITY});
}

Series Monitor::evaluate(const Formula& formula, Context context) const
{
    if (formula.parts.empty())
        return leaf(formula, context);
    if (formula.kind <= Max) {
        Series values = arithmetic(formula, context);
        if (const auto bad = std::ranges::find_if(values, [](double value) { return std::isnan(value); });
            bad != values.end())
            fail({}, "'%1' has no value at the time %2", textOf(formula), m_timeline.times()[bad - values.begin()]);
        return values;
    }
    if (formula.isComparison())
        return comparison(formula, context);
    if (formula.kind <= Implies)
        return connective(formula, context);
    if (formula.kind <= Fall)
        return neighbour(formula, context);
    if (formula.parts.size() == 2)
        return sequence(formula, context);
    return formula.kind == Always || formula.kind == Historically ? extreme(formula, context, lower, INFINITY)
                                                                  : extreme(formula, context, higher, -INFINITY);
}

Series Monitor::truth(const Formula& formula, Context context) const
{
    Series values = evaluate(formula, context);
    return formula.isNumeric() ? mapped(std::move(values), [](double value) { return value == 0 ? -tie : value; })
                               : std::move(values);
}

Series Monitor::leaf(const Formula& formula, Context context) const
{
    if (formula.kind == Number)
        return Series(context.count, formula.number); // NOLINT(modernize-return-braced-init-list): that makes two.
    const Signal* signal = context.trace->find(formula.name);
    if (signal == nullptr)
        fail({}, "the trace has no signal '%1'", formula.name);
    if (!m_timeline.isRefined())
        return {signal->values.begin(), signal->values.begin() + static_cast<std::ptrdiff_t>(context.count)};
    Series values(context.count);
    for (std::size_t cell = 0; cell < values.size(); ++cell)
        values[cell] = signal->values[m_timeline.sampleOf(cell)];
    return values;
}

Series Monitor::binary(const Formula& formula, Context context, auto operation) const
{
    Series left = evaluate(formula.parts[0], context);
    if (const Formula& right = formula.parts[1]; right.kind == Number)
        return mapped(std::move(left), [=, number = right.number](double value) { return operation(value, number); });
    return merged(std::move(left), evaluate(formula.parts[1], context), operation);
}

Series Monitor::arithmetic(const Formula& formula, Context context) const
{
    const auto unary = [&](auto operation) { return mapped(evaluate(formula.parts[0], context), operation); };
    switch (formula.kind) {
    case Negative:
        return unary(std::negate());
    case Abs:
        return unary([](double value) { return std::abs(value); });
    case Sqrt:
        return unary([](double value) { return std::sqrt(value); });
    case Exp:
        return unary([](double value) { return std::exp(value); });
    case Ln:
        return unary([](double value) { return std::log(value); });
    case Add:
        return binary(formula, context, std::plus());
    case Subtract:
        return binary(formula, context, std::minus());
    case Multiply:
        return binary(formula, context, std::multiplies());
    case Divide:
        return binary(formula, context, std::divides());
    case Power:
        return binary(formula, context, [](double base, double power) { return std::pow(base, power); });
    default:
        return formula.kind == Min ? binary(formula, context, lower) : binary(formula, context, higher);
    }
}

Series Monitor::comparison(const Formula& formula, Context context) const
{
    const Formula::Kind kind = formula.kind;
    if (kind != Equal && kind != Unequal)
        return binary(formula, context,
                      [sign = kind <= AtMost ? -1.0 : 1.0, onTie = kind == AtMost || kind == AtLeast ? tie : -tie](
                          double left, double right) { return left == right ? onTie : sign * (left - right); });
    Series differences =
        binary(formula, context, [](double left, double right) { return left == right ? 0 : left - right; });
    const bool discrete = isDiscreteTest(formula, differences);
    const double weight = (kind == Equal ? 1 : -1) * (discrete && context.inTrigger ? INFINITY : 1);
    return mapped(std::move(differences), [weight, onTie = discrete ? 1 : tie](double difference) {
        return weight * (difference == 0 ? onTie : -std::abs(difference));
    });
}

Series Monitor::connective(const Formula& formula, Context context) const
{
    if (formula.kind == Not)
        return mapped(truth(formula.parts[0], context.denied()), std::negate());
    const Series right = truth(formula.parts[1], context);
    if (formula.kind != Implies)
        return formula.kind == And ? merged(truth(formula.parts[0], context), right, lower)
                                   : merged(truth(formula.parts[0], context), right, higher);
    context.inTrigger = context.sharpTriggers;
    return merged(truth(formula.parts[0], context.denied()), right,
                  [](double trigger, double demand) { return std::max(-trigger, demand); });
}

Series Monitor::shifted(Series values, Formula::Kind kind, std::size_t count) const
{
    Series result(count, kind == Previous || kind == Next ? INFINITY : -INFINITY);
    for (std::size_t cell = 0; cell < count; ++cell) {
        const std::size_t sample = m_timeline.sampleOf(cell) + (kind >= Next ? 1 : -1);
        if (sample < m_timeline.sampleCount())
            result[cell] = values[m_timeline.cellOf(sample)];
    }
    return result;
}

Series Monitor::neighbour(const Formula& formula, Context context) const
{
    const std::size_t count = context.count;
    if (formula.isShift()) {
        const std::size_t next = m_timeline.sampleOf(count - 1) + 1;
        context.count = next < m_timeline.sampleCount() ? m_timeline.cellOf(next) + 1 : count;
        return shifted(evaluate(formula.parts[0], context), formula.kind, count);
    }
    const Series state = formula.kind == Rise ? truth(formula.parts[0], context)
                                              : mapped(truth(formula.parts[0], context.denied()), std::negate());
    return merged(shifted(state, StrongPrevious, count), state,
                  [](double before, double now) { return std::min(-before, now); });
}

/// A window without an end stops with the trace, and takes no account of inner windows that are cut short.
Monitor::Context Monitor::operandContext(const Formula& formula, Context context) const
{
    if (!formula.looksAhead())
        return context;
    const std::ptrdiff_t last = Timeline::Shift(m_timeline, formula.to)(static_cast<std::ptrdiff_t>(context.count) - 1);
    context.count = std::min<std::size_t>(last + 1, m_timeline.size());
    if (std::isinf(formula.to) && context.beyond != 0)
        context.beyond = formula.kind == Always ? INFINITY : -INFINITY;
    return context;
}

Series Monitor::extreme(const Formula& formula, Context context, auto pick, double identity) const
{
    Series values = truth(formula.parts[0], operandContext(formula, context));
    const std::ptrdiff_t cells = std::ssize(values);
    const double beyond = context.beyond == 0 || std::isinf(formula.to) ? identity : context.beyond;
    const bool ahead = formula.looksAhead();
    // Looking ahead, a result can take the place of its operand.
    Series past(ahead ? 0 : context.count);
    slidingFold(
        static_cast<std::ptrdiff_t>(context.count),
        ahead ? windowOf(m_timeline, formula.from, formula.to, cells + 1)
              : windowOf(m_timeline, -formula.to, -formula.from, cells),
        [in = values.data(), cells, beyond](std::ptrdiff_t cell) { return cell < cells ? in[cell] : beyond; }, pick,
        identity,
        [out = ahead ? values.data() : past.data()](std::ptrdiff_t cell, double value) { out[cell] = value; });
    values.resize(context.count);
    return ahead ? std::move(values) : std::move(past);
}

/// "Until" and "since": the left side holds from now to the window, and from there to where the right side does.
Series Monitor::sequence(const Formula& formula, Context context) const
{
    const Context inner = operandContext(formula, context);
    const Series left = truth(formula.parts[0], inner);
    Series right = truth(formula.parts[1], inner);
    if (m_reading.closedUntil)
        right = merged(std::move(right), left, lower);
    const std::ptrdiff_t cells = std::ssize(left);
    const auto count = static_cast<std::ptrdiff_t>(context.count);
    const bool ahead = formula.looksAhead();
    const Stretch beyond{.reached = context.beyond > 0 && std::isfinite(formula.to) ? INFINITY : -INFINITY};
    Series result(count);
    slidingFold(
        count,
        ahead ? windowOf(m_timeline, formula.from, formula.to, cells + 1)
              : windowOf(m_timeline, -formula.to, -formula.from, cells),
        [&](std::ptrdiff_t cell) {
            return cell < cells ? Stretch{.reached = right[cell], .held = left[cell]} : beyond;
        },
        [ahead](const Stretch& early, const Stretch& late) { return ahead ? early.then(late) : late.then(early); },
        Stretch(), [&result](std::ptrdiff_t cell, const Stretch& whole) { result[cell] = whole.reached; });
    if (formula.from > 0)
        slidingFold(
            count,
            [ahead,
             edge = Timeline::Shift(m_timeline, ahead ? formula.from : -formula.from)](std::ptrdiff_t cell) mutable {
                return ahead ? std::pair(cell, edge(cell)) : std::pair(edge(cell) + 1, cell + 1);
            },
            [&left](std::ptrdiff_t cell) { return left[cell]; }, lower, double{INFINITY},
            [&result](std::ptrdiff_t cell, double held) { result[cell] = std::min(result[cell], held); });
    return result;
}

} // namespace assay
