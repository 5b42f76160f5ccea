#include "strategy/generation/sampler.h"

#include "data/files.h"
#include "data/road/renderer.h"
#include "language/logic.h"
#include "neural/library.h"
#include "strategy/generation/flowsampler.h"
#include "strategy/generation/roadsampler.h"
#include "strategy/generation/workersampler.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace assay {

std::vector<Proposal> Sampler::propose(int first, int count) const
{
    std::vector<Genes> genes;
    for (int index = first; index < first + count; ++index) {
        Random random(m_order.seed, m_order.requirement.id, index);
        genes.push_back(drawGenes(random, index));
    }
    return express(genes);
}

void Sampler::describe(RunRequirement& record) const
{
    record.basis = m_order.shells ? Basis::Search : Basis::Generated;
}

std::vector<float> Sampler::drawNoise(Random& random, int index, double spread) const
{
    std::vector<float> noise(m_noiseSize);
    std::ranges::generate(noise, [&random] { return static_cast<float>(random.normal()); });
    if (const std::optional<Interval>& shells = m_order.shells)
        spread *= (index % 2 == 0 ? shells->low : shells->high)
                  / std::sqrt(std::inner_product(noise.begin(), noise.end(), noise.begin(), 0.0));
    for (float& component : noise)
        component *= static_cast<float>(spread);
    return noise;
}

FloatArray Sampler::noiseOf(std::span<const Genes> genes) const
{
    return {.shape = {std::ssize(genes), m_noiseSize},
            .values = {std::from_range, genes | std::views::transform(&Genes::noise) | std::views::join}};
}

std::shared_ptr<const ImageGenerator> ImageGenerator::open(const Project& project, bool rendered,
                                                           const std::string& device, const Job& job)
{
    if (rendered)
        return openRoadGenerator(project);
    if (!WeightFiles(project).trained())
        fail({project.folder}, "the generator is not trained for this data and glossary; run 'assay train', or use the "
                               "strategy 'dataset'");
    const std::shared_ptr<ImageGenerator> generator = project.generator.isWorker()
                                                          ? openWorkerGenerator(project, device, job)
                                                          : std::make_shared<FlowGenerator>(project, device);
    generator->labelers = labelersForGenerated(project, device);
    generator->precision = neural::library().precisionOn(device);
    return generator;
}

std::string nameOfGenerator(const Project& project, bool rendered)
{
    if (!rendered) {
        const WeightFiles files(project);
        return files.trained() ? files.flow.filename() : "";
    }
    std::string definitions;
    for (const Feature& feature : project.glossary.features)
        definitions += definitionOf(feature) + "\n";
    return std::format("road-{}-{}", roadVersion, sha256(definitions).substr(0, 16));
}

} // namespace assay
