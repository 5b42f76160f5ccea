#include "campaign/browsing.h"
#include "campaign/comparison.h"
#include "campaign/explanation.h"
#include "campaign/inspector.h"
#include "campaign/runner.h"
#include "data/files.h"
#include "store/examples.h"
#include "store/inputs.h"
#include "support/bars.h"
#include "support/suite.h"

namespace assay {
namespace {

class AnalysisTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        m_bars = bars::writeProject(m_scratch / "bars", 800);
        writeFile(m_bars.requirementsFile(), "All: The model shall label it correctly.");
        m_faulty = startRun(m_bars, {}, {}).id;
    }

    void explanationNamesThePlantedRegionOnHeldOutTests()
    {
        const std::vector<Region> regions = explainRun(m_bars, m_faulty, {}, {});
        QCOMPARE(regions.size(), 1U);
        QCOMPARE(regions[0].sentence,
                 std::string("If the bar is upright and is dim, then the model shall label it correctly."));
        QCOMPARE(regions[0].count.failed, regions[0].count.tests);
        QCOMPARE_LT(regions[0].count.tests, 100);
    }

    void explanationNamesThickSevensOnFreshTests()
    {
        ASSAY_NEEDS_DATA();
        copyExample("digits", m_scratch / "digits");
        const Project project = openProject(m_scratch / "digits");
        writeFile(project.requirementsFile(), "A: If the digit is a 7, then the model shall label it as 7.\nB: If the "
                                              "digit is a 1, then the model shall label it as 1.");
        startRun(project, {.model = referenceData() / "models/digits/cnn-thick7-as-1.onnx", .machine = {.threads = 2}},
                 {});
        const Region worst = explainRun(project, std::nullopt, {.threads = 2}, {}).at(0);
        QCOMPARE(worst.sentence,
                 std::string("If the digit is a 7 and is thick or very thick, then the model shall label it as 7."));
        QVERIFY(worst.evidence == Region::Evidence::Fresh && worst.count.tests == 200 && worst.count.failed > 80);
        ASSAY_CONTAINS(worst.detail.value().text(), "thickness is at least");
    }

    void comparisonPairsSharedInputs()
    {
        const int healthy = replayRun(m_bars, m_faulty, {.model = m_bars.folder / "healthy.onnx"}, {}).id;
        const Difference worse = compareRuns(m_bars, healthy, m_faulty).differences.at(0);
        QCOMPARE(std::tuple(worse.shared, worse.fixed.size(), worse.broken.size()), std::tuple(800, 0U, 100U));
        QCOMPARE(worse.conclusion().text(), std::string("significantly worse"));
        QVERIFY(explainRun(m_bars, healthy, {}, {}).empty());
    }

    void otherSamplesOfOneModelDoNotDiffer()
    {
        const int first = startRun(m_bars, {.tests = 200, .seed = 1}, {}).id;
        const Difference same =
            compareRuns(m_bars, first, startRun(m_bars, {.tests = 200, .seed = 2}, {}).id).differences.at(0);
        QVERIFY(!same.paired && same.pValue && !same.significant());
    }

    void facetCountsLeaveOutTheirOwnChoice()
    {
        const Facet status{Facet::Kind::Status};
        const Facet shade{Facet::Kind::Term, 1};
        const OpenRun run = openRun(m_bars, m_faulty, {});
        const QueryResult dim = queryTests(run, {.chosen = {{shade, {0}}}});
        QCOMPARE(dim.counts.at(shade), (std::map<int, int>{{0, 200}, {1, 600}}));
        QCOMPARE(dim.counts.at(status), (std::map<int, int>{{0, 100}, {1, 100}}));
        QCOMPARE(dim.counts.at({Facet::Kind::Group}).size(), 1U);
        QVERIFY(std::ranges::is_sorted(dim.tests, {}, [&run](int at) { return run.tests->at(at).margin; }));
        QCOMPARE(queryTests(run, {.highestMargin = 0}).tests.size(), 100U);
    }

    void inputThatTwoRequirementsTestIsListedOnce()
    {
        const auto file = m_scratch.write(
            "two.snl",
            "A: The model shall label it correctly.\nB: If the bar is dim, then the model shall label it correctly.");
        const QueryResult failures =
            queryTests(openRun(m_bars, startRun(m_bars, {.requirements = file}, {}).id, {}), {.highestMargin = 0});
        QCOMPARE(std::pair(failures.tests.size(), failures.twins.size()), std::pair(100U, 100U));
    }

    void occlusionFindsWhatTheModelLooksAt()
    {
        const OpenRun run = openRun(m_bars, m_faulty, {});
        const Test& test = *std::ranges::find(*run.tests, Status::Failed, &Test::status);
        const Image image = StoredInputs(m_bars).image(test);
        Inspector inspector(m_bars, run.run());
        const FloatArray map = inspector.occlusionMap(test, image, {});
        // The model reads only the middle row and column, and hiding the upright bar's end makes it worse.
        QCOMPARE(map.row(0)[0], 0);
        QCOMPARE_LT(map.row(1)[6], -0.01);
        const Neighbour nearest = inspector.nearestReal(test, image, 1, {});
        QVERIFY(nearest.name.contains("upright/") && nearest.distance > 0 && nearest.distance < 0.5);
    }

private:
    Scratch m_scratch;
    Project m_bars;
    int m_faulty = 0;
};

const bool registered = registerSuite<AnalysisTest>();

} // namespace
} // namespace assay

#include "analysistest.moc"
