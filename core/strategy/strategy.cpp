#include "strategy/strategy.h"

#include "base/text.h"
#include "strategy/dataset.h"
#include "strategy/generation/sampling.h"
#include "strategy/replay.h"

#include <ranges>

namespace assay {
namespace {

const auto& planners()
{
    static const std::map<std::string, Plan (*)(const Brief&, Run&)> all{
        {"dataset", planDataset},
        {"rare", planRareSampling},
        {"sample", planSampling},
    };
    return all;
}

} // namespace

std::vector<std::string> strategyNames()
{
    return planners() | std::views::keys | std::ranges::to<std::vector>();
}

std::string defaultStrategy(const Project& project)
{
    if (!project.strategy.empty())
        return project.strategy;
    return !project.dataWith(Role::Train).empty() || exists(project.weightsFolder()) ? "sample" : "dataset";
}

Plan makePlan(const Brief& brief, Run& run)
{
    if (run.replayOf)
        return planReplay(brief, run);
    const auto planner = planners().find(run.strategy);
    if (planner == planners().end())
        fail({}, "there is no strategy '%1'; the strategies are %2", run.strategy, join(strategyNames(), ", "));
    return planner->second(brief, run);
}

void recordLabelers(const ProjectLabelers& labelers, Run& run)
{
    if (!labelers.classifiers)
        return;
    run.classifiers = labelers.classifiers->record();
    run.fingerprints["term classifiers"] = labelers.classifierFile;
}

} // namespace assay
