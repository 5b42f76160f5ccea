#include "campaign/preview.h"

#include "strategy/generation/sampler.h"
#include "strategy/validity.h"

#include <algorithm>
#include <ranges>

namespace assay {

DataSurvey::DataSurvey(const Project& project, int threads, const Job& job)
{
    constexpr std::size_t mostItems = 10'000;
    constexpr std::size_t mostSamples = std::size_t{300} << 20U;
    for (const Feature& feature : project.glossary.features)
        m_valueCounts.push_back(feature.valueCount());
    for (const DataSource& source : project.data) {
        if (!isAtHand({source}))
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
        for (const Labels& labels : part.labels)
            if (!std::isnan(labels.numbers[feature]))
                all.push_back(labels.numbers[feature]);
    std::ranges::sort(all);
    return all;
}

std::vector<int> DataSurvey::counts(int feature) const
{
    std::vector<int> all(m_valueCounts[feature]);
    for (const Part& part : m_parts)
        for (const Labels& labels : part.labels)
            if (labels.facts.values[feature] != unknownValue && !labels.doubted[feature])
                ++all[labels.facts.values[feature]];
    return all;
}

SamplePreview::SamplePreview(std::shared_ptr<const Project> project)
    : m_project(std::move(project)), m_trained(TrainedGenerator::open(*m_project, "cpu")),
      m_labelers(labelersForGenerated(*m_project, "cpu").all)
{
}

std::vector<Image> SamplePreview::samples(const Requirement& requirement, std::size_t count, std::uint64_t seed) const
{
    constexpr int batch = 32;
    const Sampler sampler(m_trained, requirement, seed);
    std::vector<Image> images;
    for (int first = 0; images.size() < count && first < 4 * batch; first += batch) {
        std::vector<Proposal> proposals = sampler.propose(first, batch);
        labelProposals(proposals, m_labelers, m_project->glossary);
        for (Proposal& proposal : proposals)
            if (images.size() < count && flawOf(proposal, requirement, m_project->glossary) == Flaw::None)
                images.push_back(proposal.picture());
    }
    return images;
}

} // namespace assay
