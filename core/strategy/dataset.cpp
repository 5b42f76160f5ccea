#include "strategy/dataset.h"

#include "base/parallel.h"
#include "base/random.h"
#include "data/download.h"
#include "labeling/selection.h"

#include <algorithm>
#include <ranges>

namespace assay {
namespace {

class DatasetStrategy : public Strategy {
public:
    DatasetStrategy(std::shared_ptr<const DataPool> pool, Selection selection)
        : m_pool(std::move(pool)), m_selection(std::move(selection))
    {
    }

    bool finite() const override { return true; }

    std::vector<Proposal> propose(int first, int count) const override
    {
        std::vector<Proposal> proposals;
        for (std::size_t at = first; at < std::min<std::size_t>(first + count, m_selection.items.size()); ++at)
            proposals.push_back(proposalOf(*m_pool, m_selection.items[at], m_selection.labels[at]));
        return proposals;
    }

private:
    std::shared_ptr<const DataPool> m_pool;
    Selection m_selection;
};

std::vector<std::string> originalHashes(const DataPool& pool, const Brief& brief)
{
    const Items items = pool.originals();
    std::vector<std::string> hashes(items.size());
    forEachStretch(items.size(), brief.machine.threads, brief.job, Message("Looking for duplicates"),
                   [&](std::size_t first, std::size_t count) {
                       std::ranges::transform(pool.inputs(std::span(items).subspan(first, count)), &hashes[first],
                                              contentHash);
                   });
    return hashes;
}

std::optional<int> countDuplicates(const DataPool& tested, const Brief& brief)
{
    const Project& project = brief.project;
    if (project.testingData().front().role == Role::Train || !isAtHand(project.dataWith(Role::Train)))
        return std::nullopt;
    std::vector<std::string> trained =
        originalHashes(DataPool(project.dataWith(Role::Train), project.glossary, project.shape), brief);
    std::ranges::sort(trained);
    return std::ranges::count_if(originalHashes(tested, brief), [&trained](const std::string& hash) {
        return std::ranges::binary_search(trained, hash);
    });
}

} // namespace

Proposal proposalOf(const DataPool& pool, std::size_t item, const Labels& labels)
{
    const auto [data, own] = pool.place(item);
    return {.input = data.input(own),
            .labels = labels,
            .item = DataItem{.source = data.source().name, .index = own, .name = data.name(own)}};
}

Plan planDataset(const Brief& brief, Run& run)
{
    const Project& project = brief.project;
    const std::vector<DataSource> sources = project.testingData();
    if (sources.empty())
        fail({project.settingsFile()}, "the project has no data to test on; add a [[data]] table");
    const auto pool = std::make_shared<const DataPool>(sources, project.glossary, project.shape);
    const SelectionRequest request{.conditions = brief.requirements | std::views::transform(&Requirement::precondition)
                                                 | std::ranges::to<std::vector>(),
                                   .order = Random(run.seed, "data").permutation(pool->size()),
                                   .wanted = static_cast<std::size_t>(run.tests),
                                   .keepUnconfirmed = true};
    const ProjectLabelers labelers =
        labelersForData(project, *pool, featuresIn({.parts = request.conditions}), brief.machine.device);
    recordLabelers(labelers, run);
    run.shape = pool->shape();
    run.duplicates = countDuplicates(*pool, brief);
    for (const DataSource& source : sources)
        run.fingerprints["data " + source.name] = summaryOf(source);

    // Thinned or thickened copies are not what the field holds.
    const bool perturbed = pool->originals().size() < pool->size();
    std::vector<Selection> selections = selectItems(*pool, request, labelers.all, brief.machine.threads, brief.job);
    Plan plan;
    for (auto [selection, requirement] : std::views::zip(selections, run.requirements)) {
        requirement.basis = perturbed ? Basis::Generated : Basis::Data;
        requirement.fieldData = !perturbed && sources.front().role == Role::Test;
        requirement.moreData = selection.truncated;
        plan.strategies.push_back(std::make_unique<DatasetStrategy>(pool, std::move(selection)));
    }
    return plan;
}

} // namespace assay
