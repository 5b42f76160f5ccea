#include "campaign/trial.h"

#include "strategy/validity.h"

#include <ranges>

namespace assay {
namespace {

Test judgeTest(const Proposal& proposal, Answer answer, const Requirement& requirement, const Glossary& glossary)
{
    Test test{.flaw = flawOf(proposal, requirement, glossary),
              .error = std::move(answer.error),
              .output = std::move(answer.output),
              .labels = proposal.labels,
              .hash = contentHash(proposal.input),
              .item = proposal.item,
              .point = proposal.point};
    const std::optional<int> label = test.labels.labelFor(requirement.postcondition);
    if (!test.output.empty() && (label || !requirement.postcondition.needsTrueLabel())) {
        const Judgement judgement = judge(requirement.postcondition, test.output, label);
        test.margin = judgement.margin;
        test.breaks = !judgement.holds;
    }
    if (test.flaw != Flaw::None)
        test.status = Status::Invalid;
    else if (test.output.empty())
        test.status = Status::Error;
    else if (test.labels.splitVote && test.labels.judgedByVote(requirement.postcondition))
        test.status = Status::Disputed;
    else
        test.status = test.breaks ? Status::Failed : Status::Passed;
    test.breaks = test.breaks && test.status != Status::Disputed;
    return test;
}

} // namespace

std::vector<Test> tryProposals(std::vector<Proposal>& proposals, const Labelers& labelers, const Subject& subject,
                               const Requirement& requirement, const Glossary& glossary, const Job& job)
{
    labelProposals(proposals, labelers, glossary);
    std::vector<Answer> answers =
        subject.answer(proposals | std::views::transform(&Proposal::input) | std::ranges::to<std::vector>(), job);
    std::vector<Test> tests;
    for (auto [proposal, answer] : std::views::zip(proposals, answers))
        tests.push_back(judgeTest(proposal, std::move(answer), requirement, glossary));
    return tests;
}

} // namespace assay
