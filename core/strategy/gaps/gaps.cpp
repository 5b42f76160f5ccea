#include "strategy/gaps/gaps.h"

#include "base/parallel.h"
#include "data/download.h"
#include "strategy/dataset.h"
#include "strategy/gaps/gapfinder.h"
#include "strategy/gaps/source.h"
#include "strategy/perturbation/perturbation.h"
#include "strategy/validity.h"

#include <atomic>
#include <set>

namespace assay {
namespace {

using Proposals = std::vector<Proposal>;

/// The proposals that may meet one precondition.
class ListStrategy : public Strategy {
public:
    ListStrategy(std::shared_ptr<const Proposals> all, const Requirement& requirement) : m_all(std::move(all))
    {
        for (const Proposal& proposal : *m_all)
            if (evaluate(requirement.precondition, proposal.labels.facts) != Truth::False
                && (proposal.original || !requirement.postcondition.needsOriginal()))
                m_chosen.push_back(&proposal);
    }

    bool finite() const override { return true; }

    Proposals propose(int first, int count) const override
    {
        return {std::from_range, m_chosen | std::views::drop(first) | std::views::take(count)
                                     | std::views::transform([](const Proposal* each) { return *each; })};
    }

private:
    std::shared_ptr<const Proposals> m_all;
    std::vector<const Proposal*> m_chosen;
};

/// A label that references will vote on is yet to come.
bool willCount(const Proposal& proposal, const Brief& brief)
{
    const bool voted = !brief.project.references.empty();
    return std::ranges::any_of(brief.requirements, [&](const Requirement& requirement) {
        const Flaw flaw = flawOf(proposal, requirement, brief.project.glossary);
        return flaw == Flaw::None || (flaw == Flaw::Unlabelled && voted);
    });
}

Proposals startingSuite(const Brief& brief, Run& run)
{
    const Project& project = brief.project;
    const std::vector<DataSource> sources = project.testingData();
    if (run.gaps->from || !isAtHand(sources))
        return {};
    const DataPool pool(sources, project.glossary, project.shape);
    for (const DataSource& source : sources)
        run.fingerprints["data " + source.name] = summaryOf(source);
    Items items = Random(run.seed, "data").permutation(pool.size());
    std::erase_if(items, [&pool](std::size_t item) { return pool.originalOf(item) != item; });
    items.resize(std::min<std::size_t>(items.size(), run.gaps->items));
    const Labelers labelers =
        labelersForData(project, pool, featuresNamed(project.glossary, {}), brief.machine.device, &brief.job).all;
    Proposals suite;
    for (const auto& [item, labels] :
         std::views::zip(items, pool.label(items, labelers, brief.machine.threads, brief.job)))
        suite.push_back(proposalOf(pool, item, labels));
    return suite;
}

/// Of the things in an input, the one that was wished for.
Values rowNearest(const Values& wish, const Facts& facts)
{
    return std::ranges::max(rowsOf(facts), {}, [&wish](const Values& row) {
        return std::ranges::count(std::views::zip_transform(std::equal_to(), row, wish), true);
    });
}

/// Has a source make inputs, and keeps those that may be of use.
class Workshop {
public:
    Workshop(const Brief& brief, Run& run, const InputSource& source, const Proposals& start)
        : m_brief(brief), m_run(run), m_source(source)
    {
        for (const Proposal& proposal : start)
            m_hashes.insert(contentHash(proposal.input));
    }

    const Proposals& kept() const { return m_kept; }

    /// A source that fails is asked no more, and what it has made is kept.
    std::vector<Values> make(const SourceRound& round, const std::vector<Values>& wishes)
    {
        std::vector<Proposals> made(wishes.size());
        std::atomic<std::size_t> done = 0;
        try {
            parallelFor(m_run.gaps->problem.empty() ? wishes.size() : 0, round.parallel ? m_brief.machine.threads : 1,
                        [&](std::size_t at) {
                            m_brief.job.advance(Message("Making inputs for %1 gaps", wishes.size()), done++,
                                                wishes.size());
                            Proposals proposals = round.make(wishes[at], at);
                            labelProposals(proposals, m_source.labelers, m_brief.project.glossary);
                            std::erase_if(proposals,
                                          [this](const Proposal& proposal) { return !willCount(proposal, m_brief); });
                            made[at] = std::move(proposals);
                        });
        } catch (const Error& error) {
            m_run.gaps->problem = error.diagnostic().message.text();
        }
        std::vector<Values> rows;
        for (auto [wish, proposals] : std::views::zip(wishes, made)) {
            for (Proposal& proposal : proposals) {
                const Values row = rowNearest(wish, proposal.labels.confirmed());
                if (m_alike[row] < m_run.gaps->coverage.quota && m_hashes.insert(contentHash(proposal.input)).second) {
                    ++m_alike[row];
                    rows.push_back(row);
                    m_kept.push_back(std::move(proposal));
                }
            }
        }
        return rows;
    }

private:
    const Brief& m_brief;
    Run& m_run;
    const InputSource& m_source;
    Proposals m_kept;
    std::map<Values, int> m_alike;
    std::set<std::string> m_hashes;
};

} // namespace

std::vector<Requirement> withGapsRequirement(std::vector<Requirement> requirements, const Glossary& glossary)
{
    if (!glossary.outputs.classes.empty()
        && !std::ranges::contains(requirements, Condition(), &Requirement::precondition)
        && !std::ranges::contains(requirements, gapsRequirementId, &Requirement::id))
        requirements.append_range(
            parseRequirements(
                std::format("{}: The model shall {}.", gapsRequirementId,
                            glossary.hasChanges() ? "give the same label as for the original" : "label it correctly"),
                "", glossary)
                .requirements);
    return requirements;
}

Plan planGaps(const Brief& brief, Run& run)
{
    const bool texts = brief.project.subject.medium == Medium::Texts;
    const bool changes = brief.project.glossary.hasChanges();
    if (texts && !changes && brief.project.references.empty()
        && std::ranges::all_of(brief.requirements, &Postcondition::needsTrueLabel, &Requirement::postcondition))
        fail({brief.project.settingsFile()},
             "a new sentence has no label until references vote on it; add [[reference]] tables");
    run.gaps->problem.clear();
    const auto makeSource = texts ? sentenceSource : imageSource;
    const InputSource source = (changes ? changeSource : makeSource)(brief, run);
    Gaps gaps(brief, run);
    const auto all = std::make_shared<Proposals>(startingSuite(brief, run));
    for (const Proposal& proposal : *all)
        if (willCount(proposal, brief))
            for (const Values& row : rowsOf(proposal.labels.confirmed()))
                gaps.count(row);
    Workshop workshop(brief, run, source, *all);
    std::vector<Round> rounds;
    rounds.reserve(source.rounds.size());
    for (const SourceRound& round : source.rounds)
        rounds.push_back({.planned = round.planned,
                          .make = [&](const std::vector<Values>& wishes) { return workshop.make(round, wishes); }});
    for (const std::size_t chosen : gaps.fill(source.sets, rounds))
        all->push_back(workshop.kept()[chosen]);

    run.tests = std::max(run.tests, static_cast<int>(all->size()));
    Plan plan;
    for (auto [requirement, record] : std::views::zip(brief.requirements, run.requirements)) {
        std::tie(record.basis, record.fieldData, record.moreData) = std::tuple(Basis::Search, false, false);
        plan.strategies.push_back(std::make_unique<ListStrategy>(all, requirement));
    }
    return plan;
}

} // namespace assay
