#pragma once

#include "base/random.h"
#include "stats/statistics.h"
#include "strategy/strategy.h"

namespace assay {

/// Makes images for a precondition, from noise that Assay draws.
class Sampler : public Strategy {
public:
    /// All that decides an image.
    struct Genes {
        Values terms;
        std::vector<float> noise;
    };
    struct Order {
        Requirement requirement;
        std::uint64_t seed = 0;
        /// With these, the noise is scaled to the inner and the outer radius in turn.
        std::optional<Interval> shells;
    };

    Sampler(Order order, int noiseSize) : m_order(std::move(order)), m_noiseSize(noiseSize) {}

    std::vector<Proposal> propose(int first, int count) const final;

    virtual Genes drawGenes(Random& random, int index) const { return {.noise = drawNoise(random, index)}; }
    virtual std::vector<Proposal> express(std::span<const Genes> genes) const = 0;
    /// Records how it makes the requirement's tests.
    virtual void describe(RunRequirement& record) const;
    /// How many terms the genes have.
    virtual std::size_t termCount() const { return 0; }
    int noiseSize() const { return m_noiseSize; }

protected:
    const Condition& precondition() const { return m_order.requirement.precondition; }
    std::vector<float> drawNoise(Random& random, int index, double spread = 1) const;
    FloatArray noiseOf(std::span<const Genes> genes) const;

private:
    Order m_order;
    int m_noiseSize;
};

/// What a project makes images with. The project must outlive it, and it its samplers.
class ImageGenerator {
public:
    /// The road renderer if `rendered`, and else the project's generator. One that is not trained is an error that says
    /// how to train it. Stopping the job stops its worker.
    static std::shared_ptr<const ImageGenerator> open(const Project& project, bool rendered, const std::string& device,
                                                      const Job& job);
    virtual ~ImageGenerator() = default;

    virtual std::unique_ptr<Sampler> samplerFor(Sampler::Order order) const = 0;

    ImageShape shape;
    int noiseSize = 0;
    ProjectLabelers labelers;
    /// Whatever else than its name decides its images.
    std::string settings;
    /// Of Assay's own networks, if it runs any.
    std::string precision;
    /// A search and gap filling make so many times fewer images than with the flow, as they cost more or never miss.
    int thrift = 1;
};

/// It changes with the generator and with the glossary's features. Empty if the generator is not trained.
std::string nameOfGenerator(const Project& project, bool rendered);

} // namespace assay
