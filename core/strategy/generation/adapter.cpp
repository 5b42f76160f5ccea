#include "strategy/generation/adapter.h"

#include "data/safetensors.h"
#include "neural/library.h"
#include "strategy/validity.h"

#include <algorithm>
#include <ranges>

namespace assay {
namespace {

constexpr int batchSize = 128;

FloatArray rowsOf(const FloatArray& array, std::span<const std::size_t> rows)
{
    FloatArray chosen{.shape = {std::ssize(rows), array.shape.back()}};
    for (const std::size_t row : rows)
        chosen.values.append_range(array.row(row));
    return chosen;
}

} // namespace

AdapterMaker::AdapterMaker(const Project& project, const std::string& device)
    : m_generator(project, device), m_autoencoder(readWeights(m_generator.files.autoencoder)),
      m_flow(readWeights(m_generator.files.flow)), m_labelers(labelersForGenerated(project, device).all)
{
}

std::vector<Flaw> AdapterMaker::flawsOf(std::vector<Proposal> proposals, const Condition& precondition) const
{
    const Glossary& glossary = m_generator.project.glossary;
    labelProposals(proposals, m_labelers, glossary);
    const Requirement requirement{.precondition = precondition};
    return proposals
           | std::views::transform([&](const Proposal& proposal) { return flawOf(proposal, requirement, glossary); })
           | std::ranges::to<std::vector>();
}

/// An example is tried as it is, and then jostled about as much as the flow's aim is off.
Items AdapterMaker::clearExamples(const Condition& precondition, const FloatArray& latents,
                                  const std::vector<Labels>& labels, const Job& job) const
{
    const std::optional<int> classFeature = m_generator.project.glossary.classFeature();
    Random random(0, "jostle");
    Items clear = std::views::iota(std::size_t{0}, labels.size()) | std::ranges::to<Items>();
    for (const double jostle : {0.0, 0.2}) {
        Items kept;
        for (const auto rows : clear | std::views::chunk(batchSize)) {
            job.throwIfCancelled();
            FloatArray part = rowsOf(latents, rows);
            for (float& value : part.values)
                value += static_cast<float>(jostle * random.normal());
            std::vector<Proposal> proposals;
            for (auto&& [row, image] : std::views::zip(rows, imagesOf(m_generator.networks->decode(part))))
                proposals.push_back({.input = std::move(image),
                                     .labels = Labels(labels[row].numbers.size()),
                                     .intendedClass = classFeature ? labels[row].trueLabel : std::nullopt});
            for (const auto& [row, flaw] : std::views::zip(rows, flawsOf(std::move(proposals), precondition)))
                if (flaw == Flaw::None)
                    kept.push_back(row);
        }
        if (kept.size() >= fewestAdapterExamples)
            clear = std::move(kept);
    }
    return clear;
}

bool AdapterMaker::keepsSamplesValid(const Condition& precondition, const Weights& adapter, const Job& job) const
{
    constexpr int sampleCount = 1024;
    FlowSampler sampler(m_generator, {.requirement = {.id = "calibration", .precondition = precondition}});
    sampler.useAdapter(adapter);
    std::vector<Flaw> flaws;
    for (int first = 0; first < sampleCount; first += batchSize) {
        job.throwIfCancelled();
        flaws.append_range(flawsOf(sampler.propose(first, batchSize), precondition));
        if (std::ranges::count(flaws, Flaw::Unmet) > sampleCount / 100
            || std::ssize(flaws) - std::ranges::count(flaws, Flaw::None) > sampleCount / 20)
            return false;
    }
    return true;
}

Weights AdapterMaker::make(const Condition& precondition, const std::vector<Image>& images,
                           const std::vector<Labels>& labels, neural::Training training) const
{
    const FloatArray latents = neural::library().encode(m_autoencoder, pixelsOf(images), training);
    const Items clear = clearExamples(precondition, latents, labels, training.job);
    std::vector<Values> values;
    for (const std::size_t row : clear) {
        values.push_back(m_generator.census.kinds().rowOf(labels[row].facts));
        training.runningShares.push_back(static_cast<double>(values.size()));
    }
    Weights adapter = neural::library().trainAdapter(
        m_flow, rowsOf(latents, clear), m_generator.census.flowTermsOf(values, m_generator.project.glossary), training);
    // Guidance and few steps pull samples towards the typical, and wider noise brings the hard cases back.
    for (const float spread : {1.3F, 1.2F, 1.1F, 1.0F}) {
        adapter[FlowSampler::spreadName] = FloatArray::listOf({spread});
        if (spread == 1 || keepsSamplesValid(precondition, adapter, training.job))
            break;
    }
    return adapter;
}

} // namespace assay
