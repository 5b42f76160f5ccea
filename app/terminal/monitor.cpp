#include "base/stopwatch.h"
#include "data/files.h"
#include "data/tracefile.h"
#include "language/temporal/finding.h"
#include "language/temporal/stlparser.h"
#include "terminal/verbs.h"

namespace assay {
namespace {

/// JSON has no infinity.
Json robustnessJson(double robustness)
{
    return std::isfinite(robustness) ? Json(robustness) : Json(std::format("{}", robustness));
}

class MonitorVerb : public Verb {
public:
    void declare(Arguments arguments) override
    {
        arguments.required("trace", m_trace, "A CSV with a column of times, and a column a signal");
        arguments.required("--formula", m_formula, "In RTAMT's syntax");
        arguments.option("--csv", m_csv, "Also write the robustness at every time");
        arguments.flag("--cut-off", m_reading.cutOff,
                       "End windows with the trace, as RTAMT does; a short trace can then pass");
        arguments.flag("--closed-until", m_reading.closedUntil, "'until' and 'since' as in RTAMT's dense time");
    }

    Reply execute(const Job& /*job*/) override
    {
        const TraceFile file(m_trace);
        const Formula formula = parseStl(m_formula, {.file = "--formula", .line = 1, .column = 1}, file.names());
        const Trace trace = file.read(variablesIn(formula));
        const Stopwatch watch;
        const Finding finding = examine(formula, trace, m_reading);
        const double seconds = watch.seconds();
        if (!m_csv.empty())
            writeSeries(formula, trace);

        Verdict verdict = finding.violated ? Verdict::Violated : Verdict::Holds;
        std::string reason;
        if (finding.cutShort)
            reason = std::format("the trace lasts {} s, and the formula needs {} s; --cut-off judges what there is",
                                 trace.duration(), reachOf(formula));
        else if (!finding.triggered)
            reason = "its trigger never held";
        verdict = reason.empty() ? verdict : Verdict::Inconclusive;
        const auto stretches =
            finding.violated ? violationsOf(formula, trace) : decltype(violationsOf(formula, trace))();
        if (!stretches.empty())
            reason = std::format("first from {:g} to {:g} s", stretches.front().first, stretches.front().second);
        return {.text = nameOf(verdict)
                        + (finding.cutShort ? "" : std::format(", robustness {:.10g}", finding.robustness))
                        + (reason.empty() ? "" : ": " + reason) + "\n",
                .json = {{"robustness", finding.cutShort ? Json() : robustnessJson(finding.robustness)},
                         {"seconds", seconds},
                         {"verdict", nameOf(verdict)},
                         {"reason", reason},
                         {"samples", trace.time.size()}},
                .exit = exitFor(verdict)};
    }

private:
    void writeSeries(const Formula& formula, const Trace& trace) const
    {
        const Monitor monitor(formula, trace.time, m_reading);
        writeFile(m_csv,
                  traceCsv({.time = {std::from_range, monitor.timeline().times()},
                            .columns = {{.name = "robustness",
                                         .values = {std::from_range, monitor.series(formula, trace)
                                                                         | std::views::transform(withoutTie)}}}}));
    }

    std::filesystem::path m_trace;
    std::string m_formula;
    std::filesystem::path m_csv;
    Reading m_reading;
};

} // namespace

VerbEntry monitorVerb()
{
    return {.name = "monitor",
            .help = "Check a recorded trace against a temporal formula",
            .verb = std::make_unique<MonitorVerb>()};
}

} // namespace assay
