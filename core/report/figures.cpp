#include "report/figures.h"

#include "report/chartsvg.h"

#include <ranges>

namespace assay {

Json figureOf(const std::string& svg, int width, int height, const std::string& text)
{
    return {{"url", svg::dataUrl("svg+xml", svg)}, {"width", width}, {"height", height}, {"text", text}};
}

Json figureRows(const std::vector<Chart>& charts, int inRow, int height)
{
    const int width = pageWidth / inRow;
    Json rows = Json::array();
    for (const auto row : charts | std::views::chunk(inRow)) {
        rows.push_back(Json::array());
        for (const Chart& chart : row)
            rows.back().push_back(figureOf(svgOf(chart, {.width = width, .height = height}), width, height,
                                           chart.yAxis.label.text() + " against " + chart.xAxis.label.text()));
    }
    return rows;
}

} // namespace assay
