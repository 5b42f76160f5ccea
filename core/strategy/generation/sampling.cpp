#include "strategy/generation/sampling.h"

#include "neural/library.h"
#include "strategy/generation/latentsearch.h"

#include <ranges>

namespace assay {
namespace {

Plan planGeneration(const Brief& brief, Run& run, std::optional<double> rarity, bool searches = false)
{
    const auto [trained, labelers] = openGeneration(brief, run);
    run.fingerprints["generator"] += rarity ? std::format(" rarity {}", *rarity) : "";
    const auto shells =
        rarity.transform([&trained](double share) { return chiInterval(trained->generator->noiseSize(), share); });
    Plan plan{.labelers = labelers.all};
    for (auto [requirement, record] : std::views::zip(brief.requirements, run.requirements)) {
        Sampler sampler(trained, requirement, run.seed, shells);
        sampler.describe(record);
        if (searches) {
            // It tests only valid images, and not as they come, so neither their match nor their divergence says
            // anything.
            record.basis = Basis::Search;
            record.expectedShares.clear();
            record.trainingExamples.reset();
            plan.strategies.push_back(std::make_unique<LatentSearch>(std::move(sampler), requirement,
                                                                     brief.project.glossary, labelers, run.seed));
        } else {
            plan.strategies.push_back(std::make_unique<Sampler>(std::move(sampler)));
        }
    }
    return plan;
}

} // namespace

std::pair<std::shared_ptr<const TrainedGenerator>, ProjectLabelers> openGeneration(const Brief& brief, Run& run)
{
    const auto trained = TrainedGenerator::open(brief.project, brief.machine.device);
    const ProjectLabelers labelers = labelersForGenerated(brief.project, brief.machine.device);
    recordLabelers(labelers, run);
    run.shape = trained->shape;
    run.precision = neural::library().precisionOn(brief.machine.device);
    run.fingerprints["generator"] = std::format("{} guidance {} {}", trained->files.flow.filename().string(),
                                                brief.project.guidance, run.precision);
    return {trained, labelers};
}

Plan planSampling(const Brief& brief, Run& run)
{
    return planGeneration(brief, run, std::nullopt);
}

Plan planLatentSearch(const Brief& brief, Run& run)
{
    return planGeneration(brief, run, std::nullopt, true);
}

Plan planRareSampling(const Brief& brief, Run& run)
{
    return planGeneration(brief, run, brief.project.rarity);
}

} // namespace assay
