#include "strategy/replay.h"

#include "labeling/changes/changes.h"
#include "store/inputs.h"

#include <algorithm>
#include <ranges>

namespace assay {
namespace {

class ReplayStrategy : public Strategy {
public:
    ReplayStrategy(std::shared_ptr<SharedInputs> inputs, std::vector<Test> tests)
        : m_inputs(std::move(inputs)), m_tests(std::move(tests))
    {
    }

    bool finite() const override { return true; }

    std::vector<Proposal> propose(int first, int count) const override
    {
        std::vector<Proposal> proposals;
        for (const Test& test : m_tests | std::views::drop(first) | std::views::take(count)) {
            Proposal& proposal = proposals.emplace_back(m_inputs->original(test), test.labels, test.item);
            if (test.isChanged()) {
                proposal.point = test.point;
                proposal.original = proposal.input;
                proposal.input = ChangeRecipe::of(test.point).applyTo(std::move(proposal.input));
            }
        }
        return proposals;
    }

private:
    std::shared_ptr<SharedInputs> m_inputs;
    std::vector<Test> m_tests;
};

} // namespace

Plan planReplay(const Brief& brief, Run& run)
{
    const RunStore store(brief.project.folder, RunStore::Access::Read);
    const Run original = store.run(run.replayOf);
    std::map<std::string, std::vector<Test>> tests;
    store.forEachTest(
        original, [&](Test& test) { tests[original.requirements[test.requirement].id].push_back(std::move(test)); });
    run.shape = original.shape;
    run.classifiers = original.classifiers;
    run.questioned = original.questioned;
    run.agreements = original.agreements;
    run.references = original.references;
    run.duplicates = original.duplicates;
    run.fingerprints.insert(original.fingerprints.begin(), original.fingerprints.end());
    const auto inputs = std::make_shared<SharedInputs>(brief.project);
    Plan plan;
    for (RunRequirement& requirement : run.requirements) {
        requirement = *std::ranges::find(original.requirements, requirement.id, &RunRequirement::id);
        requirement.moreData = requirement.moreData || (!requirement.finished && requirement.basis == Basis::Data);
        requirement.finished = false;
        plan.strategies.push_back(std::make_unique<ReplayStrategy>(inputs, std::move(tests[requirement.id])));
    }
    return plan;
}

} // namespace assay
