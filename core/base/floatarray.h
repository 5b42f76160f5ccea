#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace assay {

/// A tensor for code that does not include LibTorch. Row-major.
struct FloatArray {
    std::vector<std::int64_t> shape;
    std::vector<float> values;

    static FloatArray listOf(std::vector<float> values)
    {
        return {.shape = {std::ssize(values)}, .values = std::move(values)};
    }

    std::span<const float> row(std::size_t index) const
    {
        const std::size_t width = values.size() / shape.front();
        return std::span(values).subspan(index * width, width);
    }
};

/// The array with its axes in another order.
FloatArray permuted(FloatArray array, const std::vector<int>& axes);
/// Cuts the values into equal blocks, one for each entry of `order`, and puts them in that order.
FloatArray reordered(const FloatArray& array, const std::vector<int>& order);

/// A trained network. Names that start with "info." hold facts about it, not parameters.
using Weights = std::map<std::string, FloatArray>;

} // namespace assay
