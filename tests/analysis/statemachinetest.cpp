#include "analysis/states/extractor.h"
#include "analysis/states/relevance.h"
#include "analysis/states/signs.h"
#include "strategy/states/extraction.h"
#include "support/drifts.h"
#include "support/suite.h"

#include <rapidcheck.h>

namespace assay {
namespace {

using enum Criterion;

Quality qualityOfFinals(const std::vector<std::map<int, int>>& finals)
{
    return qualityOf(
        {std::from_range, finals | std::views::transform([](const auto& each) { return State{.finals = each}; })}, 2);
}

/// Of ten inputs of two steps, all start in state 0. Six end in 1 with label 0; of four in 2, three have label 1.
StateMachine smallMachine()
{
    return {.classes = 2,
            .states = {{.visits = 10}, {.visits = 6, .finals = {{0, 6}}}, {.visits = 4, .finals = {{0, 1}, {1, 3}}}},
            .transitions = {0, 6, 4, 0, 0, 0, 0, 0, 0}};
}

Attainments coverageOf(const StateMachine& machine, const std::vector<Path>& paths)
{
    StateCoverage coverage(machine);
    for (const Path& path : paths)
        coverage.add(targetsOf(machine, path));
    return coverage.measures();
}

class StateMachineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { m_project = drifts::writeProject(m_scratch.path()); }

    void measuresAreThoseOfThePapersFigure7()
    {
        QCOMPARE(qualityOfFinals({{}, {{0, 1}}, {{0, 1}}, {{0, 1}, {1, 1}}, {{1, 1}}, {{0, 1}, {1, 1}}}).purity,
                 5.0 / 7);
        const Quality b = qualityOfFinals({{}, {{0, 1}}, {{0, 1}}, {{0, 2}}, {{1, 1}}, {{1, 2}}});
        QCOMPARE(b.purity, 1.0);
        QCOMPARE(b.richness, 7.0 / 5);
        const Quality c = qualityOfFinals({{}, {{0, 1}}, {}, {}, {{0, 2}}, {{1, 4}}});
        QCOMPARE(c.richness, 7.0 / 3);
        QCOMPARE(c.scale, 1.5);
        QCOMPARE(qualityOfFinals({{{0, 3}}, {{1, 4}}}).scale, 1.0);
        QCOMPARE((Quality{.purity = 0.5, .richness = 80}.goodness(3)), 10.0);
    }

    void criteriaAreAsWorkedOutByHand()
    {
        const Attainments measures =
            coverageOf(smallMachine(), {{.states = {0, 2}, .label = 1},
                                        {.states = {0, 2}, .label = 1},
                                        {.states = {2, 0}, .label = 0},
                                        {.states = {0, 3, 4}, .label = 0, .boundary = {3, 4}}});
        const std::map<Criterion, double> expected{{NewFinal, 1},
                                                   {OutFinal, 1},
                                                   {BasicFinal, 1.0 / 2},
                                                   {BasicLabelFinal, 1.0 / 3},
                                                   {WeightedBasicLabelFinal, 3.0 / 10},
                                                   {WeightedLabelFinal, 0.25 + 1 + 1},
                                                   {BasicState, 2.0 / 3},
                                                   {WeightedState, (0.1 + 0.25) / (0.1 + 0.25 + (1.0 / 6))},
                                                   {OutState, 2},
                                                   {BasicTransition, 1.0 / 2},
                                                   {WeightedTransition, 0.25 / (0.25 + (1.0 / 6))}};
        for (const auto& [criterion, value] : expected)
            QVERIFY2(qFuzzyCompare(measures[std::to_underlying(criterion)].value().value_or(-1), value),
                     nameOf(criterion).c_str());
        StateMachine allFinal = smallMachine();
        allFinal.states[0].finals[0] = 1;
        QVERIFY(!coverageOf(allFinal, {}).front().value());
    }

    void straysFoundStatesThatOthersJoin()
    {
        const StateMachine machine = smallMachine();
        const auto stray = [](std::size_t step, float place) {
            return Stray{.step = step, .place = {place}, .radius = 2};
        };
        const Walk walk{.nearest = {0, 2, 2, 2, 2}, .strays = {stray(2, 10), stray(3, 20), stray(4, 11.5)}};
        QCOMPARE(Frontier(machine).pathOf(walk).states, (std::vector{0, 2, 3, 4, 3}));
        QCOMPARE(SignReader(machine)(walk), (Signs{3, 2, 0, 0, -INFINITY, static_cast<double>(0.4F) / 4}));
        const Signs known = SignReader(machine)({.nearest = {0, 2}, .label = 1});
        QVERIFY(std::ranges::equal(known, Signs{0, 0, 0.75, 3, std::log(0.4), 0.4},
                                   [](double one, double other) { return std::abs(one - other) < 1e-6; }));
    }

    void smallSuiteKeepsTheCoverage()
    {
        const StateMachine machine = smallMachine();
        const auto states = rc::gen::nonEmpty(rc::gen::container<std::vector<int>>(rc::gen::inRange(0, 5)));
        QVERIFY(rc::check([&] {
            std::vector<std::vector<Target>> suite;
            std::set<Target> all;
            for (const std::vector<int>& path : *rc::gen::container<std::vector<std::vector<int>>>(states))
                all.insert_range(suite.emplace_back(targetsOf(machine, {.states = path, .label = path.front() % 2})));
            std::set<Target> kept;
            for (const std::size_t chosen : selectSuite(suite)) {
                const std::size_t before = kept.size();
                kept.insert_range(suite[chosen]);
                RC_ASSERT(kept.size() > before);
            }
            RC_ASSERT(kept == all);
        }));
    }

    void studyFindsThePlantedCriterionAlone()
    {
        const StateMachine machine = smallMachine();
        RelevanceStudy study(machine);
        for (int input = 0; input < 4000; ++input) {
            const bool odd = input % 10 == 0;
            const Path path{.states = {0, odd ? 0 : 1}};
            study.add(path, targetsOf(machine, path), input % (odd ? 20 : 97) != 0);
        }
        const std::vector<Relevance> results = study.results();
        QVERIFY(results[std::to_underlying(NewFinal)].significant());
        QCOMPARE(results[std::to_underlying(NewFinal)].accuracy, 0.5);
        QVERIFY(!results[std::to_underlying(BasicState)].significant());
        QCOMPARE(results[std::to_underlying(OutFinal)].inputs, 0);
    }

    void trainingDataCoversItsOwnMachine_data()
    {
        QTest::addColumn<Abstraction>("abstraction");
        for (const auto& [position, name] : std::views::enumerate(abstractionNames()))
            QTest::newRow(name.c_str()) << static_cast<Abstraction>(position);
    }

    void trainingDataCoversItsOwnMachine()
    {
        QFETCH(Abstraction, abstraction);
        const Extraction extraction(m_project);
        const StateMachine machine = extraction.extract({.abstraction = abstraction}, false, {.threads = 2}).machine;
        QCOMPARE(extraction.extract({.abstraction = abstraction}, false, {.threads = 1}).machine.transitions,
                 machine.transitions);
        std::vector<Path> paths;
        std::vector<std::int64_t> transitions(machine.transitions.size());
        Walker(extraction.model(), machine)
            .walkAll(extractionInputs(m_project), {}, [&](std::size_t, const Walk& walk) {
                paths.push_back(Frontier(machine).pathOf(walk));
                for (const auto [from, to] : walk.nearest | std::views::pairwise)
                    ++transitions[(from * machine.states.size()) + to];
            });
        QCOMPARE(transitions, machine.transitions);
        const Attainments measures = coverageOf(machine, paths);
        for (const Criterion criterion : {BasicFinal, BasicLabelFinal, WeightedState, WeightedTransition})
            QCOMPARE(measures[std::to_underlying(criterion)].value().value_or(0), 1.0);
        for (const Criterion criterion : {NewFinal, OutFinal, OutState})
            QCOMPARE(measures[std::to_underlying(criterion)].reached, 0.0);
        QCOMPARE_GT(machine.quality().purity, 0.85);

        const Walk far = Walker(extraction.model(), machine).walk(Series{.width = 3, .values = {900, -900, 0}});
        QCOMPARE(far.strays.size(), 1U);
    }

    void chosenSizeHasTheBestGoodness()
    {
        const StateStudy study = Extraction(m_project).extract({}, true, {});
        for (const SizeTrial& trial : study.sizes)
            QVERIFY(trial.quality.scale < 1 || trial.quality.goodness(10) <= study.machine.quality().goodness(10));
        QCOMPARE_GT(Extraction(m_project).extract({.exponent = 300}, false, {}).machine.quality().purity + 1e-9,
                    study.machine.quality().purity);
    }

private:
    Scratch m_scratch;
    Project m_project;
};

const bool registered = registerSuite<StateMachineTest>();

} // namespace
} // namespace assay

#include "statemachinetest.moc"
