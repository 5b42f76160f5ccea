#pragma once

#include "base/random.h"
#include "neural/generator.h"
#include "stats/statistics.h"
#include "store/weightfiles.h"
#include "strategy/generation/census.h"
#include "strategy/strategy.h"

namespace assay {

/// A project's trained generator. The project must outlive it.
struct TrainedGenerator {
    /// A project that is not trained is an error that says how to train it.
    static std::shared_ptr<const TrainedGenerator> open(const Project& project, const std::string& device);

    const Project& project;
    WeightFiles files;
    std::unique_ptr<neural::Generator> generator;
    Census census;
    ImageShape shape;
};

/// Generates images for a precondition. What it leaves free is drawn as in the training images that meet it.
class Sampler : public Strategy {
public:
    /// Where an adapter keeps the standard deviation of its noise.
    static constexpr const char* spreadName = "info.spread";

    /// All that decides an image.
    struct Genes {
        Values terms;
        std::vector<float> noise;
    };

    /// With `shells`, the noise is scaled to the inner and the outer radius in turn.
    Sampler(std::shared_ptr<const TrainedGenerator> trained, const Requirement& requirement, std::uint64_t seed,
            std::optional<Interval> shells = {});

    std::vector<Proposal> propose(int first, int count) const override;
    Genes drawGenes(Random& random, int index) const
    {
        return {.terms = drawTerms(random), .noise = drawNoise(random, index)};
    }
    std::vector<Proposal> express(std::span<const Genes> genes) const;
    int noiseSize() const { return m_trained->generator->noiseSize(); }
    /// In place of the project's adapter for the precondition.
    void useAdapter(Weights adapter) { m_adapter = std::move(adapter); }
    /// Records what the training data says of the precondition.
    void describe(RunRequirement& record) const;

private:
    Values drawTerms(Random& random) const;
    std::vector<float> drawNoise(Random& random, int index) const;

    std::shared_ptr<const TrainedGenerator> m_trained;
    std::string m_id;
    Condition m_precondition;
    std::uint64_t m_seed;
    std::optional<Interval> m_shells;
    Census m_examples;
    std::vector<double> m_runningCounts;
    std::filesystem::path m_adapterFile;
    Weights m_adapter;
};

} // namespace assay
