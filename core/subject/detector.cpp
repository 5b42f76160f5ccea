#include "subject/detector.h"

#include "base/diagnostic.h"
#include "language/postcondition.h"

#include <cmath>
#include <utility>

namespace assay {

namespace {

/// Weaker ones are not kept, so a margin goes no lower than with these.
constexpr double leastConfidence = 0.01;
constexpr std::size_t mostDetections = 300;
/// As Ultralytics suppresses them.
constexpr double twinOverlap = 0.7;

Box aroundCentre(std::span<const float> numbers, double width, double height)
{
    const auto [x, y, across, down] = std::tie(numbers[0], numbers[1], numbers[2], numbers[3]);
    return {(x - (across / 2)) / width, (y - (down / 2)) / height, (x + (across / 2)) / width,
            (y + (down / 2)) / height};
}

Detection fromYolo(std::span<const float> row, DetectorKind kind, const ImageShape& shape)
{
    const double width = shape.width;
    const double height = shape.height;
    if (kind == DetectorKind::YoloNms)
        return {static_cast<int>(std::clamp(row[5], -1.0F, 1e9F)),
                row[4],
                {row[0] / width, row[1] / height, row[2] / width, row[3] / height}};
    const std::span scores = row.subspan(kind == DetectorKind::YoloV5 ? 5 : 4);
    const int label = predictedLabel(scores);
    return {label, scores[label] * (kind == DetectorKind::YoloV5 ? row[4] : 1), aroundCentre(row, width, height)};
}

Detection fromDetr(std::span<const float> logits, std::span<const float> box, std::size_t classCount)
{
    const int label = predictedLabel(logits.first(classCount));
    const double confidence =
        logits.size() > classCount ? probabilities(logits)[label] : 1 / (1 + std::exp(-logits[label]));
    return {label, confidence, aroundCentre(box, 1, 1)};
}

std::vector<Detection> withoutTwins(const std::vector<Detection>& sorted, bool suppress)
{
    std::vector<Detection> kept;
    for (const Detection& next : sorted) {
        const auto isTwin = [&](const Detection& other) {
            return other.label == next.label && other.box.overlap(next.box) > twinOverlap;
        };
        if (kept.size() < mostDetections && (!suppress || std::ranges::none_of(kept, isTwin)))
            kept.push_back(next);
    }
    return kept;
}

} // namespace

std::vector<Detection> decodeDetections(std::span<const float> numbers, DetectorKind kind, std::size_t classCount,
                                        const ImageShape& shape)
{
    using enum DetectorKind;
    const std::size_t width =
        std::array{classCount + 5, classCount + 4, 6UZ, classCount + 5, classCount + 4}.at(std::to_underlying(kind));
    const auto refuse = [&] {
        fail({}, "the model's %1 numbers are not those of a '%2' detector with %3 classes", numbers.size(),
             detectorNames.at(std::to_underlying(kind)), classCount);
    };
    if (numbers.size() % width != 0)
        refuse();
    const std::size_t count = numbers.size() / width;
    std::vector<Detection> found;
    std::vector<float> row(width);
    for (std::size_t at = 0; at < count; ++at) {
        for (std::size_t column = 0; column < width; ++column)
            row[column] = numbers[kind == YoloV8 ? (column * count) + at : (at * width) + column];
        Detection one = kind < Detr ? fromYolo(row, kind, shape)
                                    : fromDetr(numbers.subspan(at * (width - 4), width - 4),
                                               numbers.last(4 * count).subspan(4 * at, 4), classCount);
        if (one.confidence < 0 || one.confidence > 1.001 || one.label < 0
            || std::cmp_greater_equal(one.label, classCount))
            refuse();
        for (double* edge : {&one.box.left, &one.box.top, &one.box.right, &one.box.bottom})
            *edge = std::clamp(*edge, 0.0, 1.0);
        if (one.confidence >= leastConfidence)
            found.push_back(one);
    }
    std::ranges::stable_sort(found, std::greater(), &Detection::confidence);
    return withoutTwins(found, kind < YoloNms);
}

} // namespace assay
