#include "analysis/states/relevance.h"

#include "stats/statistics.h"

#include <ranges>

namespace assay {
namespace {

struct Accuracy {
    double all = 0;
    double correct = 0;

    void add(double stake, bool isCorrect)
    {
        all += stake;
        correct += isCorrect ? stake : 0;
    }
};

} // namespace

void RelevanceStudy::add(const Path& path, const std::vector<Target>& targets, bool correct)
{
    using enum Criterion;
    Entry entry{.correct = correct};
    const auto stake = [&entry](Criterion criterion) -> double& {
        return entry.stakes.at(std::to_underlying(criterion));
    };
    for (const Target& target : targets)
        stake(target.criterion) = std::max(stake(target.criterion), weightOf(m_machine, target));
    // Every path has some known state, so these criteria's parts are the paths that never leave them.
    if (!std::ranges::all_of(path.states, [this](int state) { return m_machine.knows(state); }))
        stake(BasicState) = stake(WeightedState) = 0;
    if (std::ranges::adjacent_find(path.states, [this](int from, int to) { return m_machine.count(from, to) == 0; })
        != path.states.end())
        stake(BasicTransition) = stake(WeightedTransition) = 0;
    m_pool.push_back(entry);
}

std::vector<Relevance> RelevanceStudy::results() const
{
    constexpr int suites = 1000;
    constexpr int suiteSize = 1000;
    std::vector<double> whole;
    std::array<std::vector<double>, criterionCount> targeted;
    for (Random random(0, "suites"); whole.size() < suites;) {
        Accuracy all;
        std::array<Accuracy, criterionCount> parts;
        while (all.all < suiteSize) {
            const Entry& entry = m_pool[random.below(m_pool.size())];
            all.add(1, entry.correct);
            for (auto [part, stake] : std::views::zip(parts, entry.stakes))
                part.add(stake, entry.correct);
        }
        whole.push_back(all.correct / all.all);
        for (auto [accuracies, part] : std::views::zip(targeted, parts))
            if (part.all > 0)
                accuracies.push_back(part.correct / part.all);
    }
    std::vector<Relevance> findings(criterionCount);
    for (std::size_t criterion = 0; criterion < criterionCount; ++criterion) {
        if (targeted.at(criterion).empty())
            continue;
        Relevance& finding = findings[criterion];
        Accuracy pooled;
        for (const Entry& entry : m_pool) {
            pooled.add(entry.stakes.at(criterion), entry.correct);
            finding.inputs += entry.stakes.at(criterion) > 0 ? 1 : 0;
        }
        finding.accuracy = pooled.correct / pooled.all;
        std::tie(finding.distance, finding.pValue) = kolmogorovSmirnov(whole, targeted.at(criterion));
    }
    return findings;
}

} // namespace assay
