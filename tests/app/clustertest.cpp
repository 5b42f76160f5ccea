#include "data/files.h"
#include "store/runstore.h"
#include "support/drifts.h"
#include "support/fmuwriter.h"
#include "support/program.h"
#include "support/suite.h"

#include <csignal>

namespace assay {
namespace {

/// tests/support/with-slurm starts the cluster.
class ClusterTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        if (!qEnvironmentVariableIsSet("ASSAY_TEST_CLUSTER"))
            QSKIP("Slurm is not installed");
        for (const QString example : {"digits", "aeb", "tank", "emotions"})
            QCOMPARE(assay("example " + example + " " + example).status, 0);
        drifts::writeProject(m_scratch / "drifts");
        writeZip(m_scratch / "lag.fmu", lagFmu(3));
        QCOMPARE(
            assay(R"(init lag --model lag.fmu --range gain=1:4 --require "The system shall keep y below 3 V")").status,
            0);
        assay("example tank slow");
        edit(m_scratch / "slow/assay.toml", R"("simulate.py")", std::format(R"("simulate.py", "{}")", mark()));
        edit(m_scratch / "slow/simulate.py", "    request =",
             "    import os, time\n"
             "    open(os.environ.get('SLURMD_NODENAME', 'here') + '.log', 'a').close()\n"
             "    time.sleep(0.1)\n"
             "    request =");
    }

    void testsDependOnNoWorker_data()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("ONNX") << "digits --tests 200 --only M2,M3";
        QTest::newRow("bare weights") << "drifts --tests 200";
        QTest::newRow("texts") << "emotions";
        QTest::newRow("built-in") << "aeb --tests 60 --fresh";
        QTest::newRow("program") << "tank --tests 40 --fresh";
        QTest::newRow("FMU") << "lag --tests 40 --fresh";
    }

    void testsDependOnNoWorker()
    {
        QFETCH(QString, command);
        const std::filesystem::path project = m_scratch / command.section(' ', 0, 0).toStdString();
        const int status = assay("run " + command + " --jobs 1").status;
        QCOMPARE(assay("run " + command + " --jobs 2").status, status);
        const Ending ending = endingOf(*allocated(command));
        QVERIFY2(ending.status == status, ending.err.c_str());
        QVERIFY(!storedTests(project, 1).empty());
        QVERIFY(storedTests(project, 2) == storedTests(project, 1));
        QVERIFY(storedTests(project, 3) == storedTests(project, 1));
    }

    void lostTaskOrSrunChangesNothing()
    {
        assay("run slow --jobs 8 " + slowOptions());
        const auto run = allocated("slow " + slowOptions());
        QTRY_VERIFY_WITH_TIMEOUT(exists(m_scratch / "slow/n1.log") && exists(m_scratch / "slow/n2.log"), 30'000);
        for (const char* start : {"python3 simulate.py ", "$@\" python3 simulate.py "})
            QCOMPARE(kill(processesWith(start + mark()).back(), SIGKILL), 0);
        QCOMPARE(endingOf(*run).status, 1);
        QVERIFY(storedTests(m_scratch / "slow", 2) == storedTests(m_scratch / "slow", 1));
        QTRY_VERIFY_WITH_TIMEOUT(processesWith(mark()).empty(), 10'000);
    }

    void endOfTheAllocationIsNoFaultOfTheSubject()
    {
        const auto run = allocated("slow " + slowOptions());
        QTRY_VERIFY_WITH_TIMEOUT(newestRun() == 3 && !storedTests(m_scratch / "slow").empty(), 30'000);
        QProcess::execute("scancel", {"--partition=all"});
        QCOMPARE(endingOf(*run).status, 2);
        QCOMPARE(endingOf(*allocated("slow --resume")).status, 1);
        QVERIFY(storedTests(m_scratch / "slow", 3) == storedTests(m_scratch / "slow", 1));
    }

    void tasksEndWithAssay()
    {
        assay("example tank hung");
        edit(m_scratch / "hung/assay.toml", R"("simulate.py")",
             std::format("'-c', 'import time; time.sleep(600)', '{}'", mark()));
        // The allocation outlasts Assay.
        const auto run =
            startAssay(m_scratch.path(), "run hung --slurm", "salloc --quiet --ntasks=2 sh -c \"$0 $@; read done\"");
        QTRY_VERIFY_WITH_TIMEOUT(processesWith(mark()).size() >= 4, 30'000);
        kill(processesWith("^" + (programFolder() / "assay run hung").string()).at(0), SIGKILL);
        QTRY_VERIFY_WITH_TIMEOUT(processesWith(mark()).empty(), 15'000);
        endingOf(*run);
    }

    void troubleIsNamed()
    {
        ASSAY_CONTAINS(assay("run tank --slurm").err, "not inside a Slurm allocation");
        edit(m_scratch / "tank/assay.toml", "python3", "python9");
        const Ending ending = endingOf(*allocated("tank"));
        QCOMPARE(ending.status, 2);
        ASSAY_CONTAINS(ending.err, "python9: not found on");
    }

private:
    static QString slowOptions() { return "--only Recovery --strategy nsga2 --tests 200 --fresh"; }
    std::string mark() const { return m_scratch.path().filename(); }
    int newestRun() const { return RunStore(m_scratch / "slow", RunStore::Access::Read).run({}).id; }
    Ending assay(const QString& arguments) const { return runAssay(m_scratch.path(), arguments); }

    std::unique_ptr<QProcess> allocated(const QString& command) const
    {
        return startAssay(m_scratch.path(), "run " + command + " --slurm", "salloc --quiet --ntasks=6 --mem=1000");
    }

    Scratch m_scratch;
};

const bool registered = registerSuite<ClusterTest>();

} // namespace
} // namespace assay

#include "clustertest.moc"
