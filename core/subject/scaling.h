#pragma once

#include "data/image.h"

#include <format>

namespace assay {

/// A value reaches a model as (value / divide - mean) / deviation.
struct Scaling {
    double divide = 255;
    std::vector<double> mean{0};
    std::vector<double> deviation{1};

    std::string text() const
    {
        return mean == std::vector{0.0} && deviation == std::vector{1.0}
                   ? std::format("pixel / {}", divide)
                   : std::format("(pixel / {} - {}) / {}", divide, mean, deviation);
    }
};

/// Those that most models of such images take, the commonest first.
inline std::vector<Scaling> usualScalings(const ImageShape& shape)
{
    const Scaling standardised = shape.channels == 3
                                     ? Scaling{.mean = {0.485, 0.456, 0.406}, .deviation = {0.229, 0.224, 0.225}}
                                     : Scaling{.mean = {0.1307}, .deviation = {0.3081}};
    return {{}, standardised, {.mean = {0.5}, .deviation = {0.5}}, {.divide = 1}};
}

} // namespace assay
