#include "report/plots.h"

#include "report/svg.h"

#include <algorithm>
#include <ranges>

namespace assay {
namespace {

using svg::box;
using svg::caption;

constexpr std::string_view passColour = "#0072b2";
constexpr std::string_view failColour = "#d55e00";

} // namespace

std::string intervalPlot(const Tally& tally, const Interval& interval, std::optional<double> rate)
{
    const auto at = [](double share) { return 2 + (116 * share); };
    const double passed = 1 - (static_cast<double>(tally.failed) / tally.valid);
    return svg::document(120, 14,
                         box(at(0), 5, at(1) - at(0), 4, "#dde1e6")
                             + box(at(interval.low), 4, at(interval.high) - at(interval.low), 6, "#7fb8d8")
                             + box(at(passed) - 1, 2, 2, 10, passColour)
                             + (rate ? box(at(*rate) - 0.5, 0, 1, 14, "#000") : ""));
}

double plottedMargin(const Test& test)
{
    const double margin = test.margin.value_or(0);
    return test.breaks && margin == 0 ? -1e-100 : margin;
}

std::string marginPlot(const std::vector<double>& margins)
{
    constexpr int binsEachSide = 20;
    constexpr double binWidth = 8;
    constexpr double floor = 58;
    const double reach = std::max({-std::ranges::min(margins), std::ranges::max(margins), 1e-9});
    std::vector<int> counts(std::size_t{2} * binsEachSide);
    for (const double margin : margins)
        ++counts[std::clamp(binsEachSide + static_cast<int>(std::floor(margin / reach * binsEachSide)), 0,
                            (2 * binsEachSide) - 1)];
    const int most = std::ranges::max(counts);
    std::string shapes = box(0, floor, 320, 0.6, "#888");
    for (const auto& [bin, count] : std::views::enumerate(counts)) {
        const double height = (floor - 2) * std::log1p(count) / std::log1p(most);
        shapes += count == 0 ? ""
                             : box(binWidth * static_cast<double>(bin), floor - height, binWidth - 1, height,
                                   bin < binsEachSide ? failColour : passColour);
    }
    return svg::document(320, 72,
                         shapes + caption(0, 70, "start", std::format("{:.3g}", -reach))
                             + caption(160, 70, "middle", "0") + caption(320, 70, "end", std::format("{:.3g}", reach)));
}

} // namespace assay
