#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace assay {

/// In shares of the image's width and height, from its top left.
struct Box {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;

    double area() const { return std::max(right - left, 0.0) * std::max(bottom - top, 0.0); }

    /// Intersection over union.
    double overlap(const Box& other) const
    {
        const double shared = Box{std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                                  std::min(bottom, other.bottom)}
                                  .area();
        return shared > 0 ? shared / (area() + other.area() - shared) : 0;
    }

    /// Where it is once its image has been put at `place` in another.
    Box within(const Box& place) const
    {
        const double width = place.right - place.left;
        const double height = place.bottom - place.top;
        return {place.left + (left * width), place.top + (top * height), place.left + (right * width),
                place.top + (bottom * height)};
    }

    bool operator==(const Box&) const = default;
};

struct Detection {
    int label;
    double confidence;
    Box box;
};

/// A detector's output is the count of its detections, and then six numbers for each.
inline std::vector<float> outputOf(std::span<const Detection> detections)
{
    std::vector<float> output{static_cast<float>(detections.size())};
    for (const auto& [label, confidence, box] : detections)
        for (const double number : {static_cast<double>(label), confidence, box.left, box.top, box.right, box.bottom})
            output.push_back(static_cast<float>(number));
    return output;
}

inline std::vector<Detection> detectionsIn(std::span<const float> output)
{
    std::vector<Detection> detections;
    for (std::size_t at = 1; at + 6 <= output.size(); at += 6)
        detections.push_back({static_cast<int>(output[at]),
                              output[at + 1],
                              {output[at + 2], output[at + 3], output[at + 4], output[at + 5]}});
    return detections;
}

} // namespace assay
