#include "base/text.h"
#include "data/files.h"
#include "data/tracefile.h"
#include "language/temporal/finding.h"
#include "language/temporal/stlparser.h"
#include "store/tracecache.h"
#include "subject/simulator.h"
#include "support/examples.h"
#include "support/suite.h"

namespace assay {
namespace {

/// An example's simulator, with the control points that the Simulink recordings were made with.
class Rerun {
public:
    explicit Rerun(const std::string& model) : m_model(model), m_project(exampleProject("arch-" + lowered(model)))
    {
        const std::map<std::string, std::pair<double, std::vector<int>>> layouts{
            {"AT", {50, {7, 3}}}, {"CC", {100, {7, 3}}}, {"SC", {35, {20}}}, {"NN", {40, {3}}}, {"WT", {630, {126}}}};
        m_space = m_project.glossary.system->spaces.front();
        m_space.horizon = model == "AFC" ? 50 : layouts.at(model).first;
        for (std::size_t at = 0; model != "AFC" && at < m_space.inputs.size(); ++at) {
            m_space.inputs[at].shape = Input::Shape::Pchip;
            m_space.inputs[at].points = layouts.at(model).second[at];
            m_space.inputs[at].until = m_space.horizon;
        }
    }

    std::filesystem::path file(const std::string& part) const
    {
        return referenceData() / "arch" / std::format("{}_{}.csv", m_model, part);
    }
    Table table(const std::string& part) const { return parseTable(readText(file(part)), "", {"rob_raw"}); }

    Trace simulate(const Trace& inputs) const
    {
        return openSimulator(m_project.subject, *m_project.glossary.system)->simulate(inputs, {});
    }

    Trace simulate(const Table& table, std::size_t row) const
    {
        Point point;
        while (point.size() < m_space.coordinates().size())
            point.push_back(table.number(row, point.size()).value());
        return withInputs(simulate(m_space.traceOf(point, m_space.times())), m_space, point);
    }

    double robustness(const std::string& formula, const Trace& trace) const
    {
        return examine(parseStl(formula, {}, m_project.glossary.system->names()), trace, {.cutOff = true}).robustness;
    }

private:
    std::string m_model;
    Project m_project;
    Space m_space;
};

class BenchmarkModelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { ASSAY_NEEDS_DATA(); }

    /// The errors are those that the models' specifications reached; twice as much is allowed.
    void traceMatchesSimulink_data()
    {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("signal");
        QTest::addColumn<double>("error");
        QTest::addColumn<double>("until");
        for (const auto& [model, signal, error, until] : {std::tuple("AT", "speed", 0.005, 50.0),
                                                          {"AT", "rpm", 0.9, 50},
                                                          {"AT", "gear", 0, 50},
                                                          {"CC", "y1", 0.012, 100},
                                                          {"CC", "y2", 0.012, 100},
                                                          {"CC", "y3", 0.012, 100},
                                                          {"CC", "y4", 0.012, 100},
                                                          {"CC", "y5", 0.012, 100},
                                                          {"AFC", "mu", 1.3e-4, 50},
                                                          {"NN", "pos", 1e-7, 2},
                                                          {"NN", "pos", 0.045, 40},
                                                          {"NN", "error", 0.045, 40},
                                                          {"SC", "pressure", 2e-5, 35},
                                                          {"SC", "T", 6e-6, 35},
                                                          {"SC", "Fcw", 3e-4, 35},
                                                          {"SC", "Q", 0.03, 35},
                                                          {"WT", "torque", 3e-9, 630},
                                                          {"WT", "pitch_demand_deg", 1e-11, 630},
                                                          {"WT", "pitch_deg", 1e-11, 630},
                                                          {"WT", "gen_rpm", 1e-11, 630},
                                                          {"WT", "rotor_rpm", 1e-11, 630}})
            QTest::addRow("%s %s to %g s", model, signal, until) << model << signal << error << until;
    }

    void traceMatchesSimulink()
    {
        QFETCH(QString, model);
        QFETCH(QString, signal);
        QFETCH(double, error);
        QFETCH(double, until);
        const Rerun replay(model.toStdString());
        const Trace own = replay.simulate(replay.table("1_input"), 0);
        const Trace recorded = TraceFile(replay.file("1_trace")).read({signal.toStdString()});
        double worst = 0;
        int compared = 0;
        // Between the fixed steps only CC's smooth positions can be compared, as it has hardly a sample on them.
        const std::vector<double>& values = own.find(signal.toStdString())->values;
        for (const auto& [time, value] : std::views::zip(recorded.time, recorded.columns[0].values)) {
            const std::size_t sample = std::min(own.sampleAt(time), own.time.size() - 2);
            const double share = (time - own.time[sample]) / (own.time[sample + 1] - own.time[sample]);
            // Simulink records both sides of a jump, a moment apart.
            const bool beforeJump = recorded.time[recorded.sampleAt(time)] != time;
            if (time <= until && !beforeJump && (model == "CC" || std::abs(share - std::round(share)) < 1e-7)) {
                worst = std::max(worst, std::abs(std::lerp(values[sample], values[sample + 1],
                                                           model == "CC" ? share : std::round(share))
                                                 - value));
                ++compared;
            }
        }
        qInfo("%.2g over %d samples", worst, compared);
        QCOMPARE_GT(compared, 30);
        QCOMPARE_LE(worst, 2 * error);
    }

    void robustnessMatchesSimulink_data()
    {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("formula");
        QTest::addColumn<double>("error");
        QTest::newRow("AT1") << "AT" << "always[0,20](speed < 120)" << 0.0051;
        QTest::newRow("CCx") << "CC"
                             << "always[0,50](y2 - y1 > 7.5 and y3 - y2 > 7.5 and y4 - y3 > 7.5 and y5 - y4 > 7.5)"
                             << 0.05;
        QTest::newRow("AFC29") << "AFC" << "always[11,50](abs(mu) < 0.007)" << 4e-5;
        QTest::newRow("NN") << "NN" << "always[1,37](error > 0 -> eventually[0,2] always[0,1](error < 0))" << 0.02;
        QTest::newRow("SC") << "SC" << "always[30,35](87 <= pressure <= 87.5)" << 3e-4;
        QTest::newRow("WT3") << "WT" << "always[30,630](rotor_rpm <= 14.3)" << 1e-11;
    }

    void robustnessMatchesSimulink()
    {
        QFETCH(QString, model);
        QFETCH(QString, formula);
        QFETCH(double, error);
        const Rerun replay(model.toStdString());
        const Table history = replay.table(model == "SC" ? "2_history" : "1_history");
        double worst = 0;
        for (std::size_t row = 0; row < history.rows.size(); row += std::max<std::size_t>(history.rows.size() / 35, 1))
            worst = std::max(worst, std::abs(replay.robustness(formula.toStdString(), replay.simulate(history, row))
                                             - history.number(row, history.column("rob_raw").value()).value()));
        qInfo("%.2g", worst);
        QCOMPARE_LE(worst, 2 * error);
    }

    void transmissionMatchesFalStar()
    {
        const Rerun replay("AT");
        const Table table = parseTable(readText(replay.file("falstar_robustness")), "", {"robustness"});
        double worst = 0;
        for (const Table::Row& row : table.rows) {
            Trace steps{.columns = {{"throttle"}, {"brake"}}};
            for (const QString& step : QString::fromStdString(row.cells[1]).remove('[').remove(']').split("; ")) {
                steps.time.push_back(step.section(' ', 0, 0).toDouble());
                steps.columns[0].values.push_back(step.section(' ', 1, 1).toDouble());
                steps.columns[1].values.push_back(step.section(' ', 2, 2).toDouble());
            }
            Trace inputs{.time = Space{.horizon = steps.time.back(), .step = 0.01}.times(),
                         .columns = {{"throttle"}, {"brake"}}};
            for (const double time : inputs.time)
                for (auto [input, given] : std::views::zip(inputs.columns, steps.columns))
                    input.values.push_back(given.values[steps.sampleAt(time)]);
            const QString formula =
                QString::fromStdString(row.cells[0]).replace("□_", "always").replace("◇_", "eventually");
            if (const std::optional<double> recorded = toNumber(row.cells[2]))
                worst = std::max(
                    worst, std::abs(replay.robustness(formula.toStdString(), replay.simulate(inputs)) - *recorded));
        }
        qInfo("%.2g over %zu inputs", worst, table.rows.size());
        QCOMPARE_LE(worst, 2 * 0.085);
    }
};

const bool registered = registerSuite<BenchmarkModelsTest>();

} // namespace
} // namespace assay

#include "benchmarkmodelstest.moc"
