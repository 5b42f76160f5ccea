#include "data/files.h"
#include "data/tracefile.h"
#include "language/temporal/finding.h"
#include "language/temporal/stlparser.h"
#include "support/suite.h"

#include <nlohmann/json.hpp>
#include <rapidcheck.h>

#include <set>

namespace assay {
namespace {

using enum Formula::Kind;
using nlohmann::json;

Formula parsed(const std::string& text, const Trace& trace)
{
    return parseStl(text, {}, {std::from_range, trace.columns | std::views::transform(&Signal::name)});
}

Finding findingOf(const std::string& text, const Trace& trace)
{
    return examine(parsed(text, trace), trace);
}

/// Dense signals have their own times, and hold their last value until `end`.
Trace traceOf(const json& signals, double end)
{
    if (signals.is_string()) {
        const TraceFile file(referenceData() / "stl" / signals.get<std::string>());
        return file.read(file.names());
    }
    std::set<double> times{end};
    for (const json& samples : signals)
        for (const json& sample : samples)
            times.insert(sample.is_array() ? sample[0].get<double>() : end);
    Trace trace{.time = signals.value("time", std::vector(times.begin(), times.end()))};
    for (const auto& [name, samples] : signals.items()) {
        trace.columns.push_back({.name = name, .values = trace.time});
        for (std::size_t at = 0; const json& sample : samples)
            std::fill(trace.columns.back().values.begin()
                          + static_cast<std::ptrdiff_t>(sample.is_array() ? trace.sampleAt(sample[0]) : at++),
                      trace.columns.back().values.end(), (sample.is_array() ? sample[1] : sample).get<double>());
    }
    return trace;
}

int below(int count)
{
    return *rc::gen::resize(100, rc::gen::inRange(0, count));
}

Formula randomFormula(int depth)
{
    if (depth == 0)
        return formulaOf(std::array{Below, AtMost, Above, AtLeast}.at(below(4)), variable(below(2) == 0 ? "x" : "y"),
                         constant(below(5)));
    Formula formula{
        .kind = std::array{Not, And, Or, Implies, Always, Eventually, Historically, Once, Until, Since}.at(below(10))};
    const bool binary = std::ranges::contains(std::array{And, Or, Implies, Until, Since}, formula.kind);
    while (formula.parts.size() < (binary ? 2U : 1U))
        formula.parts.push_back(randomFormula(below(depth)));
    if (formula.hasWindow() && below(4) > 0) {
        formula.from = below(3);
        formula.to = formula.from + below(5);
    }
    return formula;
}

/// The textbook's definition, at a whole time of a trace that has a sample at each.
double bruteForce(const Formula& formula, const Trace& trace, int now)
{
    const auto part = [&](std::size_t which, int time) { return bruteForce(formula.parts[which], trace, time); };
    if (formula.isComparison())
        return (trace.find(formula.parts[0].name)->values[now] - formula.parts[1].number)
               * (formula.kind <= AtMost ? -1 : 1);
    if (formula.kind == Not)
        return -part(0, now);
    if (!formula.hasWindow())
        return formula.kind == And ? std::min(part(0, now), part(1, now))
                                   : std::max(formula.kind == Or ? part(0, now) : -part(0, now), part(1, now));
    const double sign = formula.kind == Always || formula.kind == Historically ? -1 : 1;
    double best = -INFINITY;
    double held = INFINITY;
    for (int time = now; time >= 0 && time < std::ssize(trace.time) && std::abs(time - now) <= formula.to;
         time += formula.looksAhead() ? 1 : -1) {
        if (std::abs(time - now) >= formula.from)
            best = std::max(best, std::min(held, sign * part(formula.parts.size() - 1, time)));
        if (formula.parts.size() == 2)
            held = std::min(held, part(0, time));
    }
    return sign * best;
}

Trace randomTrace()
{
    Trace trace{.columns = {{"x"}, {"y"}}};
    for (int time = 0, count = 1 + below(16); time < count; ++time) {
        trace.time.push_back(time);
        const bool repeats = time > 0 && below(2) == 0;
        for (Signal& signal : trace.columns)
            signal.values.push_back(repeats ? signal.values.back() : below(5));
    }
    return trace;
}

/// The same held signals, without the samples that change nothing.
Trace thinned(const Trace& trace)
{
    Trace thin{.columns = {{"x"}, {"y"}}};
    for (std::size_t at = 0; at < trace.time.size(); ++at) {
        const auto changes = [at](const Signal& signal) { return signal.values[at] != signal.values[at - 1]; };
        if (at > 0 && at + 1 < trace.time.size() && std::ranges::none_of(trace.columns, changes))
            continue;
        thin.time.push_back(trace.time[at]);
        for (auto [own, signal] : std::views::zip(thin.columns, trace.columns))
            own.values.push_back(signal.values[at]);
    }
    return thin;
}

class MonitorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void matchesRtamtAndPsyTaliro()
    {
        ASSAY_NEEDS_DATA();
        const json cases = json::parse(readText(referenceData() / "stl/cases.json"));
        QCOMPARE_GT(cases.size(), 50U);
        for (const json& each : cases) {
            const json expected = each.value("expected", json::array({{0, each.value("expected_at_0", 0.0)}}));
            const Trace trace = traceOf(each["signals"], expected.back()[0]);
            const Formula formula = parsed(each["formula"], trace);
            const bool rtamtDense = each["time"] == "dense" && each.contains("expected");
            const Monitor monitor(formula, trace.time, {.cutOff = true, .closedUntil = rtamtDense});
            const Trace result{.time = {std::from_range, monitor.timeline().times()}};
            for (const json& sample : expected) {
                const double wanted =
                    sample[1].is_string() ? std::stod(sample[1].get<std::string>()) : sample[1].get<double>();
                const double found = monitor.series(formula, trace)[result.sampleAt(sample[0])];
                QVERIFY2(found == wanted || std::abs(found - wanted) < 1e-9,
                         std::format("{} at {}: {}", each.dump(), sample.dump(), found).c_str());
            }
        }
    }

    void agreesWithTheDefinition()
    {
        QVERIFY(rc::check([] {
            const Formula formula = randomFormula(3);
            const Trace trace = randomTrace();
            const Monitor monitor(formula, trace.time, {.cutOff = true});
            const std::vector<double> series = monitor.series(formula, trace);
            for (int time = 0; time < std::ssize(series); ++time)
                RC_ASSERT(withoutTie(series[time]) == bruteForce(formula, trace, time));
            RC_ASSERT(monitor.robustness(trace) == series.front());
        }));
    }

    void unevenSamplingChangesNothing()
    {
        QVERIFY(rc::check([] {
            const Formula formula = randomFormula(3);
            const Trace trace = randomTrace();
            RC_PRE(reachOf(formula) <= trace.duration() && lastTimeOf(formula) == reachOf(formula)
                   && !textOf(formula).contains("since"));
            RC_ASSERT(examine(formula, thinned(trace)).robustness == examine(formula, trace).robustness);
        }));
    }

    void violationOfAShortTraceIsFinal()
    {
        QVERIFY(rc::check([] {
            const Formula formula = randomFormula(3);
            const Trace whole = randomTrace();
            RC_PRE(lastTimeOf(formula) <= whole.duration());
            Trace start = whole;
            start.time.resize(1 + below(static_cast<int>(whole.time.size())));
            RC_ASSERT(!examine(formula, start).violated || examine(formula, whole).violated);
        }));
    }

    void textReadsBackAsTheFormula()
    {
        QVERIFY(rc::check([] {
            const Formula formula = randomFormula(4);
            const Trace trace = randomTrace();
            RC_ASSERT(examine(parsed(textOf(formula), trace), trace).robustness == examine(formula, trace).robustness);
        }));
    }

    void shortTraceNeverPasses()
    {
        QVERIFY(findingOf("always[0,9](x < 9)", m_ramp).cutShort);
        QVERIFY(findingOf("eventually[0,9](x > 9)", m_ramp).cutShort);
        QVERIFY(findingOf("always[0,9](x < 2)", m_ramp).violated);
        QVERIFY(!examine(parsed("always[0,9](x < 9)", m_ramp), m_ramp, {.cutOff = true}).cutShort);
    }

    void deadlinePastTheEndIsNoFailure()
    {
        QVERIFY(!findingOf("always(x > 2 -> eventually[0,2](x > 9))", m_ramp).violated);
        QVERIFY(findingOf("always(x > 1 -> eventually[0,2](x > 9))", m_ramp).violated);
        QVERIFY(findingOf("eventually always[0,2](x > 2)", m_ramp).violated);
    }

    void tiesFollowTheComparison()
    {
        QVERIFY(!findingOf("always(x <= 4)", m_ramp).violated);
        QVERIFY(findingOf("always(x < 4)", m_ramp).violated);
        QVERIFY(!findingOf("always((x > 1) iff (2 * x > 2))", m_ramp).violated);
    }

    void discreteTestsMaskNoMargin()
    {
        QCOMPARE(findingOf("eventually(gear == 2)", m_ramp).robustness, 1.0);
        QCOMPARE(findingOf("always(gear == 2 -> x > -10)", m_ramp).robustness, 12.0);
        QVERIFY(!findingOf("always(gear == 7 -> x > 9)", m_ramp).triggered);
    }

    void violationsAreLocated()
    {
        using Stretches = std::vector<std::pair<double, double>>;
        QCOMPARE(violationsOf(parsed("always(x < 1 or x > 2) and always(x < 9)", m_ramp), m_ramp), (Stretches{{1, 3}}));
    }

    void badFormulasAreNamed()
    {
        for (const auto& [text, cause] :
             std::vector<std::pair<std::string, std::string>>{{"always(speed < 1)", "no signal 'speed'"},
                                                              {"always[3,1](x < 1)", "ends before it starts"},
                                                              {"x < 1 x", "left over"},
                                                              {"x -> x -> x", "add brackets"},
                                                              {"always(sqrt(x - 1) < 9)", "has no value at the time 0"},
                                                              {std::string(500, '(') + "x", "nested"},
                                                              {std::string(100'000, '!') + "x", "nested"}})
            ASSAY_CONTAINS(errorOf([&] { findingOf(text, m_ramp); }), cause);
    }

    void readsTracesAsPeopleSaveThem()
    {
        const Scratch scratch;
        const auto read = [&scratch](const std::string& text) {
            return TraceFile(scratch.write("trace.csv", text)).read({"T", "on"});
        };
        const Trace clean = read("t,T,on\n0,1.5,0\n0.5,2.125,1\n1,2.125,1\n");
        QCOMPARE(clean, (Trace{{0, 0.5, 1}, {{"T", {1.5, 2.125, 2.125}}, {"on", {0, 1, 1}}}}));
        QCOMPARE(read("\ufeffBench 4\r\nTime;T;ON;note\r\n0;1,5;false;start\r\n\r\n0,5;2,125;TRUE\r\n1;;1\r\n"), clean);
        ASSAY_CONTAINS(errorOf([&] { read("t,T,on\n0,1,0\n1,NaN,0\n"); }), ":3");
        ASSAY_CONTAINS(errorOf([&] { read("t,T,on\n1,1,0\n0,1,0\n"); }), "the time falls");
    }

private:
    Trace m_ramp{{0, 1, 2, 3, 4}, {{"x", {0, 1, 2, 3, 4}}, {"gear", {1, 1, 2, 2, 3}}}};
};

const bool registered = registerSuite<MonitorTest>();

} // namespace
} // namespace assay

#include "monitortest.moc"
