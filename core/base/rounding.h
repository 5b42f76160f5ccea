#pragma once

#include "base/text.h"

#include <format>

namespace assay {

/// To so many significant digits, as it would be read back from text.
inline double roundedTo(int digits, double value)
{
    return toNumber(std::format("{:.{}g}", value, digits)).value_or(value);
}

} // namespace assay
