#include "campaign/explanation.h"
#include "campaign/system/experiment.h"
#include "search/searcher.h"
#include "support/examples.h"
#include "support/systems.h"

#include <set>

namespace assay {
namespace {

double meanOf(const StrategyResult& result, const std::string& measure)
{
    return std::ranges::find(result.measures, measure, &Measure::name)->mean();
}

/// The tank, with a limit that only a slow valve and a sudden inflow break.
SystemProject hardTank(const std::string& surrogate)
{
    SystemProject project("tank");
    project.write("requirements.snl", "R: The system shall always keep the level below 1.87 m.");
    project.append("assay.toml", "\n[surrogate]\n" + surrogate);
    return project;
}

class MethodsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyMethodKeepsItsBudgetAndItsSpace()
    {
        const SystemProject project("aeb");
        for (const SearchMethod& method : searchMethods()) {
            const OpenRun run = project.run({.only = {"AEB2"}, .strategy = method.name, .tests = 30, .fresh = true});
            QCOMPARE_LE(tallyOf(run).calls, 30);
            // Gap filling stops once the cells that the precondition leaves are full.
            QCOMPARE(std::set(std::from_range, *run.tests | std::views::transform(&Test::hash)).size(),
                     method.name == "gaps" ? 6U : 30U);
            for (const Test& test : *run.tests)
                QVERIFY(test.point[0] <= 40 && test.point[5] == 0 && test.point[8] == 0);
        }
    }

    void smallSpaceIsSearchedOnce()
    {
        const SystemProject project("parking");
        edit(project.folder() / "assay.toml", "min = 7, max = 30", "min = 7, max = 9, whole = true");
        edit(project.folder() / "assay.toml", "min = 0.5, max = 3", "min = 1, max = 2, whole = true");
        edit(project.folder() / "assay.toml", "min = 0, max = 5", "min = 2, max = 2");
        const OpenRun run = project.run({});
        QCOMPARE(std::pair(tallyOf(run).valid, run.results.worst()), std::pair(6, Verdict::NotFalsified));
    }

    void latinHypercubeHasAPointInEachStretch()
    {
        std::set<int> stretches;
        for (const OpenRun run = SystemProject("parking").run({.strategy = "lhs", .tests = 50});
             const Test& test : *run.tests)
            stretches.insert(static_cast<int>(test.point[2] * 10));
        QCOMPARE(stretches.size(), 50U);
    }

    void defaultFalsifiesWhatRandomDoesNot()
    {
        const ExperimentOptions options{.run = {.only = {"AT6b"}, .tests = 60, .machine = {.threads = 2}},
                                        .strategies = {"search", "random"},
                                        .seeds = 4};
        const std::vector<StrategyResult> results =
            runExperiment(exampleProject("arch-at"), options, {}).at(0).strategies;
        QCOMPARE(std::pair(results[0].falsified, results[1].falsified), std::pair(4, 0));
        QCOMPARE(results[1].measures[0].chanceHigher, 1.0);
    }

    void defaultMapsTheRegion()
    {
        const ExperimentOptions options{.run = {.tests = 400, .machine = {.threads = 2}},
                                        .strategies = {"search", "random", "nsga2", "nsga2-dt"},
                                        .seeds = 2,
                                        .referenceDraws = 5000};
        const std::vector<StrategyResult> results =
            runExperiment(exampleProject("parking"), options, {}).at(0).strategies;
        for (const StrategyResult& other : results | std::views::drop(1)) {
            QCOMPARE_GT(meanOf(results[0], "failing_cells"), 2 * meanOf(other, "failing_cells"));
            QCOMPARE_LT(meanOf(results[0], "cid"), meanOf(other, "cid"));
        }
        QCOMPARE_GT(meanOf(results[3], "failures"), meanOf(results[2], "failures"));
    }

    void sentencesHoldOnFreshSamples()
    {
        const SystemProject project("parking");
        project.run({.tests = 400});
        const std::vector<Region> regions = explainRun(project.open(), {}, {.threads = 2}, {});
        QVERIFY(!regions.empty());
        for (const Region& region : regions) {
            project.write("requirements.snl", "R: " + region.sentence);
            QCOMPARE_GE(tallyOf(project.run({.strategy = "random", .tests = 200, .seed = 99})).failed, 180);
        }
    }

    void recipesBeatRandom_data()
    {
        QTest::addColumn<QString>("recipe");
        for (const char* recipe : {"of = 'margin'", "of = 'trace'", "of = 'dynamics'", "of = 'arx'",
                                   "purpose = 'guide'", "purpose = 'select'", "use = 'filter'", "use = 'ensemble'",
                                   "scope = 'local'", "of = 'trace'\nrefined = false\nstart = 30"})
            QTest::newRow(recipe) << recipe;
    }

    void recipesBeatRandom()
    {
        QFETCH(QString, recipe);
        const SystemProject project = hardTank(recipe.toStdString());
        const auto lateMargins = [&project](const std::string& strategy) {
            double sum = 0;
            for (const OpenRun run = project.run({.strategy = strategy, .tests = 50});
                 const Test& test : *run.tests | std::views::drop(30))
                sum += test.margin.value();
            return sum;
        };
        QCOMPARE_LT(lateMargins("surrogate"), lateMargins("random"));
    }

    void ownModelIsFittedAndNeverJudges()
    {
        const SystemProject project =
            hardTank("command = ['python3', 'cheap.py']\nstart = 2\nfit = [{ name = 'drain', min = 0.05, max = 2 }]");
        project.write("cheap.py", readText(project.folder() / "simulate.py"));
        edit(project.folder() / "cheap.py", "0.5 * valve", "request['parameters']['drain'] * valve");
        const OpenRun run = project.run({.strategy = "surrogate", .tests = 4, .goal = Goal::First, .batch = 1});
        QCOMPARE(std::pair(tallyOf(run).firstFailure, run.run().simulations), std::pair(std::optional(3), 3));
    }

    void curvesStayWithinTheirControlPoints()
    {
        const Input input{.kind = Input::Kind::Signal, .shape = Input::Shape::Pchip, .points = 4, .until = 3};
        // As SciPy's PchipInterpolator gives them.
        const std::vector<double> values =
            input.sampled(std::array{0.0, 1.0, 4.0, 2.0}, std::array{0.5, 1.5, 2.5, 9.0});
        QCOMPARE(values, (std::vector{0.3125, 2.6875, 3.5625, 2.0}));
    }
};

const bool registered = registerSuite<MethodsTest>();

} // namespace
} // namespace assay

#include "methodstest.moc"
