#include "campaign/prober.h"

#include "campaign/trial.h"
#include "language/solver.h"
#include "store/projectsubject.h"

#include <ranges>

namespace assay {

Prober::Prober(const Project& project, const Run& run, const Machine& machine, const Job& job)
    : m_trained(TrainedGenerator::open(project, machine.device)),
      m_labelers(labelersForGenerated(project, machine.device).all),
      m_subject(openSubject(project, run.shape, machine.device)), m_seed(run.seed), m_job(job)
{
}

Cases Prober::probe(Requirement requirement, Condition precondition, const std::string& stream, int wanted) const
{
    constexpr int batch = 64;
    requirement.id += " " + stream;
    requirement.precondition = std::move(precondition);
    const Sampler sampler(m_trained, requirement, m_seed);
    Cases cases;
    for (int first = 0; std::ssize(cases) < wanted && first < 3 * wanted; first += batch) {
        std::vector<Proposal> proposals = sampler.propose(first, batch);
        for (Test& test :
             tryProposals(proposals, m_labelers, *m_subject, requirement, m_trained->project.glossary, m_job))
            if ((test.status == Status::Passed || test.status == Status::Failed) && std::ssize(cases) < wanted)
                cases.push_back({.labels = std::move(test.labels), .failed = test.breaks});
    }
    return cases;
}

Cases Prober::survey(const Requirement& requirement) const
{
    constexpr int testsPerTerm = 48;
    constexpr std::size_t mostTerms = 48;
    const Glossary& glossary = m_trained->project.glossary;
    std::vector<Condition> cells;
    for (int feature = 0; feature < std::ssize(glossary.features); ++feature) {
        for (int value = 0; value < glossary.features[feature].valueCount(); ++value) {
            Condition cell =
                allOf({requirement.precondition, isOneOf(feature, glossary.features[feature].range(value, value + 1))});
            if (cell != requirement.precondition && solve({.parts = {cell, glossary.background}}, glossary))
                cells.push_back(std::move(cell));
        }
    }
    Cases cases;
    for (const std::size_t at : Random(m_seed, "survey").permutation(cells.size()) | std::views::take(mostTerms))
        cases.append_range(probe(requirement, cells[at], "survey " + std::to_string(at), testsPerTerm));
    return cases;
}

} // namespace assay
