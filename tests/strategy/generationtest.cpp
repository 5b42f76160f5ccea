#include "campaign/likeness.h"
#include "campaign/results.h"
#include "campaign/runner.h"
#include "data/files.h"
#include "store/examples.h"
#include "store/inputs.h"
#include "strategy/generation/training.h"
#include "support/bars.h"
#include "support/suite.h"

namespace assay {
namespace {

class GenerationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { copyExample("digits", m_scratch / "digits"); }

    void learnsADomainThatIsNotDigits()
    {
        edit(bars::writeProject(m_scratch / "bars", 1200).settingsFile(), R"(role = "test")", R"(role = "train")");
        edit(m_scratch / "bars/assay.toml", "[[data]]", "[training]\neffort = 0.15\n[[data]]");
        const Project project = openProject(m_scratch / "bars");
        ASSAY_CONTAINS(errorOf([&] { startRun(project, {}, {}); }), "assay train");
        const auto train = [&project] {
            return trainProject(project, readRequirements(project.requirementsFile(), project.glossary), {.threads = 2},
                                {})
                .size();
        };
        QCOMPARE(train(), 6U);
        edit(project.requirementsFile(), "bar is dim", "bar is upright and dim");
        QCOMPARE(train(), 1U);

        // The images themselves say whether they are dim and upright.
        const int id = startRun(project, {.tests = 100}, {}).id;
        StoredInputs inputs(project);
        int genuine = 0;
        const Results results = readResults(project, id, [&](const Test& test) {
            const std::vector<std::uint8_t> pixels = inputs.image(test).pixels;
            genuine += test.status == Status::Failed && pixels[8] > 25 && pixels[8] < 120 && pixels[128] < 25 ? 1 : 0;
        });
        QCOMPARE(results.requirements[0].ruling.verdict, Verdict::NotFalsified);
        QCOMPARE_GE(results.requirements[1].tally.failed, 90);
        QCOMPARE_GE(genuine, 90);
        measureLikeness(project, id, {}, {});
        QCOMPARE_GT(readResults(project, id).run.requirements[0].likeness.value().nearest.value(), 0);
    }

    void generatedTestsRepeatOnAnyNumberOfThreads()
    {
        const auto hashes = [this](int threads, const std::vector<std::string>& only) {
            std::string text;
            readResults(digits(),
                        startRun(digits(), {.only = only, .tests = 300, .machine = {.threads = threads}}, {}).id,
                        [&](const Test& test) { text += test.requirement + 1 == std::ssize(only) ? test.hash : ""; });
            return sha256(text);
        };
        QCOMPARE(hashes(1, {"M3"}), hashes(3, {"M1", "M3"}));
    }

    void combinationThatTheDataLacksRunsAtOnce()
    {
        const auto file = m_scratch.write("new.snl", "N: If the digit is a 4, is thick, is very left leaning, and has "
                                                     "very low height, then the model shall label it as 4.");
        const Results results = readResults(digits(), startRun(digits(), {.requirements = file, .tests = 50}, {}).id);
        QCOMPARE(results.run.requirements[0].trainingExamples, 0);
        QCOMPARE(results.requirements[0].tally.valid, 50);
    }

    void rareSamplingIsASearch()
    {
        const Results results =
            readResults(digits(), startRun(digits(), {.only = {"M2"}, .strategy = "rare", .tests = 100}, {}).id);
        QCOMPARE(results.run.requirements[0].basis, Basis::Search);
        QCOMPARE(results.requirements[0].tally.valid, 100);
        QVERIFY(!results.requirements[0].ruling.interval);
    }

    void plantedFaultShowsAndHealthyModelPasses()
    {
        ASSAY_NEEDS_DATA();
        const auto test = [this](const char* model) {
            return readResults(digits(), startRun(digits(),
                                                  {.model = referenceData() / "models/digits" / model,
                                                   .tests = 500,
                                                   .machine = {.threads = 2}},
                                                  {})
                                             .id)
                .requirements;
        };
        QCOMPARE_GT(test("cnn-thick7-as-1.onnx").at(2).tally.failed, 450);
        for (const RequirementResult& result : test("cnn-healthy.onnx")) {
            QCOMPARE(result.tally.valid, 500);
            QCOMPARE_LT(result.tally.failed, 5);
        }
    }

private:
    Project digits() const { return openProject(m_scratch / "digits"); }

    Scratch m_scratch;
};

const bool registered = registerSuite<GenerationTest>();

} // namespace
} // namespace assay

#include "generationtest.moc"
