#include "campaign/explanation.h"

#include "analysis/coverage/cellgrid.h"
#include "base/parallel.h"
#include "base/rounding.h"
#include "campaign/fingerprints.h"
#include "campaign/prober.h"
#include "campaign/runner.h"
#include "campaign/system/boxes.h"
#include "campaign/system/searchview.h"
#include "language/phrasing.h"
#include "neural/library.h"
#include "stats/decisiontree.h"
#include "stats/statistics.h"
#include "store/review.h"
#include "store/runstore.h"

#include <algorithm>
#include <ranges>

namespace assay {
namespace {

constexpr int treeDepth = 4;
constexpr int confirmingTests = 200;
constexpr double negligibleRate = 0.01;
/// A whole precondition is a region of its own from this failure rate up.
constexpr double notableRate = 0.05;

FailureCount countOf(const Cases& cases)
{
    return {.tests = static_cast<int>(cases.size()),
            .failed = static_cast<int>(std::ranges::count(cases, true, &Case::failed))};
}

Cases casesIn(const Condition& condition, Cases cases)
{
    std::erase_if(
        cases, [&condition](const Case& each) { return evaluate(condition, each.labels.confirmed()) != Truth::True; });
    return cases;
}

/// "Some vehicle is near", for each term of what an image may hold many of.
std::vector<Condition> presencesIn(const Glossary& glossary)
{
    std::vector<Condition> all;
    for (int feature = 0; feature < std::ssize(glossary.features); ++feature)
        for (int term = 0; glossary.isOfMany(feature) && term < std::ssize(glossary.features[feature].terms); ++term)
            all.push_back(conditionOf(feature, term, glossary));
    return all;
}

/// What the first child of a node of the tree over terms holds.
Condition splitOf(const TreeNode& node, const Glossary& glossary)
{
    const auto value = static_cast<int>(node.value);
    if (const auto past = node.attribute - std::ssize(glossary.features); past >= 0)
        return value == 1 ? presencesIn(glossary)[past] : negated(presencesIn(glossary)[past]);
    const Feature& feature = glossary.features[node.attribute];
    return isOneOf(node.attribute,
                   feature.ordered && !feature.optional ? feature.range(0, value) : feature.range(value, value + 1));
}

/// Over terms and then presences, or over the measures' numbers.
TreeNode treeOf(const Cases& cases, const Glossary& glossary, bool numbers, int depth)
{
    std::vector<Attribute> attributes;
    attributes.reserve(glossary.features.size());
    for (const Feature& feature : glossary.features)
        attributes.push_back({.ordered = numbers || (feature.ordered && !feature.optional)});
    const std::vector<Condition> presences =
        numbers || std::ranges::any_of(cases, [](const Case& each) { return each.labels.target.has_value(); })
            ? std::vector<Condition>()
            : presencesIn(glossary);
    attributes.resize(attributes.size() + presences.size(), {.ordered = false});
    for (const Case& each : cases) {
        const Facts facts = each.labels.confirmed();
        for (auto [attribute, presence] : std::views::zip(std::span(attributes).last(presences.size()), presences))
            attribute.values.push_back(std::array{0.0F, NAN, 1.0F}.at(std::to_underlying(evaluate(presence, facts))));
        for (auto [attribute, value, number] : std::views::zip(attributes, facts.values, each.labels.numbers)) {
            const float term = value == unknownValue ? NAN : static_cast<float>(value);
            attribute.values.push_back(numbers ? number : term);
        }
    }
    return growTree(attributes, cases | std::views::transform(&Case::failed) | std::ranges::to<std::vector>(),
                    {.depth = depth});
}

int rowsInLeavesBelow(const TreeNode& node, double rate)
{
    if (node.children.empty())
        return node.rate() < rate ? node.rows : 0;
    return rowsInLeavesBelow(node.children[0], rate) + rowsInLeavesBelow(node.children[1], rate);
}

/// A node is one region unless a good part of it hardly fails: splitting it further would only lengthen the sentence.
void collectCandidates(const TreeNode& node, const Condition& path, const Glossary& glossary, double baseRate,
                       std::vector<Condition>& candidates)
{
    if (rowsInLeavesBelow(node, node.rate() / 3) < 0.2 * node.rows) {
        if (node.rate() > baseRate)
            candidates.push_back(path);
        return;
    }
    const Condition first = splitOf(node, glossary);
    collectCandidates(node.children[0], allOf({path, first}), glossary, baseRate, candidates);
    collectCandidates(node.children[1], allOf({path, negated(first)}), glossary, baseRate, candidates);
}

std::optional<Message> detailOf(const Cases& fitted, Cases fresh, const Glossary& glossary)
{
    const TreeNode stump = treeOf(fitted, glossary, true, 1);
    if (stump.children.empty())
        return std::nullopt;
    const FailureCount all = countOf(fresh);
    const bool below = stump.children[0].rate() > stump.children[1].rate();
    const std::string threshold = std::format("{:.3g}", stump.value);
    std::erase_if(fresh, [&, edge = roundedTo(3, stump.value)](const Case& each) {
        return (each.labels.numbers[stump.attribute] < edge) != below;
    });
    const FailureCount part = countOf(fresh);
    if (unpairedPValue(part.failed, part.tests, all.failed - part.failed, all.tests - part.tests) > 0.01
        || part.rate() <= all.rate())
        return std::nullopt;
    const std::string& name = glossary.features[stump.attribute].name;
    return below ? Message("%1 of %2 fail where the %3 is below %4", part.failed, part.tests, name, threshold)
                 : Message("%1 of %2 fail where the %3 is at least %4", part.failed, part.tests, name, threshold);
}

std::string sentenceFor(const Condition& region, const Requirement& requirement, const Glossary& glossary)
{
    if (glossary.system)
        return sentenceWith(phraseOf(region, glossary), requirement);
    return sentenceWith(requirement.ofTarget ? aboutSomeThing(region, requirement.target, glossary) : region,
                        requirement, glossary);
}

std::vector<Region> regionsAmong(const Requirement& requirement, const Cases& ran, const Prober* prober,
                                 const Glossary& glossary)
{
    const Condition& all = requirement.tested();
    Cases fitted;
    Cases heldOut;
    for (std::size_t at = 0; at < ran.size(); ++at)
        (prober != nullptr || at % 2 == 0 ? fitted : heldOut).push_back(ran[at]);
    if (prober != nullptr)
        fitted.append_range(prober->survey(requirement));
    const double baseRate = std::max(countOf(ran).rate(), negligibleRate);
    std::vector<Condition> candidates;
    collectCandidates(treeOf(fitted, glossary, false, treeDepth), all, glossary, baseRate, candidates);
    std::erase(candidates, all);
    candidates.push_back(all);

    std::vector<Region> regions;
    for (const auto& [at, candidate] : std::views::enumerate(candidates)) {
        const bool whole = candidate == all;
        if (whole && (!regions.empty() || baseRate < notableRate))
            break;
        const Cases fresh =
            prober != nullptr ? prober->probe(requirement, candidate, "confirm " + std::to_string(at), confirmingTests)
                              : casesIn(candidate, heldOut);
        const FailureCount count = countOf(fresh);
        if (count.failed > 0 && (whole || shareInterval(count.failed, count.tests).low > baseRate))
            regions.push_back({.requirement = requirement.id,
                               .condition = candidate,
                               .sentence = sentenceFor(candidate, requirement, glossary),
                               .count = count,
                               .evidence = prober != nullptr ? Region::Evidence::Fresh : Region::Evidence::HeldOut,
                               .detail = detailOf(casesIn(candidate, fitted), fresh, glossary)});
    }
    return regions;
}

/// The boxes are stored with the run, for the Search page and the report.
std::vector<Region> explainSearch(const Project& project, Run run, const Machine& machine, const Job& job)
{
    const Project seen = withModel(asSeenBy(run, project), run.modelOverride);
    const Review review(project.folder);
    RunStore store(project.folder, RunStore::Access::Write);
    store.claim(run);
    std::vector<std::vector<Test>> tests(run.requirements.size());
    store.forEachTest(run, [&](Test& test) {
        if (review.counts(run, test))
            tests[test.requirement].push_back(std::move(test));
    });
    std::vector<Region> regions;
    for (const auto& [at, requirement] : std::views::enumerate(requirementsOf(run, seen.glossary))) {
        if (std::ranges::none_of(tests[at], &Test::breaks))
            continue;
        run.requirements[at].boxes = findBoxes(seen, run, static_cast<int>(at), requirement, tests[at], machine, job);
        store.update(run);
        regions.append_range(regionsOf(run.requirements[at]));
    }
    return regions;
}

} // namespace

std::vector<Region> regionsOf(const RunRequirement& requirement)
{
    std::vector<Region> regions;
    regions.reserve(requirement.boxes.size());
    for (const FailingBox& box : requirement.boxes)
        regions.push_back({.requirement = requirement.id,
                           .sentence = box.sentence,
                           .count = {.tests = box.tests, .failed = box.failed},
                           .evidence = Region::Evidence::Fresh,
                           .box = box});
    return regions;
}

std::vector<int> testsIn(const OpenRun& run, const Region& region)
{
    std::vector<int> positions;
    for (const auto& [at, test] : std::views::enumerate(*run.tests))
        if (run.run().requirements[test.requirement].id == region.requirement
            && std::ranges::equal(region.box->low, test.point, std::less_equal())
            && std::ranges::equal(test.point, region.box->high, std::less_equal()))
            positions.push_back(static_cast<int>(at));
    return positions;
}

std::vector<Region> explainRun(const Project& project, std::optional<int> id, const Machine& machine, const Job& job)
{
    neural::requireDevice(machine.device);
    const RunStore store(project.folder, RunStore::Access::Read);
    const Run run = store.run(id);
    if (isSearch(run) && project.isSystem() && hasSubjectOf(run, project))
        return explainSearch(project, run, machine, job);
    const Review review(project.folder);
    std::vector<Cases> ran(run.requirements.size());
    store.forEachTest(run, [&](Test& test) {
        if (review.counts(run, test))
            ran[test.requirement].push_back({.labels = std::move(test.labels), .failed = test.breaks});
    });

    // The same generator means the same features, and the project has their present names.
    // A pretrained generator would take hours over the thousands of images that probing needs.
    const bool canGenerate =
        (run.rendered || !project.generator.isWorker()) && hasGeneratorOf(run, project) && hasSubjectOf(run, project);
    Project seen = withModel(project, run.modelOverride);
    const std::vector<Requirement> requirements = requirementsOf(run, run.glossary());
    seen.glossary =
        run.fingerprints.at("glossary") == fingerprintsOf(project).at("glossary") ? project.glossary : run.glossary();
    const auto prober = canGenerate ? std::make_unique<Prober>(seen, run, machine, job) : nullptr;

    std::vector<std::vector<Region>> found(requirements.size());
    parallelFor(requirements.size(), machine.threads, [&](std::size_t at) {
        job.advance(Message("Explaining the failures"), at, requirements.size());
        // Probing can find a region that is too rare for the run to have met it.
        if (countOf(ran[at]).failed > 0 || (prober && !ran[at].empty()))
            found[at] = regionsAmong(requirements[at], ran[at], prober.get(), seen.glossary);
    });
    auto regions = found | std::views::join | std::ranges::to<std::vector>();
    std::ranges::stable_sort(regions, std::greater(), [](const Region& region) { return region.count.rate(); });
    return regions;
}

} // namespace assay
