#include "report/heatmapsvg.h"

#include "report/svg.h"

#include <QString>

namespace assay {
namespace {

using Shows = HeatmapPicture::Shows;
using Tile = CoverageView::Tile;

constexpr double letterWidth = 5.8;
constexpr double headHeight = 44;

std::string fitted(const std::string& text, double room)
{
    const QString whole = QString::fromStdString(text);
    const auto letters = static_cast<qsizetype>(room / letterWidth);
    return (whole.size() <= letters ? whole : whole.left(std::max<qsizetype>(letters - 1, 0)) + u'…').toStdString();
}

double sideWidthOf(const HeatmapPicture& picture)
{
    if (picture.slice.down < 0)
        return 4;
    const Feature& feature = picture.view.glossary().features[picture.slice.down];
    std::size_t longest = feature.name.size();
    for (const Term& term : feature.terms)
        longest = std::max(longest, term.name.size());
    return std::min((letterWidth * static_cast<double>(longest)) + 14, picture.width / 3.0);
}

std::string tileShapes(const HeatmapPicture& picture, const Tile& tile, const HeatmapPicture::Box& box, double most)
{
    const auto outlined = [&box](const std::string& attributes) {
        return std::format(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" rx="2" {}/>)", box.left + 1.5,
                           box.top + 1.5, box.width - 3, box.height - 3, attributes);
    };
    if (!tile.feasible)
        return outlined(std::format(R"(fill="{}" fill-opacity="0.07")", picture.ink))
               + std::format(R"(<path d="M{:.1f} {:.1f}l{:.1f} {:.1f}" stroke="{}" stroke-opacity="0.4"/>)",
                             box.left + 3, box.top + box.height - 3, box.width - 6, 6 - box.height, picture.ink);
    const std::uint32_t inputs = picture.shows == Shows::Before ? tile.before : tile.inputs;
    const bool byRate = picture.shows == Shows::Failures;
    const double rate = tile.judged == 0 ? 0 : static_cast<double>(tile.failed) / tile.judged;
    const double strength = byRate ? std::sqrt(rate) : std::log1p(inputs) / std::log1p(most);
    std::string shapes;
    if (inputs > 0)
        shapes = outlined(std::format(R"(fill="{}" fill-opacity="{:.2f}")",
                                      byRate && rate > 0 ? picture.bad : picture.good, 0.1 + (0.55 * strength)));
    if (std::cmp_less(inputs, picture.view.settings().quota))
        shapes += outlined(std::format(R"(fill="none" stroke="{}" stroke-dasharray="4 3")", picture.bad));
    if (picture.selected.contains(tile.cell))
        shapes += outlined(std::format(R"(fill="none" stroke="{}" stroke-width="2.5")", picture.ink));
    const std::string rateText = tile.judged == 0 ? "?" : std::format("{:.0f}%", std::ceil(100 * rate));
    const std::string text = byRate ? rateText : std::to_string(inputs);
    if (inputs > 0 && box.height >= 12 && box.width >= letterWidth * static_cast<double>(text.size()))
        shapes +=
            svg::caption(box.left + (box.width / 2), box.top + (box.height / 2) + 3.5, "middle", text, picture.ink);
    return shapes;
}

/// A term of several words takes two lines if it must.
std::string columnTitle(const std::string& name, const HeatmapPicture::Box& box, const std::string& ink)
{
    const bool wraps = letterWidth * static_cast<double>(name.size()) > box.width && name.contains(' ');
    const std::size_t gap = wraps ? name.rfind(' ') + 1 : 0;
    const double middle = box.left + (box.width / 2);
    return svg::caption(middle, box.top - 16, "middle", fitted(name.substr(0, gap), box.width + 6), ink)
           + svg::caption(middle, box.top - 4, "middle", fitted(name.substr(gap), box.width), ink);
}

} // namespace

HeatmapPicture::Box HeatmapPicture::boxOf(std::size_t row, std::size_t column) const
{
    const std::vector<int>& sizes = view.grid().cells().sizes();
    const double side = sideWidthOf(*this);
    const double across = std::min((width - side - 4) / sizes[slice.across], 130.0);
    const double down = std::min((height - headHeight - 4) / (slice.down < 0 ? 1 : sizes[slice.down]), 60.0);
    return {side + (static_cast<double>(column) * across), headHeight + (static_cast<double>(row) * down), across,
            down};
}

std::string HeatmapPicture::svg() const
{
    const std::vector<std::vector<Tile>> rows = view.tilesOf(slice);
    const std::vector<Feature>& features = view.glossary().features;
    const double most = std::max(std::ranges::max(rows | std::views::join | std::views::transform(&Tile::inputs)), 1U);
    const Box corner = boxOf(0, 0);
    std::string shapes = R"(<g font-weight="bold">)"
                         + svg::caption(corner.left + (corner.width * static_cast<double>(rows.front().size()) / 2), 13,
                                        "middle", features[slice.across].name, ink)
                         + svg::caption(corner.left - 6, corner.top - 4, "end",
                                        slice.down < 0 ? "" : fitted(features[slice.down].name, corner.left - 6), ink)
                         + "</g>";
    for (std::size_t column = 0; column < rows.front().size(); ++column)
        shapes += columnTitle(features[slice.across].nameOf(static_cast<Value>(column)), boxOf(0, column), ink);
    for (const auto& [row, tiles] : std::views::enumerate(rows)) {
        if (slice.down >= 0 && corner.height >= 9)
            shapes += svg::caption(corner.left - 6, boxOf(row, 0).top + (corner.height / 2) + 3.5, "end",
                                   fitted(features[slice.down].nameOf(static_cast<Value>(row)), corner.left - 6), ink);
        for (const auto& [column, tile] : std::views::enumerate(tiles))
            shapes += tileShapes(*this, tile, boxOf(row, column), most);
    }
    return svg::document(width, height, shapes);
}

} // namespace assay
