#include "strategy/generation/sampling.h"

#include "strategy/generation/latentsearch.h"

#include <ranges>

namespace assay {
namespace {

Plan planGeneration(const Brief& brief, Run& run, std::optional<double> rarity, bool searches = false)
{
    const std::shared_ptr<const ImageGenerator> generator = openGeneration(brief, run);
    run.fingerprints["generator"] += rarity ? std::format(" rarity {}", *rarity) : "";
    const auto shells =
        rarity.transform([&generator](double share) { return chiInterval(generator->noiseSize, share); });
    Plan plan{.source = generator, .labelers = generator->labelers.all};
    for (auto [requirement, record] : std::views::zip(brief.requirements, run.requirements)) {
        const Sampler::Order order{.requirement = requirement, .seed = run.seed, .shells = shells};
        std::unique_ptr<Sampler> sampler = generator->samplerFor(order);
        sampler->describe(record);
        if (searches) {
            // It tests only valid images, and not as they come, so neither their match nor their divergence says
            // anything.
            record.basis = Basis::Search;
            record.expectedShares.clear();
            record.trainingExamples.reset();
            plan.strategies.push_back(std::make_unique<LatentSearch>(*generator, order, brief.project.glossary));
        } else {
            plan.strategies.push_back(std::move(sampler));
        }
    }
    return plan;
}

} // namespace

std::shared_ptr<const ImageGenerator> openGeneration(const Brief& brief, Run& run)
{
    auto generator = ImageGenerator::open(brief.project, run.rendered, brief.machine.device, brief.job);
    recordLabelers(generator->labelers, run);
    run.shape = generator->shape;
    run.precision = generator->precision;
    run.fingerprints["generator"] =
        std::format("{} {} {}", nameOfGenerator(brief.project, run.rendered), generator->settings, run.precision);
    return generator;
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
