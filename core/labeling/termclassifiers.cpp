#include "labeling/termclassifiers.h"

#include "neural/library.h"
#include "stats/statistics.h"

#include <algorithm>
#include <ranges>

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

} // namespace

std::vector<int> learnedFeatures(const Glossary& glossary)
{
    std::vector<int> features;
    for (const auto& [index, feature] : std::views::enumerate(glossary.features))
        if (feature.source != Feature::Source::Measure && feature.source != Feature::Source::Words
            && !glossary.entities[feature.entity].many)
            features.push_back(static_cast<int>(index));
    return features;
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

Weights TermClassifiers::assemble(const std::vector<Weights>& members, const Glossary& glossary,
                                  std::span<const Image> heldOut, std::span<const Values> truths,
                                  const std::string& device)
{
    Weights weights;
    for (int member = 0; member < memberCount; ++member)
        for (const auto& [name, array] : members[member])
            weights[prefixOf(member) + name] = array;
    writeRecord({}, weights);
    writeRecord(TermClassifiers(weights, glossary, device).examine(heldOut, truths), weights);
    return weights;
}

TermClassifiers::TermClassifiers(const Weights& weights, const Glossary& glossary, const std::string& device)
    : m_glossary(glossary), m_features(learnedFeatures(glossary)), m_record(readRecord(weights))
{
    for (int member = 0; member < memberCount; ++member) {
        Weights own;
        for (const auto& [name, array] : weights)
            if (name.starts_with(prefixOf(member)))
                own[name.substr(prefixOf(member).size())] = array;
        m_members.push_back(neural::library().openClassifier(own, device));
    }
}

std::vector<float> TermClassifiers::vote(std::span<const Image> images, std::span<Labels> labels) const
{
    const neural::Pixels pixels = pixelsOf(images);
    std::vector<float> realism(images.size());
    FloatArray lowest;
    FloatArray sum;
    for (const auto& member : m_members) {
        const neural::Classification said = member(pixels);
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
        rows.values.append_range(m_members.front()(pixelsOf(part)).embeddings.values);
    rows.shape = {std::ssize(images), std::ssize(rows.values) / std::ssize(images)};
    return rows;
}

TermClassifiers::Record TermClassifiers::examine(std::span<const Image> heldOut, std::span<const Values> truths) const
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
    for (const int feature : m_features) {
        const auto known = [&](std::size_t row) { return truths[row][feature] != unknownValue; };
        const auto right = [&](std::size_t row) { return truths[row][feature] == labels[row].facts.values[feature]; };
        record.accuracy.push_back(count(right) / std::max(count(known), 1.0F));
        record.confirmedAccuracy.push_back(
            count([&](std::size_t row) { return right(row) && !labels[row].doubted[feature]; })
            / std::max(count([&](std::size_t row) { return known(row) && !labels[row].doubted[feature]; }), 1.0F));
    }
    record.rejectedShare =
        count([&](std::size_t row) {
            return realism[row] < record.realismThreshold || std::ranges::contains(labels[row].doubted, true);
        })
        / record.imageCount;
    return record;
}

} // namespace assay
