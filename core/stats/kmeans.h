#pragma once

#include "base/random.h"
#include "stats/kernels.h"

namespace assay {

/// Points, and a quick way to find the nearest of them.
class Centres {
public:
    Centres(std::vector<float> values, std::size_t width);

    const std::vector<float>& values() const { return m_values; }
    /// `squares` has each point's squared length. The distances are squared too.
    void findNearest(ConstRows points, const float* squares, int* nearest, float* distances) const;

private:
    std::vector<float> m_values;
    Affine m_closeness;
};

std::vector<float> squaredLengths(ConstRows points, std::size_t width);

/// Lloyd's method, from the best of several greedy k-means++ starts. The points must be in random order, as the starts
/// see only the first of them. The result does not depend on the number of threads.
Centres kMeans(std::span<const float> points, std::size_t width, std::size_t count, std::uint64_t seed, int threads);

} // namespace assay
