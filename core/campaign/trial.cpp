#include "campaign/trial.h"

#include "data/files.h"
#include "strategy/validity.h"

#include <ranges>

namespace assay {
namespace {

std::string hashOf(const Proposal& proposal)
{
    if (!proposal.labels.unreadable.empty())
        return sha256(proposal.labels.unreadable);
    std::string variation = proposal.original ? std::format("{}", proposal.point) : "";
    variation += proposal.labels.target ? proposal.labels.target->name : "";
    return contentHash(proposal.original ? *proposal.original : proposal.input)
           + (variation.empty() ? "" : ":" + sha256(variation).substr(0, 16));
}

/// A change is to blame only where the subject is right without it.
bool failsOnOriginal(const Test& test, const Postcondition& demand, std::optional<int> label)
{
    if (!demand.needsOriginal())
        return !judge(demand, test.originalOutput, label, test.counterpart()).holds;
    return test.labels.trueLabel && predictedLabel(test.originalOutput) != test.labels.trueLabel;
}

Test judgeTest(const Proposal& proposal, Answer answer, Answer ofOriginal, const Requirement& requirement,
               const Glossary& glossary)
{
    Test test{.flaw = flawOf(proposal, requirement, glossary),
              .error = answer.error.empty() ? std::move(ofOriginal.error) : std::move(answer.error),
              .output = std::move(answer.output),
              .labels = proposal.labels,
              .hash = hashOf(proposal),
              .item = proposal.item,
              .point = proposal.point,
              .originalOutput = std::move(ofOriginal.output)};
    // The subject has then seen only a stand-in.
    if (test.flaw == Flaw::Unreadable)
        test.error = test.labels.unreadable;
    if (!test.error.empty())
        test.output.clear();
    const Postcondition& demand = requirement.postcondition;
    const std::optional<int> label = test.labels.labelFor(demand);
    if (!test.output.empty() && (label || !demand.needsTrueLabel()) && (proposal.original || !demand.needsOriginal())) {
        const Judgement judgement = judge(demand, test.output, label, test.counterpart());
        test.margin = judgement.margin;
        test.breaks = !judgement.holds;
        if (test.flaw == Flaw::None && proposal.original && failsOnOriginal(test, demand, label))
            test.flaw = Flaw::OriginalFails;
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
    std::vector<Stimulus> originals;
    for (const Proposal& proposal : proposals)
        if (proposal.original)
            originals.push_back(*proposal.original);
    std::vector<Answer> ofOriginals = subject.answer(originals, job);
    std::vector<Test> tests;
    for (auto next = ofOriginals.begin(); auto [proposal, answer] : std::views::zip(proposals, answers))
        tests.push_back(judgeTest(proposal, std::move(answer), proposal.original ? std::move(*next++) : Answer(),
                                  requirement, glossary));
    return tests;
}

} // namespace assay
