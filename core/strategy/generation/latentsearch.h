#pragma once

#include "strategy/generation/sampler.h"

namespace assay {

/// Searches the generator's noise for failures. Each round makes many images that are as likely as sampled ones, keeps
/// those that pass the validity check, and gives the subject the few for which a surrogate expects the lowest margin.
class LatentSearch : public Strategy {
public:
    /// The generator and the glossary must outlive it.
    LatentSearch(const ImageGenerator& generator, const Sampler::Order& order, const Glossary& glossary);

    std::vector<Proposal> propose(int first, int count) const override;
    int batchSize() const override { return 8; }
    bool adaptive() const override { return true; }
    bool finite() const override { return true; }
    void observe(const Test& test) override;

private:
    /// All of it is kept as a test's point, so that a run can be resumed.
    struct Specimen {
        /// The number of the sampled image that it descends from.
        double lineage;
        Sampler::Genes genes;
        std::vector<float> features;
        double score = 0;
        bool failed = false;
    };

    void addFeatures(std::vector<Specimen>& specimens, const std::vector<Proposal>& proposals) const;
    static std::vector<const Specimen*> parentsAmong(std::span<const Specimen> known);
    std::vector<Specimen> candidates(std::span<const Specimen> known, int first, Random& random) const;
    static std::vector<float> promiseOf(const std::vector<Specimen>& candidates, std::span<const Specimen> known);

    std::unique_ptr<const Sampler> m_sampler;
    int m_poolSize;
    Requirement m_requirement;
    const Glossary& m_glossary;
    const ProjectLabelers& m_labelers;
    std::uint64_t m_seed;
    std::vector<Specimen> m_known;
};

} // namespace assay
