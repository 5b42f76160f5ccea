#include "campaign/prober.h"

#include "analysis/coverage/cellgrid.h"
#include "campaign/trial.h"
#include "language/solver.h"
#include "store/projectsubject.h"

#include <ranges>

namespace assay {

Prober::Prober(const Project& project, const Run& run, const Machine& machine, const Job& job)
    : m_glossary(project.glossary), m_generator(ImageGenerator::open(project, run.rendered, machine.device, job)),
      m_subject(openSubject(project, run.shape, machine.device)), m_seed(run.seed), m_job(job)
{
}

Cases Prober::probe(Requirement requirement, Condition precondition, const std::string& stream, int wanted) const
{
    constexpr int batch = 64;
    requirement.id += " " + stream;
    requirement.precondition = std::move(precondition);
    const std::unique_ptr<Sampler> sampler = m_generator->samplerFor({.requirement = requirement, .seed = m_seed});
    Cases cases;
    for (int first = 0; std::ssize(cases) < wanted && first < 3 * wanted; first += batch) {
        std::vector<Proposal> proposals = sampler->propose(first, batch);
        for (Test& test :
             tryProposals(proposals, m_generator->labelers.all, *m_subject, requirement, m_glossary, m_job))
            if ((test.status == Status::Passed || test.status == Status::Failed) && std::ssize(cases) < wanted)
                cases.push_back({.labels = std::move(test.labels), .failed = test.breaks});
    }
    return cases;
}

Cases Prober::survey(const Requirement& requirement) const
{
    constexpr int testsPerTerm = 48;
    constexpr std::size_t mostTerms = 48;
    std::vector<Condition> cells;
    for (int feature = 0; feature < std::ssize(m_glossary.features); ++feature) {
        for (int value = 0; value < m_glossary.features[feature].valueCount(); ++value) {
            Condition cell = allOf({requirement.precondition, conditionOf(feature, value, m_glossary)});
            if (cell != requirement.precondition && solve({.parts = {cell, m_glossary.background}}, m_glossary))
                cells.push_back(std::move(cell));
        }
    }
    Cases cases;
    for (const std::size_t at : Random(m_seed, "survey").permutation(cells.size()) | std::views::take(mostTerms))
        cases.append_range(probe(requirement, cells[at], "survey " + std::to_string(at), testsPerTerm));
    return cases;
}

} // namespace assay
