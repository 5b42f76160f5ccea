#include "campaign/states/suite.h"

#include "base/text.h"
#include "store/inputs.h"
#include "store/projectsubject.h"
#include "store/review.h"

#include <ranges>

namespace assay {

Suite suiteOfData(const Project& project, const std::filesystem::path& path)
{
    const DataSource given{.name = path.string(), .medium = project.subject.medium, .inputs = {path}};
    const std::vector<DataSource> sources = path.empty() ? project.testingData() : std::vector(1, given);
    if (sources.empty())
        fail({project.settingsFile()}, "the project has no data to test on; add a [[data]] table");
    const auto pool = std::make_shared<const DataPool>(sources, Glossary(), project.shape);
    const Items items = pool->originals();
    return {.name = join(sources | std::views::transform(&DataSource::name), ", "),
            .inputs = inputsOf(pool, items),
            .nameOf = [pool, items](std::size_t at) {
                return pool->place(items[at]).data.name(pool->place(items[at]).item);
            }};
}

Suite suiteOfRun(const Project& project, const Run& run)
{
    const Review review(project.folder);
    const auto tests = std::make_shared<std::vector<Test>>();
    Suite suite{.name = std::format("run {}", run.id)};
    std::map<std::string, std::size_t> known;
    int position = -1;
    RunStore(project.folder, RunStore::Access::Read).forEachTest(run, [&](const Test& test) {
        ++position;
        const Decision* decision = review.decisionOn(run, test);
        if ((test.status != Status::Passed && test.status != Status::Failed)
            || (decision != nullptr && decision->kind == Decision::Kind::NotValid))
            return;
        const auto [entry, isNew] = known.try_emplace(test.hash, tests->size());
        if (isNew) {
            tests->push_back(
                {.requirement = test.requirement, .index = test.index, .hash = test.hash, .item = test.item});
            suite.tests.emplace_back();
        }
        suite.tests[entry->second].push_back(position);
    });
    if (tests->empty())
        fail({}, "run %1 has no valid tests", run.id);
    suite.inputs = {.count = tests->size(),
                    .at = [tests, stored = std::make_shared<SharedInputs>(project)](std::size_t at) {
                        return stored->input((*tests)[at]);
                    }};
    suite.nameOf = [tests, requirements = run.requirements](std::size_t at) {
        return std::format("{} #{}", requirements[(*tests)[at].requirement].id, (*tests)[at].index);
    };
    return suite;
}

Attainments coverSuite(const Project& project, const std::shared_ptr<const StateStudy>& study, const Suite& suite,
                       const Effort& effort, const std::function<void(std::size_t, Passage&)>& visit)
{
    const StudiedModel model(project, study, suite.inputs.probes());
    Frontier frontier(model.machine());
    StateCoverage coverage(model.machine());
    model.walker().walkAll(suite.inputs, effort, [&](std::size_t at, const Walk& walk) {
        Passage passage{.path = frontier.pathOf(walk)};
        passage.targets = targetsOf(model.machine(), passage.path);
        coverage.add(passage.targets);
        if (visit) {
            passage.risk = model.riskOf(walk);
            visit(at, passage);
        }
    });
    return coverage.measures();
}

std::vector<RankedInput> rankByRisk(const Project& project, const std::shared_ptr<const StateStudy>& study,
                                    const Suite& suite, const Effort& effort)
{
    if (const std::optional<Message> obstacle = study->predictorObstacle())
        throw Error({.message = *obstacle});
    const StudiedModel model(project, study, suite.inputs.probes());
    std::vector<RankedInput> ranked;
    ranked.reserve(suite.inputs.count);
    model.walker().walkAll(suite.inputs, effort, [&](std::size_t at, const Walk& walk) {
        ranked.push_back({.position = at, .label = walk.label, .risk = model.riskOf(walk).value()});
    });
    std::ranges::stable_sort(ranked, std::greater(), [](const RankedInput& input) { return input.risk.best; });
    return ranked;
}

std::string riskCsv(const std::vector<RankedInput>& ranked, const Suite& suite, const StateStudy& study,
                    const std::vector<std::string>& classes)
{
    std::string text = csvLine({"input", "label", "risk", "reason", "confidence", "tree_risk", "rule"});
    const auto figure = [](double value) { return std::format("{:.6g}", value); };
    for (const auto& [position, label, risk] : ranked)
        text += csvLine({suite.nameOf(position), classes.at(label), figure(risk.best), risk.reason(classes).text(),
                         figure(1 - risk.doubt), figure(risk.tree), ruleText(study.predictor()->tree, risk.signs)});
    return text;
}

} // namespace assay
