#include "labeling/termclassifiers.h"

#include "neural/library.h"
#include "stats/statistics.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace assay {
namespace {

constexpr float sureProbability = 0.98F;
/// The share of held-out real images that the realism threshold gives up.
constexpr double unrealisticShare = 0.02;
constexpr std::size_t imagesAtOnce = 128;

std::string prefixOf(int member)
{
    return std::format("member{}.", member);
}

void writeRecord(const TermClassifiers::Record& record, Weights& weights)
{
    weights["info.accuracy"] = FloatArray::listOf(record.accuracy);
    weights["info.confirmed_accuracy"] = FloatArray::listOf(record.confirmedAccuracy);
    weights["info.filter"] = FloatArray::listOf({record.realismThreshold, record.rejectedShare, record.imageCount});
}

TermClassifiers::Record readRecord(const Weights& weights)
{
    const std::vector<float>& filter = weights.at("info.filter").values;
    return {.accuracy = weights.at("info.accuracy").values,
            .confirmedAccuracy = weights.at("info.confirmed_accuracy").values,
            .realismThreshold = filter.at(0),
            .rejectedShare = filter.at(1),
            .imageCount = filter.at(2)};
}

/// Nothing, unless it is known just which there are.
std::optional<std::set<Values>> kindsIn(const Facts& facts, int entity)
{
    std::set<Values> kinds;
    bool known = facts.listed;
    for (const Facts::Instance& thing : facts.instances) {
        if (thing.entity == entity) {
            kinds.insert(thing.values);
            known = known && thing.present == Truth::True;
        }
    }
    return known ? std::optional(kinds) : std::nullopt;
}

} // namespace

std::vector<int> learnedFeatures(const Glossary& glossary)
{
    std::vector<int> features;
    for (const auto& [index, feature] : std::views::enumerate(glossary.features))
        if (feature.isLearned() && !glossary.isOfMany(static_cast<int>(index)))
            features.push_back(static_cast<int>(index));
    return features;
}

std::vector<std::string> learnedNames(const Glossary& glossary)
{
    std::vector<std::string> names;
    for (const int feature : learnedFeatures(glossary))
        names.push_back(glossary.features[feature].name);
    for (const Entity& entity : glossary.entities)
        if (entity.many)
            names.push_back(entity.name);
    return names;
}

neural::Pixels pixelsOf(std::span<const Image> images)
{
    const ImageShape& shape = images.front().shape;
    neural::Pixels pixels{.width = shape.width, .height = shape.height, .channels = shape.channels};
    pixels.bytes.reserve(images.size() * shape.size());
    for (const Image& image : images)
        pixels.bytes.append_range(image.pixels);
    return pixels;
}

std::vector<Image> imagesOf(const neural::Pixels& pixels)
{
    const ImageShape shape{.width = pixels.width, .height = pixels.height, .channels = pixels.channels};
    std::vector<Image> images;
    for (const auto bytes : pixels.bytes | std::views::chunk(shape.size()))
        images.push_back({.shape = shape, .pixels = {bytes.begin(), bytes.end()}});
    return images;
}

Weights TermClassifiers::assemble(const std::vector<Weights>& members, const Kinds& kinds, const Glossary& glossary,
                                  std::span<const Image> heldOut, std::span<const Facts> truths,
                                  const std::string& device, const Backbone& backbone)
{
    Weights weights;
    kinds.addTo(weights);
    for (int member = 0; member < memberCount; ++member)
        for (const auto& [name, array] : members[member])
            weights[prefixOf(member) + name] = array;
    writeRecord({}, weights);
    writeRecord(TermClassifiers(weights, glossary, device, backbone).examine(heldOut, truths), weights);
    return weights;
}

TermClassifiers::TermClassifiers(const Weights& weights, const Glossary& glossary, const std::string& device,
                                 Backbone backbone)
    : m_glossary(glossary), m_features(learnedFeatures(glossary)), m_kinds(weights), m_backbone(std::move(backbone)),
      m_record(readRecord(weights))
{
    for (int member = 0; member < memberCount; ++member) {
        Weights own;
        for (const auto& [name, array] : weights)
            if (name.starts_with(prefixOf(member)))
                own[name.substr(prefixOf(member).size())] = array;
        m_members.push_back(neural::library().openClassifier(own, device));
    }
}

/// Both spans have two probabilities for each kind: that it is absent, and that it is there.
void TermClassifiers::listThings(std::span<const float> sums, std::span<const float> lowest, Labels& labels) const
{
    labels.facts.listed = true;
    std::vector<Facts::Instance>& confirmed = labels.confirmedInstances.emplace();
    for (const auto& [at, kind] : std::views::enumerate(m_kinds.all())) {
        if (sums[(2 * at) + 1] > sums[2 * at])
            labels.facts.instances.push_back(kind);
        if (lowest[2 * at] < sureProbability)
            confirmed.emplace_back(kind).present =
                lowest[(2 * at) + 1] < sureProbability ? Truth::Unknown : Truth::True;
    }
}

std::vector<float> TermClassifiers::vote(std::span<const Image> images, std::span<Labels> labels) const
{
    const neural::Pixels pixels = pixelsOf(images);
    const FloatArray features = featuresOf(images);
    std::vector<float> realism(images.size());
    FloatArray lowest;
    FloatArray sum;
    for (const auto& member : m_members) {
        const neural::Classification said = member(pixels, features);
        std::ranges::transform(realism, said.realism, realism.begin(),
                               [](float mean, float one) { return mean + (one / memberCount); });
        if (sum.shape.empty()) {
            sum = lowest = said.probabilities;
            continue;
        }
        std::ranges::transform(sum.values, said.probabilities.values, sum.values.begin(), std::plus());
        std::ranges::transform(lowest.values, said.probabilities.values, lowest.values.begin(), std::ranges::min);
    }
    for (std::size_t row = 0; row < images.size(); ++row) {
        std::size_t offset = 0;
        for (const int feature : m_features) {
            const std::size_t count = m_glossary.features[feature].valueCount();
            const int best = predictedLabel(sum.row(row).subspan(offset, count));
            if (labels[row].facts.values[feature] == unknownValue) {
                labels[row].facts.values[feature] = static_cast<Value>(best);
                labels[row].doubted[feature] = lowest.row(row)[offset + best] < sureProbability;
            }
            offset += count;
        }
        if (!labels[row].facts.listed && !m_kinds.all().empty())
            listThings(sum.row(row).subspan(offset), lowest.row(row).subspan(offset), labels[row]);
    }
    return realism;
}

void TermClassifiers::label(std::span<const Image> images, std::span<Labels> labels) const
{
    const std::vector<float> realism = vote(images, labels);
    for (std::size_t row = 0; row < images.size(); ++row)
        labels[row].realistic = realism[row] >= m_record.realismThreshold;
}

FloatArray TermClassifiers::embed(std::span<const Image> images) const
{
    FloatArray rows;
    for (const auto part : images | std::views::chunk(imagesAtOnce))
        rows.values.append_range(m_members.front()(pixelsOf(part), featuresOf(part)).embeddings.values);
    rows.shape = {std::ssize(images), std::ssize(rows.values) / std::ssize(images)};
    return rows;
}

TermClassifiers::Record TermClassifiers::examine(std::span<const Image> heldOut, std::span<const Facts> truths) const
{
    std::vector<Labels> labels(heldOut.size(), Labels(m_glossary.features.size()));
    std::vector<double> realism;
    for (const auto& [part, partLabels] :
         std::views::zip(heldOut | std::views::chunk(imagesAtOnce), labels | std::views::chunk(imagesAtOnce)))
        realism.append_range(vote(part, partLabels));
    const auto count = [rows = std::views::iota(std::size_t{0}, labels.size())](const auto& holds) {
        return static_cast<float>(std::ranges::count_if(rows, holds));
    };
    Record record{.realismThreshold = static_cast<float>(quantile(realism, unrealisticShare)),
                  .imageCount = static_cast<float>(labels.size())};
    const auto score = [&](const auto& known, const auto& right, const auto& sure) {
        record.accuracy.push_back(count([&](std::size_t row) { return known(row) && right(row); })
                                  / std::max(count(known), 1.0F));
        record.confirmedAccuracy.push_back(
            count([&](std::size_t row) { return known(row) && right(row) && sure(row); })
            / std::max(count([&](std::size_t row) { return known(row) && sure(row); }), 1.0F));
    };
    for (const int feature : m_features)
        score([&](std::size_t row) { return truths[row].values[feature] != unknownValue; },
              [&](std::size_t row) { return truths[row].values[feature] == labels[row].facts.values[feature]; },
              [&](std::size_t row) { return !labels[row].doubted[feature]; });
    for (int entity = 0; entity < std::ssize(m_glossary.entities); ++entity)
        if (m_glossary.entities[entity].many)
            score([&](std::size_t row) { return kindsIn(truths[row], entity).has_value(); },
                  [&](std::size_t row) { return kindsIn(truths[row], entity) == kindsIn(labels[row].facts, entity); },
                  [&](std::size_t row) { return kindsIn(labels[row].confirmed(), entity).has_value(); });
    record.rejectedShare =
        count([&](std::size_t row) {
            return realism[row] < record.realismThreshold || std::ranges::contains(labels[row].doubted, true);
        })
        / record.imageCount;
    return record;
}

} // namespace assay
