#pragma once

#include "analysis/states/machine.h"
#include "stats/kmeans.h"

namespace assay {

/// Where some state vectors fell. Using one again saves its memory being made anew.
struct Located {
    /// The vectors z-scored, and as the centres have them. For k-means the two are the same.
    ConstRows scored{};
    ConstRows places{};
    std::vector<int> nearest;
    std::vector<float> squaredDistances;

    std::vector<float> scoredBuffer;
    std::vector<float> placesBuffer;
    std::vector<float> squares;

    /// Fills in `scored` and `squares` alone.
    ConstRows score(ConstRows vectors, std::span<const float> mean, std::span<const float> scale);
};

/// Regions, ready for use. Any thread may call it.
class Partition {
public:
    explicit Partition(const Regions& regions);

    void locate(ConstRows vectors, Located& located) const;

private:
    std::vector<float> m_mean;
    std::vector<float> m_scale;
    Affine m_grid;
    Centres m_centres;
};

} // namespace assay
