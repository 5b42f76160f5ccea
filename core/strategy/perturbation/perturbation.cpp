#include "strategy/perturbation/perturbation.h"

#include "analysis/coverage/cellgrid.h"
#include "base/text.h"
#include "strategy/perturbation/perturber.h"

#include <climits>

namespace assay {

namespace {

class Perturbing : public Strategy {
public:
    Perturbing(Perturber perturber, std::string id, std::uint64_t seed)
        : m_perturber(std::move(perturber)), m_id(std::move(id)), m_seed(seed)
    {
    }

    int batchSize() const override { return 20; }

    std::vector<Proposal> propose(int first, int count) const override
    {
        std::vector<Proposal> proposals;
        for (int index = first; index < first + count && m_perturber.sourceCount() > 0; ++index) {
            Random random(m_seed, m_id, index);
            proposals.push_back(m_perturber.copyOf(index, m_perturber.drawRecipe(random)));
        }
        return proposals;
    }

private:
    Perturber m_perturber;
    std::string m_id;
    std::uint64_t m_seed;
};

/// Each place in a batch follows one item. It tries the strongest change allowed and, if that fails, halves the
/// stretch in which the item begins to fail.
class MildestSearch : public Strategy {
public:
    MildestSearch(Perturber perturber, std::string id, std::uint64_t seed)
        : m_perturber(std::move(perturber)), m_id(std::move(id)), m_seed(seed)
    {
    }

    int batchSize() const override { return laneCount; }
    bool adaptive() const override { return true; }

    std::vector<Proposal> propose(int first, int count) const override
    {
        std::vector<Proposal> proposals;
        for (int index = first; index < first + count && m_perturber.sourceCount() > 0; ++index) {
            const Trial trial = trialAt(index);
            Random random(m_seed, m_id, trial.number);
            ChangeRecipe recipe{.seed = static_cast<std::uint32_t>(random.next())};
            for (const auto& [change, bands] : m_perturber.drawChanges(random))
                recipe.severities[change] = std::lerp(bands.front().first, bands.back().second, trial.reach());
            proposals.push_back(m_perturber.copyOf(trial.number, recipe));
        }
        return proposals;
    }

    void observe(const Test& test) override
    {
        Trial next = trialAt(test.index);
        const bool failed = test.status == Status::Failed;
        (failed ? next.high : next.low) = next.reach();
        ++next.step;
        if (next.step == stepCount || (next.step == 1 && !failed))
            next = {.number = next.number + laneCount};
        m_later.push_back(next);
    }

private:
    static constexpr int laneCount = 8;
    static constexpr int stepCount = 6;

    struct Trial {
        std::size_t number;
        int step = 0;
        double low = 0;
        /// Just short of the last band's end, which may belong to the next.
        double high = 0.9999;

        double reach() const { return step == 0 ? high : (low + high) / 2; }
    };

    Trial trialAt(int index) const
    {
        return index < laneCount ? Trial{static_cast<std::size_t>(index)} : m_later[index - laneCount];
    }

    Perturber m_perturber;
    std::string m_id;
    std::uint64_t m_seed;
    /// What follows each test in its lane.
    std::vector<Trial> m_later;
};

template <typename Changing> Plan planChanges(const Brief& brief, Run& run, Basis basis)
{
    const Glossary& glossary = brief.project.glossary;
    if (!glossary.hasChanges())
        fail({brief.project.glossaryFile()}, "no feature is a change; add one with 'change' set to one of: %1",
             join(changeNames(brief.project.subject.medium), ", "));
    std::vector<Requirement> ofOriginals = brief.requirements;
    for (Requirement& requirement : ofOriginals) {
        requirement.precondition = withoutChanges(requirement.precondition, glossary);
        requirement.ofTarget =
            requirement.ofTarget.transform([&](const Condition& own) { return withoutChanges(own, glossary); });
    }
    // A change leaves many texts as they are, such as those without a name to swap, so more are needed.
    const int spares = brief.project.subject.medium == Medium::Texts ? 20 : 1;
    auto [pool, selections] = chooseData(brief, run, ofOriginals, std::min(run.tests, INT_MAX / spares) * spares);
    Plan plan;
    for (auto [requirement, record, selection] : std::views::zip(brief.requirements, run.requirements, selections)) {
        if (!isAboutChanges(requirement, glossary)) {
            record.moreData = record.moreData || std::ssize(selection.items) > run.tests;
            plan.strategies.push_back(unchanged(pool, std::move(selection)));
            continue;
        }
        std::tie(record.basis, record.fieldData, record.moreData) = std::tuple(basis, false, false);
        plan.strategies.push_back(std::make_unique<Changing>(
            Perturber(brief.project, pool, std::move(selection), requirement), requirement.id, run.seed));
    }
    return plan;
}

} // namespace

Plan planPerturbation(const Brief& brief, Run& run)
{
    return planChanges<Perturbing>(brief, run, Basis::Generated);
}

Plan planMildest(const Brief& brief, Run& run)
{
    return planChanges<MildestSearch>(brief, run, Basis::Search);
}

InputSource changeSource(const Brief& brief, Run& run)
{
    constexpr int mostOriginals = 5000;
    const auto data = std::make_shared<DataChoice>(chooseData(brief, run, {Requirement()}, mostOriginals));
    InputSource source{.sets = [](const Feature&) { return true; }};
    for (const bool planned : {true, true, false}) {
        const auto make = [&project = brief.project, data, seed = run.seed,
                           round = source.rounds.size()](const Values& wish, std::size_t number) {
            const Requirement wanted{.precondition = conditionOf(wish, project.glossary)};
            const Condition ofOriginal = withoutChanges(wanted.precondition, project.glossary);
            Random random(seed, std::format("gap {}", round), number);
            const Selection& all = data->selections.front();
            const std::vector<std::size_t> order = random.permutation(all.items.size());
            const auto found = std::ranges::find_if(
                order, [&](std::size_t at) { return evaluate(ofOriginal, all.labels[at].confirmed()) == Truth::True; });
            // An original that misses the wish still takes its changes, and so fills their cells.
            const std::size_t chosen = found != order.end() ? *found : order.front();
            const Perturber perturber(project, data->pool,
                                      {.items = {all.items[chosen]}, .labels = {all.labels[chosen]}}, wanted);
            return std::vector{perturber.copyOf(0, perturber.drawRecipe(random))};
        };
        source.rounds.push_back({.planned = planned, .make = make});
    }
    return source;
}

} // namespace assay
