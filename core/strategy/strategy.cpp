#include "strategy/strategy.h"

#include "search/searcher.h"
#include "strategy/dataset.h"
#include "strategy/gaps/gaps.h"
#include "strategy/generation/sampling.h"
#include "strategy/perturbation/perturbation.h"
#include "strategy/replay.h"
#include "strategy/states/statesearch.h"

#include <algorithm>
#include <ranges>

namespace assay {
namespace {

const auto& planners()
{
    static const std::map<std::string, Plan (*)(const Brief&, Run&)> all{
        {"dataset", planDataset},      {"gaps", planGaps},           {"rare", planRareSampling},
        {"sample", planSampling},      {"search", planLatentSearch}, {"states", planStateSearch},
        {"perturb", planPerturbation}, {"mildest", planMildest},
    };
    return all;
}

} // namespace

std::vector<std::string> strategyNames(const Project& project)
{
    if (project.subject.medium == Medium::Texts)
        return {"dataset", "perturb", "mildest", "gaps", "states"};
    if (!project.isSystem() && project.subject.medium != Medium::Images)
        return {"dataset", "perturb", "mildest", "states"};
    if (!project.isSystem())
        return {"search", "sample", "rare", "dataset", "perturb", "mildest", "gaps", "states"};
    std::vector<std::string> names;
    if (project.hasSpace()) {
        names.assign_range(searchMethods() | std::views::transform(&SearchMethod::name));
        names.emplace_back("cached");
    }
    if (!project.recordings.empty())
        names.emplace_back("dataset");
    return names;
}

std::string defaultStrategy(const Project& project)
{
    if (!project.strategy.empty())
        return project.strategy;
    if (project.glossary.hasChanges())
        return "perturb";
    if (project.isSystem() || project.subject.medium != Medium::Images)
        return strategyNames(project).front();
    return !project.dataWith(Role::Train).empty() || exists(project.weightsFolder()) ? "sample" : "dataset";
}

bool usesGenerator(const std::string& strategy, const Project& project)
{
    return !project.isSystem() && project.subject.medium == Medium::Images
           && (std::ranges::contains(std::array{"sample", "rare", "search"}, strategy)
               || (strategy == "gaps" && !project.glossary.hasChanges()));
}

Plan makePlan(const Brief& brief, Run& run)
{
    if (run.replayOf)
        return planReplay(brief, run);
    return planners().at(run.strategy)(brief, run);
}

void recordLabelers(const ProjectLabelers& labelers, Run& run)
{
    if (!labelers.classifiers)
        return;
    run.classifiers = labelers.classifiers->record();
    run.fingerprints["term classifiers"] = labelers.classifierFile;
}

} // namespace assay
