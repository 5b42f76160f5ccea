#include "campaign/comparison.h"
#include "report/report.h"
#include "store/export.h"
#include "support/systems.h"

#include <QDomDocument>

namespace assay {
namespace {

auto summaryOf(const OpenRun& run)
{
    return std::vector(std::from_range, *run.tests | std::views::transform([](const Test& test) {
                           return std::tuple(test.requirement, test.index, test.hash, test.status, test.borrowed);
                       }));
}

/// The tank, which first does something else where its valve is slow, and counts its calls.
SystemProject tankThat(const std::string& misbehaves)
{
    SystemProject project("tank");
    edit(project.folder() / "simulate.py", "    level, valve,",
         "    open('calls.log', 'a').write('x')\n    if request['parameters']['valve_lag'] > 2.5:\n        "
             + misbehaves + "\n    level, valve,");
    return project;
}

class CampaignTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testsDoNotDependOnWorkersOrTheCache_data()
    {
        QTest::addColumn<QString>("strategy");
        QTest::addColumn<Goal>("goal");
        for (const char* strategy : {"search", "random", "nsga2-dt"})
            for (const Goal goal : {Goal::Region, Goal::First})
                QTest::addRow("%s %d", strategy, std::to_underlying(goal)) << strategy << goal;
    }

    void testsDoNotDependOnWorkersOrTheCache()
    {
        QFETCH(QString, strategy);
        QFETCH(Goal, goal);
        const SystemProject project("aeb");
        RunOptions options{
            .strategy = strategy.toStdString(), .tests = 130, .seed = 3, .goal = goal, .machine = {.threads = 1}};
        const OpenRun alone = project.run(options);
        options.machine.threads = 7;
        QCOMPARE(summaryOf(SystemProject("aeb").run(options)), summaryOf(alone));
        options.machine.threads = 1;
        const OpenRun again = project.run(options);
        QCOMPARE(summaryOf(again), summaryOf(alone));
        QCOMPARE(again.run().simulations, 0);
    }

    void resumedRunEqualsAnUnbrokenOne()
    {
        const SystemProject project("aeb");
        const std::stop_source stop;
        const OpenRun broken =
            project.run({.tests = 60, .machine = {.threads = 3}},
                        {.stop = stop.get_token(), .onProgress = [&stop](const Message&, double share) {
                             if (share > 0.4)
                                 stop.request_stop();
                         }});
        QVERIFY(!broken.run().finished());
        const OpenRun resumed = project.opened(resumeRun(project.open(), {}, {.tests = 80}, {}));
        QCOMPARE(summaryOf(resumed), summaryOf(SystemProject("aeb").run({.tests = 80})));
    }

    void everyTraceIsJudgedAgainstAllRequirements()
    {
        const SystemProject project("tank");
        const OpenRun run = project.run({.tests = 30});
        QCOMPARE(std::pair(tallyOf(run).calls, tallyOf(run).valid), std::pair(30, run.run().simulations));
        for (const Test& test : *run.tests)
            QVERIFY(test.requirement != 1 || test.point.front() <= 1);
        QCOMPARE(run.results.requirements[0].ruling.verdict, Verdict::Violated);
        QCOMPARE(run.results.requirements[1].ruling.verdict, Verdict::NotFalsified);
    }

    void editedThresholdNeedsNoSimulation()
    {
        const SystemProject project = tankThat("pass");
        project.run({.tests = 25});
        const std::string calls = readFile(project.folder() / "calls.log");
        edit(project.folder() / "requirements.snl", "1 s, then the system shall always keep the level below 1.8",
             "1 s, then the system shall always keep the level below 1.3");
        for (const char* strategy : {"search", "cached"})
            QCOMPARE_GT(tallyOf(project.run({.strategy = strategy, .tests = 25}), 1).failed, 0);
        QCOMPARE(readFile(project.folder() / "calls.log"), calls);
    }

    void changedCodeIsSimulatedAgain()
    {
        const SystemProject project("tank");
        project.write("constants.py", "DRAIN = 0.5");
        edit(project.folder() / "simulate.py", "0.5 * valve", "__import__('constants').DRAIN * valve");
        const RunOptions options{.only = {"Quick"}, .strategy = "random", .tests = 30};
        const OpenRun before = project.run(options);
        QCOMPARE(tallyOf(before).failed, 0);
        project.write("constants.py", "DRAIN = 0.005");
        QCOMPARE(project.opened(before.run()).results.changes, std::vector<std::string>{"model"});
        const Run replay = replayRun(project.open(), {}, {}, {});
        QCOMPARE(compareRuns(project.open(), before.run().id, replay.id).differences.at(0).broken.size(), 30U);
    }

    void troubleIsAnErrorAndNeverAPass_data()
    {
        QTest::addColumn<QString>("misbehaves");
        QTest::addColumn<QString>("error");
        QTest::newRow("crash") << "raise ValueError('valve stuck')" << "ValueError: valve stuck";
        QTest::newRow("hang") << "print('waiting'); __import__('time').sleep(60)" << "in time (0.5 s)\nwaiting";
        QTest::newRow("NaN") << "request['signals']['inflow'][7] = float('nan')"
                             << "'level' is NaN or infinite at the time 0.8";
        QTest::newRow("short") << "print(json.dumps({'time': [0, 1], 'outputs': {'level': 1}})); continue"
                               << "the trace lasts 1 s";
        QTest::newRow("refusal") << "print(json.dumps({'error': 'no licence'})); continue" << "no licence";
    }

    void troubleIsAnErrorAndNeverAPass()
    {
        QFETCH(QString, misbehaves);
        QFETCH(QString, error);
        const SystemProject project = tankThat(misbehaves.toStdString());
        edit(project.folder() / "assay.toml", "outputs =", "timeout = 0.5\nretries = 0\noutputs =");
        project.write("requirements.snl", "R: The system shall keep the level below 99 for 30 s.");
        const OpenRun run = project.run({.strategy = "lhs", .tests = 10, .machine = {.threads = 2}});
        QCOMPARE(std::tuple(tallyOf(run).errors, tallyOf(run).valid, run.results.worst()),
                 std::tuple(2, 8, Verdict::Inconclusive));
        ASSAY_CONTAINS(tallyOf(run).firstError, error.toStdString());
    }

    void crashIsTriedAgain()
    {
        const SystemProject project =
            tankThat("__import__('os').path.exists('once.log') or (open('once.log', 'w'), sys.exit(1))");
        QCOMPARE(tallyOf(project.run({.only = {"Overflow"}, .strategy = "lhs", .tests = 10})).valid, 10);
        QVERIFY(exists(project.folder() / "once.log"));
    }

    void timeEndsASimulationUnderWay()
    {
        const SystemProject project = tankThat("__import__('time').sleep(600)");
        std::string estimate;
        const OpenRun run = project.run({.only = {"Overflow"}, .strategy = "random", .seconds = 1},
                                        {.onNews = [&estimate](const Message& news) { estimate = news.text(); }});
        QVERIFY(run.run().outOfTime && tallyOf(run).errors == 0);
        ASSAY_CONTAINS(estimate, "up to 299 more take about");
    }

    void setUpMistakesStopTheRun()
    {
        const SystemProject project = tankThat("pass");
        project.write("long.snl", "R: The system shall keep the level below 9 for 31 s.");
        ASSAY_CONTAINS(errorOf([&] { project.run({.requirements = project.folder() / "long.snl"}); }),
                       "the horizon is 30 s");
        QVERIFY(!exists(project.folder() / "calls.log"));
        edit(project.folder() / "assay.toml", "python3", "no-such-program");
        ASSAY_CONTAINS(errorOf([&] { project.run({}); }), "cannot start no-such-program");
    }

    void triggerThatNeverHoldsIsInconclusive()
    {
        const SystemProject project("tank");
        project.write("requirements.snl", "R: While the level is above 50, the system shall keep the inflow at 0.");
        ASSAY_CONTAINS(project.run({.tests = 10}).results.requirements[0].ruling.reason.text(), "trigger never held");
    }

    void constraintsAndADeclaredDistribution()
    {
        const SystemProject project("parking");
        edit(project.folder() / "assay.toml",
             "step =", "distribution = 'uniform'\nconstraints = ['wait * car_speed < 20']\nstep =");
        project.write("requirements.snl", "R: The system shall keep the distance above 0 in at least 50% of cases.");
        const OpenRun run = project.run({.strategy = "random", .tests = 200});
        QCOMPARE(run.results.worst(), Verdict::Holds);
        for (const OpenRun& each : {run, project.run({.tests = 100})})
            for (const Test& test : *each.tests)
                QCOMPARE_LT(test.point[0] * test.point[2], 20);
    }

    void exportedTracesAreADataSet()
    {
        const SystemProject project("aeb");
        const OpenRun searched = project.run({.only = {"AEB1"}, .tests = 60});
        exportTests(project.open(), searched.run(), project.folder() / "out", {});
        project.append("assay.toml", "\n[[data]]\nrole = 'test'\ntraces = 'out/traces'\n");
        const OpenRun recorded = project.run({.strategy = "dataset"});
        QCOMPARE(std::pair(tallyOf(recorded).valid, tallyOf(recorded).failed), std::pair(60, tallyOf(searched).failed));
        QCOMPARE_LT(tallyOf(recorded, 1).valid, 10);
    }

    void reportShowsTheSearch()
    {
        const SystemProject project("parking");
        project.run({.tests = 200});
        writeReport(project.open(), project.folder() / "report.html", {}, {});
        const std::string html = readText(project.folder() / "report.html");
        for (const char* part : {"The search", "The tree", "The worst failure", "car_speed: "})
            ASSAY_CONTAINS(html, part);
        int figures = 0;
        for (const QRegularExpressionMatch& match :
             QRegularExpression("svg\\+xml;base64,([^\"]*)")
                 .globalMatch(QString::fromStdString(html).replace("&#x2F;", "/"))) {
            QVERIFY(QDomDocument().setContent(QByteArray::fromBase64(match.captured(1).toLatin1())));
            ++figures;
        }
        QCOMPARE(figures, 12);
    }

    void programCanTakeImages()
    {
        const SubjectSettings settings{.command = {"python3", "-c",
                                                   "import json, sys\nfor line in sys.stdin:\n r = json.loads(line); n "
                                                   "= len(r['values']) // r['shape'][0]\n"
                                                   " print(json.dumps({'values': [[sum(r['values'][i:i + n])] for i in "
                                                   "range(0, len(r['values']), n)]}))"},
                                       .outputs = {.numbers = {"sum"}},
                                       .divide = 1};
        const Image image{.shape = {2, 1, 1}, .pixels = {3, 4}};
        QCOMPARE(openSubject(settings, image.shape, "cpu")->answer(std::vector<Stimulus>(2, image), {}).back().output,
                 std::vector{7.0F});
    }
};

const bool registered = registerSuite<CampaignTest>();

} // namespace
} // namespace assay

#include "campaigntest.moc"
