#include "data/files.h"
#include "data/safetensors.h"
#include "data/table.h"
#include "support/bars.h"
#include "support/drifts.h"
#include "support/program.h"
#include "support/suite.h"

namespace assay {
namespace {

class StatesVerbsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { drifts::writeProject(m_scratch / "p"); }

    void verbsSayWhatTheyLack()
    {
        ASSAY_CONTAINS(assay("risk p").err, "'assay states' makes one");
        QCOMPARE(assay("states p --quick --states 6 --json").json()["states"], 6);
        ASSAY_CONTAINS(assay("risk p").err, "no error predictor");
        ASSAY_CONTAINS(assay("states p --method pca --states 6").err, "the number of states is for k-means");
        bars::writeProject(m_scratch / "bars", 60);
        ASSAY_CONTAINS(assay("states bars").err, "no recurrent layer");
        QCOMPARE(assay("example speech speech").status, 0);
        QCOMPARE(assay("check speech").status, 0);
        ASSAY_CONTAINS(assay("states speech").err, "assay fetch");
    }

    void wrongClassOrderGivesNoMachine()
    {
        edit(m_scratch / "p/assay.toml", "'x', 'y', 'z'", "'y', 'z', 'x'");
        ASSAY_CONTAINS(assay("states p").err, "near chance");
        edit(m_scratch / "p/assay.toml", "'y', 'z', 'x'", "'x', 'y', 'z'");
    }

    void studyIsReportedWithoutARun()
    {
        const nlohmann::json study = assay("states p --states 12 --json").json();
        for (const char* key : {"purity", "richness", "goodness", "scale", "extraction_seconds"})
            QCOMPARE_GT(study[key].get<double>(), 0);
        for (const char* key : {"tree", "confidence", "best"})
            QCOMPARE_GT(study["auc"][key].get<double>(), 0.65);
        QCOMPARE(study["criteria"].size(), 11U);
        QCOMPARE(assay("report p --out p.html").status, 0);
        for (const char* part : {"12 states by k-means", "WeightedTCov", "final state share rate"})
            ASSAY_CONTAINS(readFile(m_scratch / "p.html"), part);
    }

    void streamAndRankingAgree()
    {
        QCOMPARE(assay("risk p --data p/test --csv risk.csv").status, 0);
        const Table ranking = parseTable(readText(m_scratch / "risk.csv"), "", {"input"});
        const auto wrongAmong = [&ranking](int first) {
            return std::ranges::count_if(ranking.rows | std::views::drop(first) | std::views::take(200),
                                         [](const Table::Row& row) { return !row.cells[0].starts_with(row.cells[1]); });
        };
        QCOMPARE_GT(wrongAmong(0), 5 * wrongAmong(400));

        const Ending stream =
            assay("score p", std::format("p/test/{}\n\n[[9, 0, 0], [9, 0, 0]]\n[[1, 2]]\nmissing.npy\n",
                                         ranking.rows[3].cells[0]));
        QCOMPARE(stream.status, 2);
        std::vector<nlohmann::json> answers;
        for (const QString& line : QString::fromStdString(stream.out).split('\n', Qt::SkipEmptyParts))
            answers.push_back(nlohmann::json::parse(line.toStdString()));
        QCOMPARE(answers.size(), 4U);
        QCOMPARE_LT(std::abs(answers[0]["risk"].get<double>() - ranking.number(3, 2).value_or(-1)), 1e-5);
        QCOMPARE(answers[0]["reason"], ranking.rows[3].cells[3]);
        QCOMPARE(answers[1]["label"], "x");
        ASSAY_CONTAINS(answers[2]["error"].get<std::string>(), "takes 3 values a step");
        QCOMPARE(answers[3]["line"], 5);
    }

    void strategyRaisesCoverageAndResumes()
    {
        const auto transitions = [this](const QString& run) {
            return assay("state-coverage p --json --run " + run).json()["criteria"]["BasicTCov"].get<double>();
        };
        QCOMPARE(assay("run p --tests 150").status, 1);
        QCOMPARE(assay("run p --tests 150 --strategy states --jobs 1 --json").json()["requirements"][0]["basis"],
                 "search");
        QCOMPARE_GT(transitions("2"), transitions("1"));
        assay("run p --tests 90 --strategy states");
        assay("run p --tests 150 --resume");
        assay("export p --run 2 --dir whole");
        assay("export p --run 3 --dir resumed");
        const std::string tests = readFile(m_scratch / "whole/tests.csv");
        QCOMPARE(readFile(m_scratch / "resumed/tests.csv"), tests);
        QCOMPARE(shapeOf(readStimulus(m_scratch / "whole" / parseTable(tests, "", {"file"}).rows[0].cells[5],
                                      Medium::Series))
                     .width,
                 3);
        QCOMPARE(assay("report p --out p.pdf").status, 0);
        QCOMPARE_LT(assay("state-coverage p --select few.csv --json").json()["selected"].get<int>(), 100);
    }

    void changedDataIsNotedAndADamagedMachineRefused()
    {
        remove(m_scratch / "p/train/x/0.npy");
        ASSAY_CONTAINS(assay("risk p").err, "The data has changed");
        edit(*std::filesystem::directory_iterator(m_scratch / "p/states"), "\"classes\":3", "\"classes\":4");
        ASSAY_CONTAINS(assay("risk p").err, "damaged");
    }

    void initTakesSeriesAndBareWeights()
    {
        QCOMPARE_GT(assay("init new --model p/model.safetensors --data p/test --json")
                        .json()["balanced_accuracy"]
                        .get<double>(),
                    0.7);
        QCOMPARE(assay("unroll new --first 2 --out states.safetensors").status, 0);
        const Weights arrays = readSafetensors(m_scratch / "states.safetensors");
        const auto first = std::get<Series>(readStimulus(m_scratch / "p/test/x/0.npy", Medium::Series));
        QCOMPARE(arrays.at("lengths").values[0], static_cast<float>(first.steps()));
        QCOMPARE_LT(std::abs(arrays.at("states").values[0] - std::tanh(0.03 * first.values[0])), 1e-6);
    }

    void recurrentDigitsRunWithNoData()
    {
        QCOMPARE(assay("example digits-rnn digits").status, 0);
        QCOMPARE(assay("run digits --tests 40 --json").json()["requirements"][6]["valid"], 40);
    }

private:
    Ending assay(const QString& arguments, const std::string& input = {}) const
    {
        return runAssay(m_scratch.path(), arguments, input);
    }

    Scratch m_scratch;
};

const bool registered = registerSuite<StatesVerbsTest>();

} // namespace
} // namespace assay

#include "statesverbstest.moc"
