#include "campaign/comparison.h"

#include "store/runstore.h"

#include <algorithm>
#include <set>
#include <unordered_map>

namespace assay {
namespace {

/// By requirement, the valid tests that review has not removed.
std::vector<std::vector<Test>> readValidTests(const Project& project, int id, Results& results)
{
    const Run run = RunStore(project.folder, RunStore::Access::Read).run(id);
    const Review review(project.folder);
    std::vector<std::vector<Test>> tests(run.requirements.size());
    results = readResults(project, id, [&](Test& test) {
        if (review.counts(run, test))
            tests[test.requirement].push_back(std::move(test));
    });
    return tests;
}

void pair(Difference& difference, const std::vector<Test>& before, const std::vector<Test>& after, bool ratesCount)
{
    std::unordered_map<std::string_view, const Test*> byInput;
    for (const Test& test : before)
        byInput.emplace(test.hash, &test);
    for (const Test& test : after) {
        const auto found = byInput.find(test.hash);
        if (found == byInput.end())
            continue;
        ++difference.shared;
        if (test.status != found->second->status)
            (test.status == Status::Passed ? difference.fixed : difference.broken)
                .push_back({.before = *found->second, .after = test});
    }
    const Tally& first = difference.before.tally;
    const Tally& second = difference.after.tally;
    difference.paired = difference.shared > 0 && difference.shared >= 0.9 * std::min(first.valid, second.valid);
    if (difference.paired)
        difference.pValue =
            pairedPValue(static_cast<int>(difference.fixed.size()), static_cast<int>(difference.broken.size()));
    else if (ratesCount && first.valid > 0 && second.valid > 0)
        difference.pValue = unpairedPValue(first.failed, first.valid, second.failed, second.valid);
}

} // namespace

Message Difference::conclusion() const
{
    if (!pValue)
        return Message("not comparable");
    if (!significant())
        return Message("no significant difference");
    const bool better = paired ? fixed.size() > broken.size()
                               : static_cast<double>(after.tally.failed) / after.tally.valid
                                     < static_cast<double>(before.tally.failed) / before.tally.valid;
    return better ? Message("significantly better") : Message("significantly worse");
}

Comparison compareRuns(const Project& project, int before, int after)
{
    Comparison comparison;
    const auto earlierTests = readValidTests(project, before, comparison.before);
    const auto laterTests = readValidTests(project, after, comparison.after);
    const std::vector<RunRequirement>& earlier = comparison.before.run.requirements;
    const std::vector<RunRequirement>& later = comparison.after.run.requirements;
    std::set<std::string> matched;
    for (std::size_t at = 0; at < later.size(); ++at) {
        const auto found = std::ranges::find(earlier, later[at].id, &RunRequirement::id);
        if (found == earlier.end() || found->meaning != later[at].meaning)
            continue;
        const auto place = found - earlier.begin();
        Difference difference{.id = found->id,
                              .before = comparison.before.requirements[place],
                              .after = comparison.after.requirements[at]};
        // Rates from different populations, or from a search, differ for reasons other than the model.
        pair(difference, earlierTests[place], laterTests[at],
             found->basis == later[at].basis && found->basis != Basis::Search);
        comparison.differences.push_back(std::move(difference));
        matched.insert(found->id);
    }
    for (const std::vector<RunRequirement>* requirements : {&earlier, &later})
        for (const RunRequirement& requirement : *requirements)
            if (matched.insert(requirement.id).second)
                comparison.unmatched.push_back(requirement.id);
    return comparison;
}

} // namespace assay
