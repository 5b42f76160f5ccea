#pragma once

#include "strategy/generation/sampler.h"

namespace assay {

/// A valid test, reduced to what an explanation needs.
struct Case {
    Labels labels;
    bool failed;
};
using Cases = std::vector<Case>;

/// Generates and runs tests for any precondition, and stores none. Any thread may call it.
class Prober {
public:
    /// The project and the job must outlive it.
    Prober(const Project& project, const Run& run, const Machine& machine, const Job& job);

    /// Up to `wanted` valid tests. `stream` keeps them apart from the run's and from other probes'.
    Cases probe(Requirement requirement, Condition precondition, const std::string& stream, int wanted) const;
    /// Tests for each term in turn, so that those that are rare in the data are seen too.
    Cases survey(const Requirement& requirement) const;

private:
    const Glossary& m_glossary;
    std::shared_ptr<const ImageGenerator> m_generator;
    std::unique_ptr<Subject> m_subject;
    std::uint64_t m_seed;
    const Job& m_job;
};

} // namespace assay
