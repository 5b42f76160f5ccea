#include "strategy/generation/latentsearch.h"

#include "search/surrogates/gaussianprocess.h"
#include "strategy/validity.h"

#include <numeric>
#include <ranges>
#include <set>

namespace assay {
namespace {

constexpr int usualPoolSize = 192;
constexpr std::size_t mostParents = 6;
constexpr std::size_t mostLessons = 300;

/// A difference of probabilities is 1 for nearly every image; its logarithmic odds still tell them apart.
double scoreOf(const Test& test, const Glossary& glossary)
{
    constexpr double nearlyOne = 1 - 1e-15;
    const double margin = test.margin.value_or(1);
    return glossary.outputs.classes.empty() ? margin : std::atanh(std::clamp(margin, -nearlyOne, nearlyOne));
}

/// Moved by so many pixels, with its edge repeated.
Image nudged(const Image& image, int right, int down)
{
    const auto [width, height, channels] = image.shape;
    Image moved{.shape = image.shape};
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x) {
            const std::size_t from =
                (std::clamp(y - down, 0, height - 1) * width) + std::clamp(x - right, 0, width - 1);
            moved.pixels.append_range(std::span(image.pixels).subspan(from * channels, channels));
        }
    return moved;
}

/// A search drifts to the edge of the validity check, where its classifiers are only just sure. Such an image loses its
/// class when it moves by a pixel.
bool isSteady(const Proposal& proposal, const TermClassifiers& classifiers, const Glossary& glossary)
{
    const std::optional<int> feature = glossary.classFeature();
    if (!feature)
        return true;
    const Image image = proposal.picture();
    const std::array copies{nudged(image, 1, 1), nudged(image, 1, -1), nudged(image, -1, 1), nudged(image, -1, -1)};
    std::vector labels(copies.size(), Labels(glossary.features.size()));
    classifiers.label(copies, labels);
    return std::ranges::all_of(labels, [&](const Labels& seen) {
        return !seen.doubted[*feature] && seen.facts.values[*feature] == proposal.labels.facts.values[*feature];
    });
}

} // namespace

LatentSearch::LatentSearch(const ImageGenerator& generator, const Sampler::Order& order, const Glossary& glossary)
    : m_sampler(generator.samplerFor(order)), m_poolSize(usualPoolSize / generator.thrift),
      m_requirement(order.requirement), m_glossary(glossary), m_labelers(generator.labelers), m_seed(order.seed)
{
}

/// The classifiers' view of each image. A renderer has none, and its noise says all that is in the image.
void LatentSearch::addFeatures(std::vector<Specimen>& specimens, const std::vector<Proposal>& proposals) const
{
    const std::vector pictures(std::from_range, proposals | std::views::transform(&Proposal::picture));
    const FloatArray embedded = m_labelers.classifiers ? m_labelers.classifiers->embed(pictures) : FloatArray();
    for (auto [at, specimen] : std::views::enumerate(specimens))
        specimen.features.assign_range(m_labelers.classifiers ? embedded.row(at) : specimen.genes.noise);
}

void LatentSearch::observe(const Test& test)
{
    const auto terms = test.point.begin() + 1;
    const auto noise = terms + static_cast<std::ptrdiff_t>(m_sampler->termCount());
    const auto features = noise + m_sampler->noiseSize();
    m_known.push_back({.lineage = test.point.front(),
                       .genes = {.terms = {terms, noise}, .noise = {noise, features}},
                       .features = {features, test.point.end()},
                       .score = scoreOf(test, m_glossary),
                       .failed = test.breaks});
}

/// The closest call of each lineage, best first. A lineage ends with its first failure, so that failures are not
/// copies of one another.
std::vector<const LatentSearch::Specimen*> LatentSearch::parentsAmong(std::span<const Specimen> known)
{
    std::set<double> taken;
    std::vector<const Specimen*> parents;
    for (const Specimen& specimen : known) {
        parents.push_back(&specimen);
        if (specimen.failed)
            taken.insert(specimen.lineage);
    }
    std::ranges::stable_sort(parents, {}, &Specimen::score);
    std::erase_if(parents, [&taken](const Specimen* specimen) { return !taken.insert(specimen->lineage).second; });
    parents.resize(std::min(parents.size(), mostParents));
    return parents;
}

std::vector<LatentSearch::Specimen> LatentSearch::candidates(std::span<const Specimen> known, int first,
                                                             Random& random) const
{
    const std::vector<const Specimen*> parents = parentsAmong(known);
    std::vector<Specimen> pool;
    for (int at = 0; at < m_poolSize; ++at) {
        Specimen specimen{.lineage = (static_cast<double>(first) * m_poolSize) + at,
                          .genes = m_sampler->drawGenes(random, at)};
        if (!parents.empty() && at >= m_poolSize / 3) {
            // This mix of a sample with a fresh draw is distributed as a sample itself.
            const Specimen& parent = *parents[random.below(parents.size())];
            const auto novelty = static_cast<float>(0.3 + (0.4 * random.uniform()));
            for (auto [own, inherited] : std::views::zip(specimen.genes.noise, parent.genes.noise))
                own = (novelty * own) + (std::sqrt(1 - (novelty * novelty)) * inherited);
            specimen.lineage = parent.lineage;
            specimen.genes.terms = random.uniform() < 0.8 ? parent.genes.terms : specimen.genes.terms;
        }
        pool.push_back(std::move(specimen));
    }
    return pool;
}

/// The lower, the more promising. Before anything is known, it is how unusual an image is.
std::vector<float> LatentSearch::promiseOf(const std::vector<Specimen>& candidates, std::span<const Specimen> known)
{
    const std::size_t width = candidates.front().features.size();
    std::vector<float> centre(width);
    for (const Specimen& each : candidates)
        std::ranges::transform(centre, each.features, centre.begin(), [&](float sum, float value) {
            return sum + (value / static_cast<float>(candidates.size()));
        });
    std::vector<float> closeness;
    closeness.reserve(candidates.size());
    for (const Specimen& each : candidates)
        closeness.push_back(
            -std::transform_reduce(centre.begin(), centre.end(), each.features.begin(), 0.0F, std::plus(),
                                   [](float one, float other) { return (one - other) * (one - other); }));
    if (known.empty())
        return closeness;
    const auto tableOf = [&](std::span<const Specimen> specimens) {
        FloatArray table{.shape = {std::ssize(specimens), std::ssize(centre)}};
        for (const Specimen& each : specimens)
            table.values.append_range(std::views::zip_transform(std::minus(), each.features, centre));
        return table;
    };
    known = known.last(std::min(known.size(), mostLessons));
    const double radius =
        std::sqrt(-std::reduce(closeness.begin(), closeness.end()) / static_cast<double>(closeness.size()));
    GaussianProcess::Tuning tuning(width, std::log(std::max(2 * radius, 1e-6)));
    tuning.push_back(std::log(0.01));
    const std::vector scores(std::from_range, known | std::views::transform(&Specimen::score));
    auto [means, deviations] = GaussianProcess(tableOf(known), scores, tuning).predict(tableOf(candidates), true);
    for (auto [mean, deviation] : std::views::zip(means, deviations))
        mean -= deviation;
    return means;
}

std::vector<Proposal> LatentSearch::propose(int first, int count) const
{
    constexpr int mostPools = 6;
    const std::span<const Specimen> known = std::span(m_known).first(first);
    Random random(m_seed, m_requirement.id + " search", first);
    std::vector<Specimen> valid;
    std::vector<Proposal> proposals;
    for (int pools = 0; pools < mostPools && std::ssize(valid) < count; ++pools) {
        std::vector<Specimen> pool = candidates(known, first + pools, random);
        std::vector<Proposal> made =
            m_sampler->express(std::vector(std::from_range, pool | std::views::transform(&Specimen::genes)));
        labelProposals(made, m_labelers.all, m_glossary);
        for (auto [specimen, proposal] : std::views::zip(pool, made)) {
            if (flawOf(proposal, m_requirement, m_glossary) == Flaw::None) {
                valid.push_back(std::move(specimen));
                proposals.push_back(std::move(proposal));
            }
        }
    }
    if (valid.empty())
        return {};
    addFeatures(valid, proposals);
    const std::vector<float> promise = promiseOf(valid, known);
    std::vector order(std::from_range, std::views::iota(0UZ, valid.size()));
    std::ranges::stable_sort(order, {}, [&promise](std::size_t at) { return promise[at]; });
    // Kin wait until every lineage has had its turn.
    std::map<double, int> earlierKin;
    std::vector<int> turns(valid.size());
    for (const std::size_t at : order)
        turns[at] = earlierKin[valid[at].lineage]++;
    std::ranges::stable_sort(order, {}, [&turns](std::size_t at) { return turns[at]; });
    auto next = order.begin();
    for (auto each = order.begin(); each != order.end() && next - order.begin() < count; ++each)
        if (!m_labelers.classifiers || isSteady(proposals[*each], *m_labelers.classifiers, m_glossary))
            std::rotate(next++, each, each + 1);
    std::vector<Proposal> chosen;
    for (const std::size_t at : order | std::views::take(count)) {
        Point& point = chosen.emplace_back(std::move(proposals[at])).point;
        point.push_back(valid[at].lineage);
        point.append_range(valid[at].genes.terms);
        point.append_range(valid[at].genes.noise);
        point.append_range(valid[at].features);
    }
    return chosen;
}

} // namespace assay
