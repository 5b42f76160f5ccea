#include "base/random.h"
#include "base/stopwatch.h"
#include "data/files.h"
#include "store/runstore.h"
#include "support/bars.h"
#include "support/drifts.h"
#include "support/program.h"
#include "support/suite.h"

#include <thread>

namespace assay {
namespace {

class KillsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        for (const QString example : {"digits", "aeb", "tank", "arch-at", "emotions"})
            QCOMPARE(assay("example " + example + " " + example).status, 0);
        bars::writeProject(m_scratch / "bars", 3000);
        m_scratch.append("bars/glossary.toml", "[[feature]]\nname = 'blur'\nchange = 'blur'\n");
        m_scratch.write(
            "bars/changes.snl",
            "B: If the blur is at least slight, then the model shall give the same label as for the original.");
        drifts::writeProject(m_scratch / "drifts");
        QCOMPARE(assay("states drifts --quick").status, 0);
    }

    void resumedRunEqualsAnUnbrokenOne_data()
    {
        QTest::addColumn<QString>("command");
        for (const char* command :
             {"digits --strategy sample --tests 700", "digits --strategy rare --tests 1000 --only M2,M3",
              "digits --strategy search --tests 100 --only M2,M3", "digits --strategy gaps --k 2",
              "bars --strategy dataset --tests 3000",
              "bars --strategy perturb --tests 8000 --requirements bars/changes.snl",
              "bars --strategy mildest --tests 3000 --requirements bars/changes.snl",
              "drifts --strategy states --tests 2000", "emotions --strategy gaps --k 3",
              "aeb --strategy search --tests 300", "aeb --strategy nsga2-dt --tests 500", "aeb --strategy gaps --k 3",
              "tank --strategy random --tests 600",
              "arch-at --strategy aristeo --tests 25 --only AT6a,AT51 --goal region"})
            QTest::newRow(command) << command;
    }

    void resumedRunEqualsAnUnbrokenOne()
    {
        constexpr int wanted = 4;
        QFETCH(QString, command);
        const QString name = command.section(' ', 0, 0);
        const std::filesystem::path project = m_scratch / name.toStdString();
        remove_all(project / "runs");
        const Stopwatch watch;
        QCOMPARE_NE(assay("run " + command).status, 2);
        double seconds = watch.seconds();
        const std::vector<std::string> unbroken = storedTests(project);
        QVERIFY(!unbroken.empty());

        remove_all(project / "runs");
        Random random(1, command.toStdString());
        for (int kills = 0; kills < wanted;) {
            const bool begun = !RunStore(project, RunStore::Access::Read).runs().empty();
            const auto process = startAssay(m_scratch.path(), begun ? "run " + name + " --resume" : "run " + command);
            std::this_thread::sleep_for(std::chrono::duration<double>(seconds * (0.1 + (0.7 * random.uniform()))));
            const std::vector<std::string> seen = storedTests(project);
            process->kill();
            const Ending ending = endingOf(*process);
            QVERIFY2(ending.status != 2, ending.err.c_str());
            QVERIFY(std::ranges::includes(storedTests(project), seen));
            if (ending.status == -1) {
                ++kills;
                continue;
            }
            // It had ended by then, so it is made once more.
            QVERIFY(storedTests(project) == unbroken);
            remove_all(project / "runs");
            seconds *= 0.8;
        }
        const bool begun = !RunStore(project, RunStore::Access::Read).runs().empty();
        QCOMPARE(assay("run " + (begun ? name + " --resume" : command) + " --json").json()["partial"], false);
        QVERIFY(storedTests(project) == unbroken);
    }

    void noDecisionIsLost()
    {
        QCOMPARE(assay("run bars --only Dim").status, 1);
        const auto decide = [this](int first) {
            QStringList tests;
            for (int test = first; test < first + 5; ++test)
                tests += QString("Dim:%1").arg(test);
            return startAssay(m_scratch.path(), "review bars not-valid --tests " + tests.join(','));
        };
        const auto removed = [this] {
            return assay("report bars --out r.json").status == 0
                       ? nlohmann::json::parse(readFile(m_scratch / "r.json"))["requirements"][0]["removed"].get<int>()
                       : -1;
        };
        const Stopwatch watch;
        QCOMPARE(endingOf(*decide(0)).status, 0);
        const double seconds = watch.seconds();
        Random random(1, "decisions");
        for (int round = 0, known = 5; round < 20; ++round) {
            const auto lasting = decide(5 + (10 * round));
            const auto killed = decide(10 + (10 * round));
            std::this_thread::sleep_for(std::chrono::duration<double>(1.5 * seconds * random.uniform()));
            killed->kill();
            QCOMPARE(endingOf(*lasting).status, 0);
            const bool confirmed = endingOf(*killed).status == 0;
            const int added = removed() - known;
            QVERIFY(added == 10 || (added == 5 && !confirmed));
            known += added;
        }
    }

private:
    Ending assay(const QString& arguments) const { return runAssay(m_scratch.path(), arguments); }

    Scratch m_scratch;
};

const bool registered = registerSuite<KillsTest>();

} // namespace
} // namespace assay

#include "killstest.moc"
