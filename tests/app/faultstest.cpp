#include "data/files.h"
#include "support/bars.h"
#include "support/program.h"
#include "support/suite.h"

#include <unistd.h>

#include <csignal>

namespace assay {
namespace {

namespace fs = std::filesystem;

class FaultsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { m_scratch.emplace(); }

    void fullDiskEndsARunThatThenResumes()
    {
        assay("example aeb p");
        const Ending full = launched("prlimit --fsize=900000", "run p --tests 300");
        QCOMPARE(full.status, 2);
        ASSAY_CONTAINS(full.err, "the disk is full");
        QVERIFY(!storedTests(*m_scratch / "p").empty());
        QCOMPARE(assay("run p --resume").status, 1);
        assay("example aeb q");
        assay("run q --tests 300");
        QVERIFY(storedTests(*m_scratch / "p") == storedTests(*m_scratch / "q"));
    }

    void fullDiskLeavesAFileAsItWas()
    {
        assay("example aeb p");
        assay("run p --tests 50");
        m_scratch->write("r.html", "before");
        const Ending full = launched("prlimit --fsize=40000", "report p --out r.html");
        QCOMPARE(full.status, 2);
        ASSAY_CONTAINS(full.err, "r.html: error: cannot write the file");
        QCOMPARE(readFile(*m_scratch / "r.html"), std::string("before"));
    }

    void quickSimulationsStopFillingTheDiskButKeepTheirFailures()
    {
        assay("example aeb p");
        const nlohmann::json result = assay("run p --only AEB1 --strategy random --tests 25000 --json").json();
        // All of them would take 1.2 GB.
        QCOMPARE_LT(file_size(*m_scratch / "p/runs/traces.sqlite"), 800'000'000U);
        QCOMPARE(assay("export p --dir out --failures").status, 0);
        QCOMPARE(std::distance(fs::directory_iterator(*m_scratch / "out/traces"), {}),
                 result["requirements"][0]["failed"].get<int>());
    }

    void exportDoesWithoutTheTraceOfAPass()
    {
        assay("example tank p");
        QCOMPARE(assay("run p --only Quick --strategy random --tests 30").status, 0);
        remove(*m_scratch / "p/runs/traces.sqlite");
        QCOMPARE(assay("export p --dir out").status, 0);
        QCOMPARE(std::ranges::count(readFile(*m_scratch / "out/tests.csv"), '\n'), 31);
    }

    void readOnlyProjectIsReadAndNotRun()
    {
        assay("example aeb p");
        assay("run p --tests 100");
        // Root obeys permissions only without these.
        const QString user = getuid() == 0 ? "setpriv --bounding-set -dac_override,-dac_read_search" : "";
        const auto permit = [this](const QString& change) {
            QProcess::execute("chmod", {"-R", change, (*m_scratch / "p").c_str()});
        };
        permit("a-w");
        const QScopeGuard restore([&] { permit("u+w"); });
        for (const char* command : {"check p", "report p --out r.html", "export p --dir out", "coverage p"})
            QCOMPARE(launched(user, command).err, std::string());
        QVERIFY(!is_empty(*m_scratch / "out"));
        for (const char* command : {"run p", "review p fault --tests AEB1:0", "prune p"}) {
            const Ending ending = launched(user, command);
            QCOMPARE(ending.status, 2);
            ASSAY_CONTAINS(ending.err, "cannot write to the folder: Permission denied");
        }
    }

    void programsShareAProject()
    {
        assay("example aeb p");
        std::vector<std::unique_ptr<QProcess>> runs;
        while (runs.size() < 4)
            runs.push_back(startAssay(m_scratch->path(), "run p --strategy random --tests 200"));
        for (const auto& run : runs)
            QCOMPARE(endingOf(*run).status, 1);
        for (const int run : {2, 3, 4})
            QVERIFY(storedTests(*m_scratch / "p", run) == storedTests(*m_scratch / "p", 1));
    }

    void workersEndWithAssay_data()
    {
        QTest::addColumn<int>("signal");
        QTest::newRow("Ctrl+C") << SIGINT;
        QTest::newRow("the terminal closes") << SIGHUP;
        QTest::newRow("killed") << SIGKILL;
    }

    void workersEndWithAssay()
    {
        QFETCH(int, signal);
        assay("example tank p");
        const std::string mark = std::format("sleep 600.{}", getpid());
        edit(*m_scratch / "p/assay.toml", R"(["python3", "simulate.py"])",
             std::format(R"(["sh", "-c", "trap '' TERM; {0} & {0}"])", mark));
        const auto run = startAssay(m_scratch->path(), "run p --jobs 1");
        QTRY_VERIFY(processesWith(mark).size() >= 2);
        ASSAY_CONTAINS(assay("run p --resume").err, "run 1 is still going in another process");
        ASSAY_CONTAINS(assay("prune p --keep 0").err, "run 1 is still going in another process");
        kill(static_cast<pid_t>(run->processId()), signal);
        const Ending ending = endingOf(*run);
        QCOMPARE(ending.err.contains("--resume"), signal == SIGINT);
        QTRY_VERIFY_WITH_TIMEOUT(processesWith(mark).empty(), 10'000);
        QVERIFY(storedTests(*m_scratch / "p").empty());
    }

    void lostWorkersTestIsSentAgain()
    {
        assay("example tank p");
        assay("run p --tests 40 --fresh");
        edit(*m_scratch / "p/assay.toml", "[subject]", "[subject]\nretries = 0");
        edit(*m_scratch / "p/simulate.py", "for line in sys.stdin:\n",
             "for count, line in enumerate(sys.stdin):\n    if count == 7:\n        "
             "__import__('os').kill(__import__('os').getpid(), 9)\n");
        assay("run p --tests 40 --fresh");
        QVERIFY(storedTests(*m_scratch / "p", 2) == storedTests(*m_scratch / "p", 1));
    }

    void movedProjectKeepsItsRuns()
    {
        bars::writeProject(*m_scratch / "here", 400);
        fs::copy(*m_scratch / "here/requirements.snl", *m_scratch / "here/other.snl");
        assay("run here --model here/healthy.onnx --requirements here/other.snl --tests 50");
        const fs::path there = *m_scratch / "Büro 2?" / "mein Modell";
        makeFolder(there);
        fs::copy(*m_scratch / "here", there, fs::copy_options::recursive);
        remove_all(*m_scratch / "here");
        const nlohmann::json resumed = runAssay(there, "run . --resume --tests 80 --json").json();
        QCOMPARE(resumed["run"], 1);
        QCOMPARE(resumed["outdated"], false);
        QCOMPARE(resumed["requirements"][1]["valid"], 80);
        QCOMPARE(resumed["requirements"][1]["failed"], 0);
        QCOMPARE(runAssay(there, "export . --dir out").status, 0);
    }

    void germanLocaleChangesNothing()
    {
        if (QProcess::execute("localedef", {"-i", "de_DE", "-f", "UTF-8", (*m_scratch / "de_DE.UTF-8").c_str()}) != 0)
            QSKIP("the locale's definition is not installed");
        const QString german = QString("env LOCPATH=%1 LC_ALL=de_DE.UTF-8").arg(m_scratch->path().c_str());
        for (const QString name : {"de", "en"}) {
            for (const QString command :
                 {"example tank %1", "run %1 --tests 30 --time 99.5s", "export %1 --dir %1/out"})
                QCOMPARE_NE(launched(name == "de" ? german : "", command.arg(name)).status, 2);
        }
        QCOMPARE(readFile(*m_scratch / "de/out/tests.csv"), readFile(*m_scratch / "en/out/tests.csv"));
    }

private:
    Ending assay(const QString& arguments) const { return runAssay(m_scratch->path(), arguments); }
    Ending launched(const QString& launcher, const QString& arguments) const
    {
        return endingOf(*startAssay(m_scratch->path(), arguments, launcher));
    }

    std::optional<Scratch> m_scratch;
};

const bool registered = registerSuite<FaultsTest>();

} // namespace
} // namespace assay

#include "faultstest.moc"
