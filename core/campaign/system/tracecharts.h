#pragma once

#include "base/chart.h"
#include "language/requirement.h"
#include "store/run.h"

namespace assay {

/// A chart for each quantity that the requirement compares, with its bounds and with the violating stretches shaded.
/// One for each input signal follows.
std::vector<Chart> signalCharts(const Trace& trace, const Requirement& requirement, const System& system);

/// The system's actors from above.
class Replay {
public:
    /// It has no actors if the trace lacks their signals.
    Replay(const Trace& trace, const System& system);

    bool empty() const { return m_actors.empty(); }
    /// With their paths, in a view that follows them.
    Chart at(double time) const;

private:
    struct Path {
        Actor actor;
        std::vector<double> x;
        std::vector<double> y;
        std::vector<double> heading;
    };

    Trace m_times;
    std::vector<Path> m_actors;
};

/// When the requirement is first violated, or else the trace's end.
double tellingTime(const Trace& trace, const Requirement& requirement);
/// A test's parameters and objectives, by name, with their units.
std::vector<std::pair<std::string, std::string>> figuresOf(const Test& test, const Run& run);
Message axisLabel(const std::string& name, const std::string& unit);

} // namespace assay
