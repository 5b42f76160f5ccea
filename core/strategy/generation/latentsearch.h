#pragma once

#include "strategy/generation/sampler.h"

namespace assay {

/// Searches the generator's noise for failures. Each round makes many images that are as likely as sampled ones, keeps
/// those that pass the validity check, and gives the subject the few for which a surrogate expects the lowest margin.
class LatentSearch : public Strategy {
public:
    /// The glossary must outlive it.
    LatentSearch(Sampler sampler, Requirement requirement, const Glossary& glossary, ProjectLabelers labelers,
                 std::uint64_t seed);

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

    static std::vector<const Specimen*> parentsAmong(std::span<const Specimen> known);
    std::vector<Specimen> candidates(std::span<const Specimen> known, int first, Random& random) const;
    static std::vector<float> promiseOf(const std::vector<Specimen>& candidates, std::span<const Specimen> known);

    Sampler m_sampler;
    Requirement m_requirement;
    const Glossary& m_glossary;
    ProjectLabelers m_labelers;
    std::uint64_t m_seed;
    std::vector<Specimen> m_known;
};

} // namespace assay
