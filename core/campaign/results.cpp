#include "campaign/results.h"

#include "base/text.h"
#include "campaign/fingerprints.h"
#include "store/runstore.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace assay {
namespace {

using Shares = std::vector<std::vector<double>>;

std::optional<double> divergenceOf(const Shares& counts, const Shares& expected)
{
    std::vector<double> seenRates;
    std::vector<double> expectedRates;
    for (const auto& [ofFeature, shares] : std::views::zip(counts, expected)) {
        const double total = std::ranges::fold_left(ofFeature, 0.0, std::plus());
        if (total == 0)
            continue;
        seenRates.append_range(ofFeature | std::views::transform([total](double count) { return count / total; }));
        expectedRates.append_range(shares);
    }
    return seenRates.empty() ? std::nullopt : std::optional(meanJensenShannon(expectedRates, seenRates));
}

} // namespace

Verdict Results::worst() const
{
    return std::ranges::max(
        requirements | std::views::transform([](const RequirementResult& result) { return result.ruling.verdict; }));
}

std::size_t Results::count(Verdict verdict) const
{
    return std::ranges::count(requirements, verdict,
                              [](const RequirementResult& result) { return result.ruling.verdict; });
}

const RequirementResult* Results::resultFor(const RunRequirement& now) const
{
    const auto ran = std::ranges::find(run.requirements, now.id, &RunRequirement::id);
    if (ran == run.requirements.end() || !ran->demandsTheSameAs(now))
        return nullptr;
    return &requirements[ran - run.requirements.begin()];
}

std::vector<Message> Results::cautions() const
{
    const Message partial = run.outOfTime ? Message("Run %1 is partial: its time ran out.", run.id)
                                          : Message("Run %1 is partial: it did not reach its end.", run.id);
    const Message outdated = Message("Run %1 is outdated. Changed since: %2.", run.id, join(changes, ", "));
    const Message unfilled = Message("Run %1 left gaps: %2. The tests that were made by then are kept.", run.id,
                                     run.gaps ? run.gaps->problem : "");
    std::vector<Message> all;
    if (!run.finished())
        all.push_back(partial);
    if (run.gaps && !run.gaps->problem.empty())
        all.push_back(unfilled);
    if (!changes.empty())
        all.push_back(outdated);
    if (!unreadable.empty())
        all.push_back(unreadableNews({unreadable.begin(), unreadable.end()}));
    return all;
}

Scorer::Scorer(const Run& run, const Review& review) : m_run(run), m_review(review), m_counts(run.requirements.size())
{
    for (auto [counts, requirement] : std::views::zip(m_counts, run.requirements))
        for (const std::vector<double>& shares : requirement.expectedShares)
            counts.terms.emplace_back(shares.size());
}

void Scorer::add(const Test& test)
{
    Counts& counts = m_counts.at(test.requirement);
    counts.raw.add(test, nullptr);
    counts.reviewed.add(test, m_review.decisionOn(m_run, test));
    if (test.status == Status::Invalid)
        return;
    for (auto [ofFeature, value] : std::views::zip(counts.terms, test.labels.facts.values))
        if (!ofFeature.empty() && value != unknownValue)
            ++ofFeature.at(value);
}

std::vector<RequirementResult> Scorer::results() const
{
    std::vector<RequirementResult> all;
    for (const auto& [counts, requirement] : std::views::zip(m_counts, m_run.requirements)) {
        const bool sampled = requirement.trainingExamples
                             || (requirement.basis == Basis::Generated && m_run.fingerprints.contains("generator"));
        all.push_back({.tally = counts.reviewed,
                       .ruling = rule(counts.reviewed, requirement, m_run),
                       .beforeReview = rule(counts.raw, requirement, m_run),
                       .divergence = divergenceOf(counts.terms, requirement.expectedShares)});
        if (sampled && counts.raw.proposed > 0)
            all.back().match =
                1 - (static_cast<double>(counts.raw.flaws[std::to_underlying(Flaw::Unmet)]) / counts.raw.proposed);
    }
    return all;
}

Results readResults(const Project& project, std::optional<int> id, const std::function<void(Test&)>& visit)
{
    const RunStore store(project.folder, RunStore::Access::Read);
    Results results{.run = store.run(id)};
    const Review review(project.folder);
    Scorer scorer(results.run, review);
    store.forEachTest(results.run, [&](Test& test) {
        scorer.add(test);
        if (test.flaw == Flaw::Unreadable)
            results.unreadable.insert(test.error);
        if (visit)
            visit(test);
    });
    results.requirements = scorer.results();
    results.changes = changesSince(results.run, project);
    return results;
}

} // namespace assay
