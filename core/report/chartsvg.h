#pragma once

#include "base/chart.h"

#include <array>

namespace assay {

struct SvgLook {
    int width;
    int height;
    /// A thumbnail has no axes and no legend.
    bool bare = false;
    /// By tone.
    std::array<std::string, 4> colours{"#0072b2", "#d55e00", "#777777", "#1c2127"};
};

std::string svgOf(const Chart& chart, const SvgLook& look);

} // namespace assay
