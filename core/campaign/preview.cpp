#include "campaign/preview.h"

#include "base/parallel.h"
#include "store/weightfiles.h"
#include "strategy/generation/sampler.h"
#include "strategy/perturbation/perturber.h"
#include "strategy/validity.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace assay {

namespace {

bool hasOwnGenerator(const Project& project)
{
    return !project.generator.isWorker() && isTrained(project);
}

} // namespace

DataSurvey::DataSurvey(const Project& project, int threads, const Job& job, std::size_t mostItems)
{
    constexpr std::size_t mostSamples = std::size_t{300} << 20U;
    for (const Feature& feature : project.glossary.features)
        m_valueCounts.push_back(feature.valueCount());
    for (const DataSource& source : project.data) {
        if (!isAtHand({source}) || (source.inputs.url.empty() && !exists(source.inputs.path)))
            continue;
        DataPool pool({source}, project.glossary, project.shape);
        Items items = Random(0, "survey").permutation(pool.size());
        items.resize(
            std::min({items.size(), mostItems, std::max<std::size_t>(mostSamples / pool.shape().size(), 200)}));
        const auto features =
            std::views::iota(0, static_cast<int>(m_valueCounts.size())) | std::ranges::to<std::vector>();
        std::vector<Labels> labels =
            pool.label(items, labelersForData(project, pool, features, "cpu").all, threads, job);
        m_parts.push_back({.pool = std::move(pool), .items = std::move(items), .labels = std::move(labels)});
    }
}

std::vector<DataSurvey::Share> DataSurvey::shares(const Condition& condition) const
{
    std::vector<Share> all;
    for (const Part& part : m_parts) {
        const auto meeting = std::ranges::count_if(part.labels, [&condition](const Labels& labels) {
            return evaluate(condition, labels.confirmed()) == Truth::True;
        });
        all.push_back({.source = part.pool.place(0).data.source().name,
                       .meeting = static_cast<std::size_t>(meeting),
                       .looked = part.items.size(),
                       .size = part.pool.size()});
    }
    return all;
}

std::vector<Image> DataSurvey::examples(const Condition& condition, std::size_t count) const
{
    std::vector<Image> images;
    for (const Part& part : m_parts)
        for (const auto& [item, labels] : std::views::zip(part.items, part.labels))
            if (images.size() < count && evaluate(condition, labels.confirmed()) == Truth::True)
                images.append_range(part.pool.images({&item, 1}));
    return images;
}

std::vector<double> DataSurvey::numbers(int feature) const
{
    std::vector<double> all;
    for (const Part& part : m_parts)
        for (const Labels& labels : part.labels) {
            all.push_back(labels.numbers[feature]);
            for (const Facts::Instance& thing : labels.facts.instances)
                all.push_back(thing.numbers.empty() ? NAN : thing.numbers[feature]);
        }
    std::erase_if(all, [](double number) { return std::isnan(number); });
    std::ranges::sort(all);
    return all;
}

std::vector<int> DataSurvey::counts(int feature) const
{
    std::vector<int> all(m_valueCounts[feature]);
    for (const Part& part : m_parts)
        for (const Labels& labels : part.labels) {
            std::set values(std::from_range,
                            rowsOf(labels.confirmed())
                                | std::views::transform([feature](const Values& row) { return row[feature]; }));
            values.erase(unknownValue);
            for (const Value value : values)
                ++all[value];
        }
    return all;
}

Message RateNeed::text() const
{
    const auto need = Message("%1 needs at least %2 independent tests to hold", id, needed);
    return available ? Message("%1; the data has about %2.", need, *available) : Message("%1.", need);
}

std::vector<RateNeed> rateNeeds(const Project& project, const std::vector<Requirement>& requirements, const Job& job)
{
    Project tested = project;
    tested.data = project.testingData();
    std::optional<DataSurvey> survey;
    std::vector<RateNeed> needs;
    for (const Requirement& requirement : requirements) {
        if (!requirement.rate || isAboutChanges(requirement, project.glossary))
            continue;
        RateNeed& need = needs.emplace_back(requirement.id, std::ceil(std::log(0.025) / std::log(*requirement.rate)));
        if (!survey)
            survey.emplace(tested, availableCores(), job, 2000);
        for (const DataSurvey::Share& share : survey->shares(requirement.precondition))
            need.available = need.available.value_or(0) + (share.meeting * share.size / share.looked);
    }
    return needs;
}

SamplePreview::SamplePreview(std::shared_ptr<const Project> project)
    : m_project(std::move(project)),
      m_generator(ImageGenerator::open(*m_project, !hasOwnGenerator(*m_project), "cpu", {}))
{
}

bool SamplePreview::isPossible(const Project& project)
{
    return project.hasRenderer() || hasOwnGenerator(project);
}

std::vector<Image> SamplePreview::samples(const Requirement& requirement, std::size_t count, std::uint64_t seed) const
{
    constexpr int batch = 32;
    const std::unique_ptr<Sampler> sampler = m_generator->samplerFor({.requirement = requirement, .seed = seed});
    std::vector<Image> images;
    for (int first = 0; images.size() < count && first < 4 * batch; first += batch) {
        std::vector<Proposal> proposals = sampler->propose(first, batch);
        labelProposals(proposals, m_generator->labelers.all, m_project->glossary);
        for (Proposal& proposal : proposals)
            if (images.size() < count && flawOf(proposal, requirement, m_project->glossary) == Flaw::None)
                images.push_back(proposal.picture());
    }
    return images;
}

} // namespace assay
