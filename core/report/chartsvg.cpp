#include "report/chartsvg.h"

#include "report/svg.h"

#include <algorithm>
#include <ranges>
#include <set>
#include <utility>

namespace assay {
namespace {

using Style = Chart::Style;

/// At round numbers, or at each category.
std::vector<std::pair<double, std::string>> ticksOf(const Chart::Axis& axis, const Chart::Range& range, double wanted)
{
    const double decade = std::pow(10, std::floor(std::log10(range.size() / wanted)));
    const std::array factors{1.0, 2.0, 5.0, 10.0};
    const double step =
        axis.categories.empty() ? decade * *std::ranges::lower_bound(factors, range.size() / wanted / decade) : 1;
    std::vector<std::pair<double, std::string>> ticks;
    for (auto count = static_cast<long>(std::ceil(range.low / step)); static_cast<double>(count) * step <= range.high;
         ++count) {
        const double value = static_cast<double>(count) * step;
        if (axis.categories.empty() || (count >= 0 && count < std::ssize(axis.categories)))
            ticks.emplace_back(value, axis.categories.empty() ? std::format("{:.8g}", value) : axis.categories[count]);
    }
    return ticks;
}

class Drawing {
public:
    Drawing(const Chart& chart, const SvgLook& look) : m_chart(chart), m_look(look)
    {
        const bool legend =
            std::ranges::any_of(chart.series, [](const Chart::Series& series) { return !series.name.text().empty(); });
        if (!look.bare)
            std::tie(m_left, m_top, m_bottom) = std::tuple(56, legend ? 20 : 6, 32);
        m_width = look.width - m_left - (look.bare ? 3 : 12); // Room for half of the last label.
        m_height = look.height - m_top - m_bottom;
        std::tie(m_across, m_up) = chart.ranges(m_width / m_height);
    }

    std::string text() const
    {
        std::string shapes = m_look.bare ? "" : axes() + legend();
        for (const Chart::Patch& patch : m_chart.patches)
            shapes += std::format(R"(<g opacity="0.2">{}</g>)",
                                  svg::box(x(patch.left), y(patch.top), std::max(x(patch.right) - x(patch.left), 1.5),
                                           y(patch.bottom) - y(patch.top), colourOf(Chart::Tone::Bad)));
        for (const Chart::Series& series : m_chart.series)
            shapes += series.style <= Style::Rings ? marks(series) : path(series);
        return svg::document(m_look.width, m_look.height, shapes);
    }

private:
    double x(double value) const
    {
        return m_left + (m_width * std::clamp((value - m_across.low) / m_across.size(), 0.0, 1.0));
    }
    double y(double value) const
    {
        return m_top + (m_height * std::clamp((m_up.high - value) / m_up.size(), 0.0, 1.0));
    }
    const std::string& colourOf(Chart::Tone tone) const { return m_look.colours.at(std::to_underlying(tone)); }

    std::string axes() const
    {
        const double floor = m_top + m_height;
        std::string shapes;
        for (const auto& [value, label] : ticksOf(m_chart.xAxis, m_across, m_width / 50))
            shapes += svg::box(x(value), m_top, 0.5, m_height, "#e4e7eb")
                      + svg::caption(x(value), floor + 12, "middle", label);
        for (const auto& [value, label] : ticksOf(m_chart.yAxis, m_up, std::max(m_height / 28, 3.0)))
            shapes += svg::box(m_left, y(value), m_width, 0.5, "#e4e7eb")
                      + svg::caption(m_left - 4, y(value) + 3, "end", label);
        return shapes + svg::box(m_left, floor, m_width, 0.6, "#888") + svg::box(m_left, m_top, 0.6, m_height, "#888")
               + svg::caption(m_left + (m_width / 2), floor + 27, "middle", m_chart.xAxis.label.text())
               + std::format(R"svg(<g transform="rotate(-90)">{}</g>)svg",
                             svg::caption(-m_top - (m_height / 2), 10, "middle", m_chart.yAxis.label.text()));
    }

    std::string legend() const
    {
        std::string shapes;
        double left = m_left;
        for (const Chart::Series& series : m_chart.series) {
            const std::string name = series.name.text();
            if (name.empty())
                continue;
            shapes += mark(series, left + 4, 8, 3) + svg::caption(left + 11, 11.5, "start", name);
            left += 26 + (5.5 * static_cast<double>(name.size()));
        }
        return shapes;
    }

    std::string mark(const Chart::Series& series, double atX, double atY, double radius) const
    {
        return std::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{}" fill="{}" stroke="{}" stroke-width="0.7"/>)", atX,
                           atY, radius, series.style == Style::Rings ? "none" : colourOf(series.tone),
                           colourOf(series.tone));
    }

    /// One for each pixel at most.
    std::string marks(const Chart::Series& series) const
    {
        std::string shapes;
        std::set<std::pair<long, long>> taken;
        for (const auto& [atX, atY] : std::views::zip(series.x, series.y))
            if (std::isfinite(atX) && std::isfinite(atY)
                && taken.emplace(std::lround(x(atX)), std::lround(y(atY))).second)
                shapes += mark(series, x(atX), y(atY), series.tone == Chart::Tone::Strong ? 3.2 : 1.5);
        return shapes;
    }

    std::string path(const Chart::Series& series) const
    {
        std::string moves;
        bool drawing = false;
        for (const auto& [atX, atY] : std::views::zip(series.x, series.y)) {
            const bool known = m_across.contains(atX) && m_up.contains(atY);
            if (known && drawing && series.style == Style::Steps)
                moves += std::format("H{:.1f}", x(atX));
            if (known)
                moves += std::format("{}{:.1f} {:.1f}", drawing ? 'L' : 'M', x(atX), y(atY));
            drawing = known;
        }
        return std::format(R"(<path d="{}" fill="{}" stroke="{}" stroke-width="{}"{}/>)", moves,
                           series.style == Style::Shape ? colourOf(series.tone) : "none", colourOf(series.tone),
                           series.style == Style::Dashes ? 0.8 : 1.3,
                           series.style == Style::Dashes ? R"( stroke-dasharray="3 2")" : "");
    }

    const Chart& m_chart;
    const SvgLook& m_look;
    double m_left = 3;
    double m_top = 3;
    double m_bottom = 3;
    double m_width;
    double m_height;
    Chart::Range m_across{};
    Chart::Range m_up{};
};

} // namespace

std::string svgOf(const Chart& chart, const SvgLook& look)
{
    return Drawing(chart, look).text();
}

} // namespace assay
