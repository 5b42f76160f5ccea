#include "data/files.h"
#include "support/bars.h"
#include "support/program.h"
#include "support/suite.h"

namespace assay {
namespace {

using nlohmann::json;

class GateTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyARegressionIsRed()
    {
        ASSAY_NEEDS_DATA();
        const QString model = QString(" --model ") + (referenceData() / "models/digits/").c_str();
        QCOMPARE(assay("example digits d").status, 0);
        QCOMPARE_NE(assay("run d --tests 200" + model + "cnn-healthy.onnx").status, 2);
        QCOMPARE(assay("freeze d --out healthy.suite --json").json()["tests"], 1400);

        // A fresh clone has neither runs nor weights.
        QCOMPARE(assay("example digits ci").status, 0);
        std::filesystem::remove_all(m_scratch / "ci/weights");
        const QString gate = "run ci --baseline healthy.suite" + model;
        QCOMPARE(assay(gate + "cnn-healthy.onnx").status, 0);
        QCOMPARE(assay(gate + "cnn-healthy.pt").status, 0);
        ASSAY_CONTAINS(readFile(m_scratch / "ci/runs/junit.xml"), R"(failures="0")");
        const Ending red = assay(gate + "cnn-thick7-as-1.onnx --json --junit red.xml");
        QCOMPARE(red.status, 1);
        for (const json& requirement : red.json()["requirements"])
            QCOMPARE(requirement["gate"], requirement["id"] == "M3" ? "regressed" : "passed");
        ASSAY_CONTAINS(readFile(m_scratch / "red.xml"), R"(failures="1")");
    }

    void knownFailuresStayGreenWithoutTheData()
    {
        bars::writeProject(m_scratch / "b", 80);
        m_scratch.append("b/glossary.toml", "[[feature]]\nname = 'noise'\nchange = 'noise'\n");
        m_scratch.append(
            "b/requirements.snl",
            "Noisy: If the noise is slight, then the model shall give the same label as for the original.");
        QCOMPARE(assay("run b --tests 80").status, 1);
        QCOMPARE(assay("freeze b --out faulty.suite").status, 0);
        QCOMPARE(assay("run b --tests 80 --model b/healthy.onnx").status, 3);
        QCOMPARE(assay("freeze b --out healthy.suite").status, 0);
        ASSAY_CONTAINS(assay("freeze b --out b/model.onnx").err, "is no suite");
        std::filesystem::remove_all(m_scratch / "b/images");
        std::filesystem::remove_all(m_scratch / "b/runs");
        QCOMPARE(assay("run b --baseline faulty.suite").status, 0);
        QCOMPARE(
            assay("run b --baseline faulty.suite --model b/healthy.onnx --json").json()["requirements"][1]["fixed"],
            10);
        // A copy whose original now fails is broken too.
        const json worse = assay("run b --baseline healthy.suite --json").json()["requirements"];
        QCOMPARE(worse[1]["gate"], "regressed");
        QCOMPARE_GE(worse[3]["broken"], 8);
        QCOMPARE(assay("report b --out b.html").status, 0);
        ASSAY_CONTAINS(assay("run b --baseline b/glossary.toml").err, "glossary.toml");
    }

    void pruningKeepsTheNewestWhole()
    {
        QCOMPARE(assay("example digits p").status, 0);
        for (const char* seed : {"1", "2", "2"})
            QCOMPARE_NE(assay(QString("run p --only M1 --tests 300 --seed ") + seed).status, 2);
        const json pruned = assay("prune p --keep 1 --json").json();
        QCOMPARE(pruned["removed"], json({2, 1}));
        QCOMPARE_GT(pruned["bytes"], 300'000);
        QCOMPARE_GE(assay("export p --dir kept --json").json()["tests"], 300);
        ASSAY_CONTAINS(assay("export p --run 1 --dir gone").err, "there is no run 1");
    }

    void weightsWorkWhereTheTrainingDataIsNot()
    {
        bars::writeProject(m_scratch / "server", 200);
        edit(m_scratch / "server/assay.toml", R"(role = "test")", R"(role = "train")");
        m_scratch.append("server/assay.toml", "[training]\neffort = 0.01\n");
        QCOMPARE(assay("train server").status, 0);
        const json there = assay("run server --tests 5 --only Flat --json").json()["requirements"];
        std::filesystem::rename(m_scratch / "server", m_scratch / "laptop");
        std::filesystem::remove_all(m_scratch / "laptop/images");
        QCOMPARE(assay("run laptop --tests 5 --only Flat --json").json()["requirements"], there);
    }

private:
    Ending assay(const QString& arguments) const { return runAssay(m_scratch.path(), arguments); }

    Scratch m_scratch;
};

const bool registered = registerSuite<GateTest>();

} // namespace
} // namespace assay

#include "gatetest.moc"
