#pragma once

#include "base/trace.h"
#include "language/temporal/timeline.h"

namespace assay {

/// The choices on which monitors differ. docs/temporal.md has the defaults' reasons.
struct Reading {
    /// Windows end with the trace, as in RTAMT. Otherwise what lies beyond it is taken in the subject's favour.
    bool cutOff = false;
    /// "until" and "since" need their left side at the very instant of the right, as in RTAMT's dense time.
    bool closedUntil = false;
    /// Off for a surrogate's coarse traces, where bounds are rounded to whole steps.
    bool exact = true;
};

/// A formula on traces with the same times. The sign of a robustness is the verdict: a tie gives the smallest number
/// of the right sign. Arithmetic that has no result, such as 0 / 0, is an error.
class Monitor {
public:
    using Series = std::vector<double>;

    /// The formula and the times must outlive it.
    Monitor(const Formula& formula, std::span<const double> times, Reading reading = {});

    const Timeline& timeline() const { return m_timeline; }
    double robustness(const Trace& trace) const;
    /// Of the formula or a part of it, in every cell of the timeline.
    Series series(const Formula& part, const Trace& trace) const;

private:
    struct Context;

    Series evaluate(const Formula& formula, Context context) const;
    Series truth(const Formula& formula, Context context) const;
    Series leaf(const Formula& formula, Context context) const;
    Series binary(const Formula& formula, Context context, auto operation) const;
    Series arithmetic(const Formula& formula, Context context) const;
    Series comparison(const Formula& formula, Context context) const;
    Series connective(const Formula& formula, Context context) const;
    Series shifted(Series values, Formula::Kind kind, std::size_t count) const;
    Series neighbour(const Formula& formula, Context context) const;
    Context operandContext(const Formula& formula, Context context) const;
    Series extreme(const Formula& formula, Context context, auto pick, double identity) const;
    Series sequence(const Formula& formula, Context context) const;

    const Formula& m_formula;
    Reading m_reading;
    Timeline m_timeline;
};

/// Whether a comparison is between a constant and a series of whole numbers, such as a gear.
bool isDiscreteTest(const Formula& comparison, std::span<const double> differences);

} // namespace assay
