#pragma once

#include "neural/generator.h"
#include "store/weightfiles.h"
#include "strategy/generation/census.h"
#include "strategy/generation/sampler.h"

namespace assay {

/// Assay's own generator, which must be trained.
class FlowGenerator : public ImageGenerator {
public:
    FlowGenerator(const Project& owner, const std::string& device);

    std::unique_ptr<Sampler> samplerFor(Sampler::Order order) const override;

    const Project& project;
    WeightFiles files;
    std::unique_ptr<neural::Generator> networks;
    Census census;
    int batchSize;
};

/// What the precondition leaves free is drawn as in the training images that meet it.
class FlowSampler : public Sampler {
public:
    /// Where an adapter keeps the standard deviation of its noise.
    static constexpr const char* spreadName = "info.spread";

    FlowSampler(const FlowGenerator& generator, Order order);

    int batchSize() const override { return m_generator.batchSize; }
    Genes drawGenes(Random& random, int index) const override;
    std::vector<Proposal> express(std::span<const Genes> genes) const override;
    void describe(RunRequirement& record) const override;
    std::size_t termCount() const override { return m_generator.census.cells().front().values.size(); }

    /// In place of the project's adapter for the precondition.
    void useAdapter(Weights adapter) { m_adapter = std::move(adapter); }

private:
    Values drawTerms(Random& random) const;
    Values withThings(const Values& values, Random& random) const;

    const FlowGenerator& m_generator;
    Census m_examples;
    std::vector<double> m_runningCounts;
    std::filesystem::path m_adapterFile;
    Weights m_adapter;
};

} // namespace assay
