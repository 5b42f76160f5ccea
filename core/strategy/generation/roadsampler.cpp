#include "strategy/generation/roadsampler.h"

#include "data/road/renderer.h"
#include "data/scenes/scenejson.h"
#include "labeling/measures.h"
#include "labeling/scenereader.h"

#include <algorithm>

namespace assay {

namespace {

class RoadGenerator : public ImageGenerator {
public:
    explicit RoadGenerator(const Project& project)
        : m_featureCount(project.glossary.features.size()), m_reader(project.glossary)
    {
        shape = project.shape.value_or(usualRoadShape);
        noiseSize = RoadScenario::geneCount;
        labelers.all = measureLabelers(project.glossary);
        thrift = 8;
    }

    std::unique_ptr<Sampler> samplerFor(Sampler::Order order) const override;

    Labels labelsOf(const Scene& scene) const
    {
        Labels labels(m_featureCount);
        m_reader.read(scene, labels);
        return labels;
    }

private:
    std::size_t m_featureCount;
    SceneReader m_reader;
};

class RoadSampler : public Sampler {
public:
    RoadSampler(const RoadGenerator& generator, Order order)
        : Sampler(std::move(order), generator.noiseSize), m_generator(generator)
    {
    }

    /// Plain draws keep the renderer's distribution. A precondition that they miss is approached gene by gene.
    Genes drawGenes(Random& random, int index) const override
    {
        constexpr int plainDraws = 200;
        constexpr int allDraws = 600;
        std::vector<float> best;
        std::size_t fewest = SIZE_MAX;
        for (int draw = 0; draw < allDraws && fewest > 0; ++draw) {
            std::vector<float> noise = drawNoise(random, index);
            for (std::size_t gene = 0; draw >= plainDraws && gene < noise.size(); ++gene)
                noise[gene] = random.uniform() < 0.25 ? noise[gene] : best[gene];
            if (const std::size_t misses = missesOf(noise); misses <= fewest)
                std::tie(best, fewest) = std::pair(std::move(noise), misses);
        }
        return {.noise = std::move(best)};
    }

    std::vector<Proposal> express(std::span<const Genes> genes) const override
    {
        std::vector<Proposal> proposals;
        for (const Genes& each : genes) {
            const RoadScenario scenario(each.noise);
            const ListedScene listed{.scene = sceneOf(scenario)};
            proposals.push_back(
                {.input = renderRoad(scenario, m_generator.shape), .labels = m_generator.labelsOf(listed.scene)});
            proposals.back().labels.scene = toJson(listed);
        }
        return proposals;
    }

private:
    /// How many of the precondition's demands the scenario is known to miss.
    std::size_t missesOf(std::span<const float> noise) const
    {
        const Facts facts = m_generator.labelsOf(sceneOf(RoadScenario(noise))).facts;
        const Condition& whole = precondition();
        return std::ranges::count_if(whole.kind == Condition::Kind::All ? std::span(whole.parts) : std::span(&whole, 1),
                                     [&facts](const Condition& part) { return evaluate(part, facts) == Truth::False; });
    }

    const RoadGenerator& m_generator;
};

std::unique_ptr<Sampler> RoadGenerator::samplerFor(Sampler::Order order) const
{
    return std::make_unique<RoadSampler>(*this, std::move(order));
}

} // namespace

std::shared_ptr<ImageGenerator> openRoadGenerator(const Project& project)
{
    if (!project.hasRenderer())
        fail({project.settingsFile()}, "the project has no renderer, as none of its data is rendered");
    return std::make_shared<RoadGenerator>(project);
}

} // namespace assay
