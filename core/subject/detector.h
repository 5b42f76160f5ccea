#pragma once

#include "base/box.h"
#include "data/image.h"

#include <array>

namespace assay {

/// How a detector lays out its numbers, for C classes.
enum class DetectorKind {
    /// N x (5 + C): the centre and size in pixels, whether anything is there, and the classes.
    YoloV5,
    /// (4 + C) x N, likewise.
    YoloV8,
    /// N x 6, already suppressed: the corners in pixels, the confidence and the class.
    YoloNms,
    /// N x (C + 1) logits, the last for nothing; then N x 4 centres and sizes from 0 to 1.
    Detr,
    /// The same with N x C logits, each on its own.
    RtDetr
};

inline constexpr std::array detectorNames{"yolov5", "yolov8", "yolo-nms", "detr", "rt-detr"};

/// The most confident first. Throws an Error if the numbers do not fit the kind.
std::vector<Detection> decodeDetections(std::span<const float> numbers, DetectorKind kind, std::size_t classCount,
                                        const ImageShape& shape);

} // namespace assay
