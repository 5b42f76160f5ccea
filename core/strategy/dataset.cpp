#include "strategy/dataset.h"

#include "base/parallel.h"
#include "base/random.h"
#include "data/download.h"
#include "data/scenes/scenejson.h"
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
    int batchSize() const override { return m_pool->shape().size() < 100'000 ? 128 : 20; }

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
                       std::ranges::transform(pool.readable(std::span(items).subspan(first, count)).second,
                                              &hashes[first], contentHash);
                   });
    std::erase(hashes, "");
    return hashes;
}

std::optional<int> countDuplicates(const DataPool& tested, const Brief& brief)
{
    const Project& project = brief.project;
    // Rendered sets differ in their seeds.
    if (project.hasRenderer() || project.testingData().front().role == Role::Train
        || !isAtHand(project.dataWith(Role::Train)))
        return std::nullopt;
    std::vector<std::string> trained =
        originalHashes(DataPool(project.dataWith(Role::Train), project.glossary, project.shape), brief);
    std::ranges::sort(trained);
    return std::ranges::count_if(originalHashes(tested, brief), [&trained](const std::string& hash) {
        return std::ranges::binary_search(trained, hash);
    });
}

Selection thingByThing(const Selection& images, const Requirement& requirement)
{
    Selection things{.truncated = images.truncated};
    for (const auto& [item, labels] : std::views::zip(images.items, images.labels)) {
        for (const Facts::Instance& thing : labels.facts.instances) {
            if (thing.entity != requirement.target || !thing.box)
                continue;
            Labels own = labels;
            own.target = thing;
            for (auto [value, number, ofThing, measured] :
                 std::views::zip(own.facts.values, own.numbers, thing.values, thing.numbers))
                if (ofThing != unknownValue)
                    std::tie(value, number) = std::pair(ofThing, measured);
            if (evaluate(requirement.tested(), own.facts) != Truth::False) {
                things.items.push_back(item);
                things.labels.push_back(std::move(own));
            }
        }
    }
    return things;
}

void requireLabelable(const Brief& brief, const DataPool& pool, const ProjectLabelers& labelers)
{
    for (const LabelledData& set : pool.sets())
        if (!set.hasInputs())
            fail({set.source().inputs.path},
                 "none of the images that it names, such as '%1', is here; set 'folder' in its [[data]] table",
                 set.name(0));
    if (labelers.classifiers
        || std::ranges::any_of(pool.sets(), [](const LabelledData& set) { return set.given(0).facts.listed; }))
        return;
    const Glossary& glossary = brief.project.glossary;
    for (const Requirement& requirement : brief.requirements)
        for (const int feature : featuresIn(requirement.precondition))
            if (glossary.isOfMany(feature))
                fail(requirement.location, "%1 cannot be run: no labeler finds each %2 in an image", requirement.id,
                     glossary.entities[glossary.features[feature].entity].name);
}

} // namespace

Proposal proposalOf(const DataPool& pool, std::size_t item, const Labels& labels, bool repeats)
{
    const auto [data, own] = pool.place(item);
    auto [input, problem, place] = data.read(own);
    Proposal proposal{.input = std::move(input),
                      .labels = labels,
                      .item = DataItem{.source = data.source().name, .index = own, .name = data.name(own)}};
    proposal.labels.unreadable = std::move(problem);
    if (repeats || labels.target || !data.source().variants.empty() || data.group(own) != data.name(own))
        proposal.item->group = data.group(own);
    if (std::optional<Scene> scene = data.scene(own)) {
        for (Scene::Node& node : scene->nodes)
            node.box = node.box.transform([&](const Box& box) { return box.within(place); });
        proposal.labels.scene = toJson({.scene = std::move(*scene)});
    }
    if (labels.target)
        proposal.labels.target->box = labels.target->box->within(place);
    return proposal;
}

DataChoice chooseData(const Brief& brief, Run& run, const std::vector<Requirement>& requirements,
                      std::optional<int> most)
{
    const Project& project = brief.project;
    const std::vector<DataSource> sources = project.testingData();
    if (sources.empty())
        fail({project.settingsFile()}, "the project has no data to test on; add a [[data]] table");
    const auto pool = std::make_shared<const DataPool>(sources, project.glossary, project.shape);
    const SelectionRequest request{.conditions = requirements | std::views::transform(&Requirement::precondition)
                                                 | std::ranges::to<std::vector>(),
                                   .order = Random(run.seed, "data").permutation(pool->size()),
                                   .wanted = static_cast<std::size_t>(most.value_or(run.tests)),
                                   .keepUnconfirmed = true};
    const ProjectLabelers labelers =
        labelersForData(project, *pool, featuresIn({.parts = request.conditions}), brief.machine.device, &brief.job);
    requireLabelable(brief, *pool, labelers);
    recordLabelers(labelers, run);
    if (labelers.questioner) {
        run.questioned =
            project.labeler.endpoint.model.empty() ? project.labeler.endpoint.url : project.labeler.endpoint.model;
        run.agreements = labelers.questioner->agreementOn(*pool, brief.machine.threads);
    }
    run.shape = pool->shape();
    run.duplicates = countDuplicates(*pool, brief);
    for (const DataSource& source : sources)
        run.fingerprints["data " + source.name] = summaryOf(source);

    // Thinned or thickened copies are not what the field holds.
    const bool perturbed = pool->originals().size() < pool->size();
    std::vector<Selection> selections = selectItems(*pool, request, labelers.all, brief.machine.threads, brief.job);
    for (auto [selection, requirement] : std::views::zip(selections, requirements))
        if (requirement.ofTarget)
            selection = thingByThing(selection, requirement);
    for (auto [selection, requirement] : std::views::zip(selections, run.requirements)) {
        requirement.basis = perturbed ? Basis::Generated : Basis::Data;
        requirement.fieldData = !perturbed && sources.front().role == Role::Test;
        requirement.moreData = selection.truncated;
    }
    return {.pool = pool, .selections = std::move(selections)};
}

std::unique_ptr<Strategy> unchanged(std::shared_ptr<const DataPool> pool, Selection selection)
{
    return std::make_unique<DatasetStrategy>(std::move(pool), std::move(selection));
}

Plan planDataset(const Brief& brief, Run& run)
{
    auto [pool, selections] = chooseData(brief, run, brief.requirements);
    Plan plan;
    for (Selection& selection : selections)
        plan.strategies.push_back(unchanged(pool, std::move(selection)));
    return plan;
}

} // namespace assay
