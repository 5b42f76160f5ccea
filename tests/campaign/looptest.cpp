#include "campaign/imageloop.h"
#include "campaign/results.h"
#include "campaign/runner.h"
#include "data/files.h"
#include "support/bars.h"
#include "support/suite.h"

namespace assay {
namespace {

QString counts(const Results& results)
{
    std::string text;
    for (const RequirementResult& result : results.requirements)
        text += std::format("{} {}/{}, ", nameOf(result.ruling.verdict), result.tally.failed, result.tally.valid);
    return QString::fromStdString(text);
}

/// Throws if it is asked for tests before it has observed the earlier ones, or observes out of order.
struct Follower : Strategy {
    static constexpr ImageShape shape{.width = 16, .height = 16, .channels = 1};
    int observed = 0;

    bool adaptive() const override { return true; }
    void observe(const Test& test) override
    {
        if (test.index != observed++)
            fail({}, "out of order");
    }
    std::vector<Proposal> propose(int first, int count) const override
    {
        if (first > observed)
            fail({}, "asked too early");
        return {
            static_cast<std::size_t>(count),
            {.input = Image{.shape = shape, .pixels = std::vector<std::uint8_t>(shape.size())}, .labels = Labels(2)}};
    }
};

class LoopTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { m_project = bars::writeProject(m_scratch / QTest::currentTestFunction(), 800); }

    void findsExactlyThePlantedFault()
    {
        const Results results = readResults(m_project, startRun(m_project, {}, {}).id);
        QCOMPARE(results.run.wiring.value().balancedAccuracy, 0.875);
        QCOMPARE(counts(results), "holds 0/400, violated 100/200, holds 0/300, ");
    }

    void testsDoNotDependOnThreads()
    {
        QCOMPARE(stored(startRun(m_project, {.tests = 290, .machine = {.threads = 1}}, {})),
                 stored(startRun(m_project, {.tests = 290, .machine = {.threads = 5}}, {})));
        QCOMPARE_NE(stored(startRun(m_project, {.seed = 1}, {})), stored(startRun(m_project, {.seed = 2}, {})));
    }

    void cancelledRunResumesToTheSameTests()
    {
        const std::stop_source stop;
        const Run cut =
            startRun(m_project, {}, {.stop = stop.get_token(), .onProgress = [&stop](const Message& stage, double) {
                                         if (stage.text() == "Testing")
                                             stop.request_stop();
                                     }});
        QCOMPARE(counts(readResults(m_project, cut.id)), "inconclusive 0/128, inconclusive 0/0, inconclusive 0/0, ");
        const Run resumed = resumeRun(m_project, std::nullopt, {}, {});
        QCOMPARE(resumed.id, cut.id);
        QCOMPARE(stored(resumed), stored(startRun(m_project, {}, {})));
    }

    void resumingCanAddTests()
    {
        const int id = startRun(m_project, {.tests = 150}, {}).id;
        QCOMPARE(stored(resumeRun(m_project, id, {.tests = 350}, {})), stored(startRun(m_project, {.tests = 350}, {})));
    }

    void changesRefuseResumingAndOutdateTheRun()
    {
        const int id = startRun(m_project, {.tests = 40}, {}).id;
        edit(m_project.requirementsFile(), "is upright and bright", "is bright and upright");
        QVERIFY(readResults(m_project, id).changes.empty());
        edit(m_project.requirementsFile(), "bar is dim", "bar is bright");
        writeFile(m_project.subject.model, bars::model(false));
        QCOMPARE(readResults(m_project, id).changes, (std::vector<std::string>{"model", "Dim"}));
        ASSAY_CONTAINS(errorOf([&] { resumeRun(m_project, id, {}, {}); }), "these have changed: model, Dim");
    }

    void miswiredModelStopsTheRun()
    {
        edit(m_project.settingsFile(), R"("flat", "upright")", R"("upright", "flat")");
        ASSAY_CONTAINS(errorOf([&] { startRun(openProject(m_project.folder), {}, {}); }), "near chance");
        QVERIFY(RunStore(m_project.folder, RunStore::Access::Read).runs().empty());
    }

    void duplicatesBetweenRolesAreCounted()
    {
        bars::writeImages(m_project.folder / "train", 30);
        edit(m_project.settingsFile(), "[[data]]", "[[data]]\nrole = 'train'\nimages = 'train'\n[[data]]");
        QCOMPARE(startRun(openProject(m_project.folder), {.strategy = "dataset"}, {}).duplicates, 30);
    }

    void replayPutsTheSameInputsToANewModel()
    {
        const int id = startRun(m_project, {.tests = 150}, {}).id;
        const Run replayed = replayRun(m_project, id, {.model = m_project.folder / "healthy.onnx"}, {});
        QCOMPARE(counts(readResults(m_project, replayed.id)), "holds 0/150, holds 0/150, holds 0/150, ");
        QCOMPARE(stored(replayed, false), stored(readResults(m_project, id).run, false));
    }

    void decisionsFollowTheInputIntoLaterRuns()
    {
        const Run first = startRun(m_project, {}, {});
        Review::Changes changes;
        readResults(m_project, first.id, [&](const Test& test) {
            if (test.status == Status::Failed)
                changes[Review::keyOf(first, test)] =
                    Review::decide(Decision::Kind::Accepted, first, test, "too \"dark\"\nto see");
        });
        const Review::Changes undo = Review::change(m_project.folder, changes);
        const RequirementResult dim =
            readResults(m_project, startRun(m_project, {.seed = 9}, {}).id).requirements.at(1);
        QCOMPARE(std::pair(dim.beforeReview.verdict, dim.ruling.verdict), std::pair(Verdict::Violated, Verdict::Holds));
        Review::change(m_project.folder, undo);
        QCOMPARE(readResults(m_project, std::nullopt).worst(), Verdict::Violated);
    }

    void adaptiveStrategyHasSeenAllEarlierTests()
    {
        const std::vector<Requirement> requirements{
            {.id = "R", .postcondition = {.kind = Postcondition::Kind::Label, .labels = {true, true}}}};
        Run run{.tests = 1000, .requirements = {{.id = "R"}}};
        RunStore store(m_project.folder, RunStore::Access::Write);
        store.create(run);
        for (const int tests : {300, 700}) {
            Plan plan;
            plan.strategies.push_back(std::make_unique<Follower>());
            run.tests = tests;
            testImages({m_project, requirements, {.threads = 4}, {}}, plan,
                       *openSubject(m_project.subject, Follower::shape, "cpu"), store, run, INFINITY);
            QCOMPARE(dynamic_cast<Follower&>(*plan.strategies.front()).observed, tests);
        }
    }

private:
    std::string stored(const Run& run, bool withStatus = true) const
    {
        std::string text;
        readResults(m_project, run.id, [&](const Test& test) {
            text += std::format("{} {} {} {}\n", test.requirement, test.index, test.hash,
                                withStatus ? nameOf(test.status) : "");
        });
        return text;
    }

    Scratch m_scratch;
    Project m_project;
};

const bool registered = registerSuite<LoopTest>();

} // namespace
} // namespace assay

#include "looptest.moc"
