#pragma once

#include "base/chart.h"
#include "report/json.h"
#include "report/svg.h"

/// Pictures as the report's template takes them.
namespace assay {

inline constexpr int pageWidth = 720;

Json figureOf(const std::string& svg, int width, int height, const std::string& text);
/// Rows of pictures that fill the page's width.
Json figureRows(const std::vector<Chart>& charts, int inRow, int height);

} // namespace assay
