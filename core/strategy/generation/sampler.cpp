#include "strategy/generation/sampler.h"

#include "data/safetensors.h"
#include "language/solver.h"
#include "neural/library.h"

#include <algorithm>
#include <numeric>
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

std::shared_ptr<const TrainedGenerator> TrainedGenerator::open(const Project& project, const std::string& device)
{
    const WeightFiles files(project);
    if (!files.trained())
        fail({project.folder}, "the generator is not trained for this data and glossary; run 'assay train', or use the "
                               "strategy 'dataset'");
    const Weights autoencoder = readWeights(files.autoencoder);
    const Weights flow = readWeights(files.flow);
    const std::vector<int> extents(std::from_range, autoencoder.at("info.shape").values);
    return std::make_shared<const TrainedGenerator>(
        project, files, neural::library().openGenerator(autoencoder, flow, device), Census(flow),
        ImageShape{.width = extents.at(2), .height = extents.at(1), .channels = extents.at(0)});
}

Sampler::Sampler(std::shared_ptr<const TrainedGenerator> trained, const Requirement& requirement, std::uint64_t seed,
                 std::optional<Interval> shells)
    : m_trained(std::move(trained)), m_id(requirement.id), m_precondition(requirement.precondition), m_seed(seed),
      m_shells(shells), m_examples(m_trained->census.meeting(m_precondition)), m_runningCounts{logicWeight},
      m_adapterFile(m_trained->files.adapter(m_precondition, m_trained->project.glossary))
{
    for (const Census::Cell& cell : m_examples.cells())
        m_runningCounts.push_back(m_runningCounts.back() + cell.count);
    if (exists(m_adapterFile))
        m_adapter = readWeights(m_adapterFile);
}

void Sampler::describe(RunRequirement& record) const
{
    const Glossary& glossary = m_trained->project.glossary;
    record.basis = m_shells ? Basis::Search : Basis::Generated;
    record.trainingExamples = static_cast<int>(m_examples.total());
    record.adapter = m_adapter.empty() ? "" : m_adapterFile.filename();
    record.expectedShares.assign(glossary.features.size(), {});
    const std::vector<int> named = featuresIn(m_precondition);
    for (int feature = 0; feature < std::ssize(glossary.features); ++feature)
        if (!std::ranges::contains(named, feature))
            record.expectedShares[feature] = m_examples.shares(feature, glossary);
}

Values Sampler::drawTerms(Random& random) const
{
    if (const std::size_t choice = random.weighted(m_runningCounts); choice > 0)
        return m_examples.cells()[choice - 1].values;
    const Glossary& glossary = m_trained->project.glossary;
    const Domains domains = solve({.parts = {m_precondition, glossary.background}}, glossary, &random)
                                .value_or(Domains(glossary.features.size()));
    Values values;
    for (const ValueSet& allowed : domains)
        values.push_back(drawFrom(allowed, random));
    // An image of no class in particular is often of none at all.
    if (const std::optional<int> feature = glossary.classFeature(); feature && values[*feature] == unknownValue)
        values[*feature] = static_cast<Value>(random.below(glossary.outputs.classes.size()));
    return values;
}

std::vector<float> Sampler::drawNoise(Random& random, int index) const
{
    std::vector<float> noise(m_trained->generator->noiseSize());
    std::ranges::generate(noise, [&random] { return static_cast<float>(random.normal()); });
    double scale = m_adapter.contains(spreadName) ? m_adapter.at(spreadName).values.at(0) : usualSpread;
    if (m_shells)
        scale *= (index % 2 == 0 ? m_shells->low : m_shells->high)
                 / std::sqrt(std::inner_product(noise.begin(), noise.end(), noise.begin(), 0.0));
    for (float& component : noise)
        component *= static_cast<float>(scale);
    return noise;
}

std::vector<Proposal> Sampler::propose(int first, int count) const
{
    std::vector<Genes> genes;
    for (int index = first; index < first + count; ++index) {
        Random random(m_seed, m_id, index);
        genes.push_back(drawGenes(random, index));
    }
    return express(genes);
}

std::vector<Proposal> Sampler::express(std::span<const Genes> genes) const
{
    const Project& project = m_trained->project;
    const std::vector terms(std::from_range, genes | std::views::transform(&Genes::terms));
    const FloatArray noise{
        .shape = {std::ssize(genes), noiseSize()},
        .values = {std::from_range, genes | std::views::transform(&Genes::noise) | std::views::join}};
    std::vector<Image> images = imagesOf(
        m_trained->generator->generate(noise, flowTermsOf(terms, project.glossary), m_adapter, project.guidance));
    const std::optional<int> classFeature = project.glossary.classFeature();
    std::vector<Proposal> proposals;
    for (auto [image, values] : std::views::zip(images, terms)) {
        proposals.push_back({.input = std::move(image), .labels = Labels(values.size())});
        if (classFeature && values[*classFeature] != unknownValue)
            proposals.back().intendedClass = values[*classFeature];
    }
    return proposals;
}

} // namespace assay
