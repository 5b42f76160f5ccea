#include "strategy/validity.h"
#include "labeling/givenlabels.h"

#include <ranges>

namespace assay {

void labelProposals(std::vector<Proposal>& proposals, const Labelers& labelers, const Glossary& glossary)
{
    if (labelers.empty() || proposals.empty())
        return;
    auto labels = proposals | std::views::transform(&Proposal::labels) | std::ranges::to<std::vector>();
    applyLabelers(labelers, proposals | std::views::transform(&Proposal::input) | std::ranges::to<std::vector>(),
                  labels);
    const std::optional<int> feature = glossary.classFeature();
    for (auto [proposal, found] : std::views::zip(proposals, labels)) {
        markUnchanged(found, glossary);
        if (feature) {
            const Value seen = found.facts.values[*feature];
            found.doubted[*feature] =
                found.doubted[*feature] || seen == unknownValue || seen != proposal.intendedClass.value_or(seen);
            if (!found.doubted[*feature])
                found.trueLabel = seen;
        }
        proposal.labels = std::move(found);
    }
}

Flaw flawOf(const Proposal& proposal, const Requirement& requirement, const Glossary& glossary)
{
    const Labels& labels = proposal.labels;
    const bool generated = !proposal.item;
    const std::optional<int> classFeature = glossary.classFeature();
    if (!labels.unreadable.empty())
        return Flaw::Unreadable;
    if (evaluate(requirement.tested(), labels.facts) == Truth::False)
        return Flaw::Unmet;
    // A generated image of no clear class is no fair test, whether or not the precondition names the class.
    if (evaluate(requirement.tested(), labels.confirmed()) != Truth::True
        || (generated && classFeature && labels.doubted[*classFeature] && !labels.votedLabel))
        return Flaw::Unconfirmed;
    if (proposal.original ? *proposal.original == proposal.input : requirement.postcondition.needsOriginal())
        return Flaw::Unchanged;
    if (generated && (!labels.realistic || evaluate(glossary.background, labels.facts) == Truth::False))
        return Flaw::Unrealistic;
    return requirement.postcondition.needsTrueLabel() && !labels.labelFor(requirement.postcondition) ? Flaw::Unlabelled
                                                                                                     : Flaw::None;
}

} // namespace assay
