#include "base/floatarray.h"

#include <algorithm>

namespace assay {

FloatArray permuted(FloatArray array, const std::vector<int>& axes)
{
    if (std::ranges::is_sorted(axes))
        return array;
    std::vector<std::int64_t> strides(axes.size(), 1);
    for (std::size_t axis = axes.size() - 1; axis > 0; --axis)
        strides[axis - 1] = strides[axis] * array.shape.at(axis);
    FloatArray result{.values = std::vector<float>(array.values.size())};
    // Where each of the result's rows starts. Its last axis is copied in one loop.
    std::vector<std::int64_t> starts{0};
    for (const int axis : axes) {
        result.shape.push_back(array.shape.at(axis));
        if (axis == axes.back())
            break;
        std::vector<std::int64_t> finer;
        for (const std::int64_t start : starts)
            for (std::int64_t at = 0; at < array.shape[axis]; ++at)
                finer.push_back(start + (at * strides[axis]));
        starts = std::move(finer);
    }
    const std::int64_t stride = strides[axes.back()];
    const std::int64_t length = result.shape.back();
    float* next = result.values.data();
    for (const std::int64_t start : starts)
        for (std::int64_t at = 0; at < length; ++at)
            *next++ = array.values[start + (at * stride)];
    return result;
}

FloatArray reordered(const FloatArray& array, const std::vector<int>& order)
{
    const std::size_t block = array.values.size() / order.size();
    FloatArray result{.shape = array.shape};
    for (const int position : order)
        result.values.append_range(std::span(array.values).subspan(position * block, block));
    return result;
}

} // namespace assay
