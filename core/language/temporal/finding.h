#pragma once

#include "language/temporal/monitor.h"

namespace assay {

/// What a formula makes of a whole trace.
struct Finding {
    /// Finite only where the formula compared something. A tie is 0.
    double robustness;
    bool violated;
    /// The trace ends before the formula's windows do, and has not violated it by then.
    bool cutShort;
    /// Whether its trigger, if it has one, ever held.
    bool triggered;
};

Finding examine(const Formula& formula, const Trace& trace, Reading reading = {});
/// Whether the formula holds, with no more than that worked out.
bool holdsOn(const Formula& formula, const Trace& trace);
/// The stretches of time, as start and end, that show why a trace violates the formula.
std::vector<std::pair<double, double>> violationsOf(const Formula& formula, const Trace& trace);
/// Arithmetic at each of the trace's samples.
std::vector<double> valuesOf(const Formula& expression, const Trace& trace);
/// A tie as 0.
double withoutTie(double robustness);

} // namespace assay
