#include "strategy/generation/flowsampler.h"

#include "data/safetensors.h"
#include "language/solver.h"
#include "neural/library.h"

#include <algorithm>
#include <ranges>

namespace assay {
namespace {

/// The weight, in training images, of drawing from the precondition's logic alone. It reaches the combinations that
/// the data lacks, and takes over as examples become scarce.
constexpr double logicWeight = 5;
/// Of the noise, where no adapter has calibrated it. Guidance makes hard cases rare, and this brings some back.
constexpr double usualSpread = 1.15;

Value drawFrom(const ValueSet& allowed, Random& random)
{
    std::vector<Value> values;
    for (std::size_t value = 0; value < allowed.size(); ++value)
        if (allowed[value])
            values.push_back(static_cast<Value>(value));
    return values.empty() ? unknownValue : values[random.below(values.size())];
}

} // namespace

FlowGenerator::FlowGenerator(const Project& owner, const std::string& device)
    : project(owner), files(owner), batchSize(device == "cpu" ? 128 : 1024)
{
    const Weights autoencoder = readWeights(files.autoencoder);
    const Weights flow = readWeights(files.flow);
    const std::vector<int> extents(std::from_range, autoencoder.at("info.shape").values);
    networks = neural::library().openGenerator(autoencoder, flow, device);
    census = Census(flow);
    shape = {.width = extents.at(2), .height = extents.at(1), .channels = extents.at(0)};
    noiseSize = networks->noiseSize();
    settings = std::format("guidance {}", project.guidance);
}

std::unique_ptr<Sampler> FlowGenerator::samplerFor(Sampler::Order order) const
{
    return std::make_unique<FlowSampler>(*this, std::move(order));
}

FlowSampler::FlowSampler(const FlowGenerator& generator, Order order)
    : Sampler(std::move(order), generator.noiseSize), m_generator(generator),
      m_examples(generator.census.meeting(precondition())), m_runningCounts{logicWeight},
      m_adapterFile(generator.files.adapter(precondition(), generator.project.glossary))
{
    for (const Census::Cell& cell : m_examples.cells())
        m_runningCounts.push_back(m_runningCounts.back() + cell.count);
    if (exists(m_adapterFile))
        m_adapter = readWeights(m_adapterFile);
}

void FlowSampler::describe(RunRequirement& record) const
{
    Sampler::describe(record);
    const Glossary& glossary = m_generator.project.glossary;
    record.trainingExamples = static_cast<int>(m_examples.total());
    record.adapter = m_adapter.empty() ? "" : m_adapterFile.filename();
    record.expectedShares.assign(glossary.features.size(), {});
    const std::vector<int> named = featuresIn(precondition());
    for (int feature = 0; feature < std::ssize(glossary.features); ++feature)
        if (!std::ranges::contains(named, feature))
            record.expectedShares[feature] = m_examples.shares(feature, glossary);
}

Values FlowSampler::drawTerms(Random& random) const
{
    if (const std::size_t choice = random.weighted(m_runningCounts); choice > 0)
        return m_examples.cells()[choice - 1].values;
    const Glossary& glossary = m_generator.project.glossary;
    const Domains domains = solve({.parts = {precondition(), glossary.background}}, glossary, &random)
                                .value_or(Domains(glossary.features.size()));
    Values values;
    for (const ValueSet& allowed : domains)
        values.push_back(drawFrom(allowed, random));
    // An image of no class in particular is often of none at all.
    if (const std::optional<int> feature = glossary.classFeature(); feature && values[*feature] == unknownValue)
        values[*feature] = static_cast<Value>(random.below(glossary.outputs.classes.size()));
    return withThings(values, random);
}

/// The things of some training image, and more while that does not meet the precondition.
Values FlowSampler::withThings(const Values& values, Random& random) const
{
    constexpr int mostTries = 400;
    const Census& census = m_generator.census;
    const std::size_t count = census.kinds().all().size();
    Values row = values;
    for (int tries = 0; tries < mostTries && count > 0; ++tries) {
        row.resize(values.size());
        row.append_range(std::span(census.cells()[random.below(census.cells().size())].values).last(count));
        for (int added = 0; added < tries / 100; ++added)
            row[values.size() + random.below(count)] = 1;
        if (evaluate(precondition(), census.kinds().factsOf(row)) == Truth::True)
            break;
    }
    return row;
}

Sampler::Genes FlowSampler::drawGenes(Random& random, int index) const
{
    const double spread = m_adapter.contains(spreadName) ? m_adapter.at(spreadName).values.at(0) : usualSpread;
    return {.terms = drawTerms(random), .noise = drawNoise(random, index, spread)};
}

std::vector<Proposal> FlowSampler::express(std::span<const Genes> genes) const
{
    const Project& project = m_generator.project;
    const std::vector terms(std::from_range, genes | std::views::transform(&Genes::terms));
    std::vector<Image> images = imagesOf(m_generator.networks->generate(
        noiseOf(genes), m_generator.census.flowTermsOf(terms, project.glossary), m_adapter, project.guidance));
    const std::optional<int> classFeature = project.glossary.classFeature();
    std::vector<Proposal> proposals;
    for (auto [image, values] : std::views::zip(images, terms)) {
        proposals.push_back({.input = std::move(image), .labels = Labels(project.glossary.features.size())});
        if (classFeature && values[*classFeature] != unknownValue)
            proposals.back().intendedClass = values[*classFeature];
    }
    return proposals;
}

} // namespace assay
