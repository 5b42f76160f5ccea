#include "report/machinesvg.h"

#include "report/svg.h"

#include <QColor>

#include <complex>
#include <ranges>

namespace assay {
namespace {

using Spot = std::complex<double>;
using Circle = MachinePicture::Circle;

std::string circle(const Circle& shape, std::string_view attributes)
{
    return std::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{:.1f}" {}/>)", shape.x, shape.y, shape.radius,
                       attributes);
}

std::string ring(Circle shape, double gap, const std::string& colour, double thickness)
{
    shape.radius += gap;
    return circle(shape, std::format(R"(fill="none" stroke="{}" stroke-width="{}")", colour, thickness));
}

/// It bends to its right, so that the way back is apart from it. Within a column it bends around the nodes between.
std::string arrow(const Circle& from, const Circle& to, double thickness, const std::string& colour, double opacity)
{
    const Spot start(from.x, from.y);
    const Spot end(to.x, to.y);
    const double length = std::abs(end - start);
    const double bend = from.x == to.x ? from.radius + to.radius + (0.15 * length) : 0.06 * length;
    const Spot control = ((start + end) / 2.0) + ((end - start) / length * Spot(0, bend));
    const Spot heading = (end - control) / std::abs(end - control);
    const double head = 5 + (1.5 * thickness);
    const Spot tail = start + ((control - start) / std::abs(control - start) * (from.radius + 3));
    const Spot tip = end - (heading * (to.radius + 4));
    const Spot base = tip - (heading * head);
    const auto text = [](const Spot& spot) { return std::format("{:.1f} {:.1f}", spot.real(), spot.imag()); };
    return std::format(
        R"(<path d="M{0}Q{1} {2}" fill="none" stroke="{3}" stroke-width="{4:.2f}" stroke-opacity="{5}"/>)"
        R"(<path d="M{6}L{7}L{8}Z" fill="{3}" fill-opacity="{5}"/>)",
        text(tail), text(control), text(base), colour, thickness, opacity, text(tip),
        text(base + (heading * Spot(0, 0.4 * head))), text(base - (heading * Spot(0, 0.4 * head))));
}

std::string nodeShapes(const MachinePicture& picture, const Diagram::Node& node)
{
    const State& state = picture.machine.states[node.state];
    const Circle shape = picture.circleOf(node);
    const std::string colour = colourOf(state);
    std::string shapes = circle(shape, std::format(R"(fill="{}")", colour));
    if (state.finalCount() * 500.0 >= static_cast<double>(state.visits))
        shapes += ring(shape, 2.5, picture.ink, 1);
    if (!picture.path.empty() && picture.path.back() == node.state)
        shapes += ring(shape, 5.5, picture.accent, 3);
    else if (picture.chosen == node.state)
        shapes += ring(shape, 5.5, picture.ink, 2);
    const auto [label, share] = state.leading();
    const QString name = QString::fromStdString(picture.classes.at(label));
    const bool fits = 3.0 * static_cast<double>(name.size()) <= shape.radius;
    const std::string caption = share < 0.5 ? "" : name.left(14).toStdString();
    if (fits)
        shapes += svg::caption(shape.x, shape.y + 3.5, "middle", caption,
                               qGray(QColor(colour.c_str()).rgb()) > 135 ? "#000" : "#fff");
    return shapes
           + svg::caption(shape.x + shape.radius + 8, shape.y + 3.5, "start",
                          std::format("S{} {}", node.state, fits ? "" : caption), picture.quiet);
}

} // namespace

std::string colourOf(const State& state)
{
    // Paul Tol's muted colours, which stay apart under colour blindness, and an orange.
    static const std::array palette{"#5545b5", "#88ccee", "#44aa99", "#117733", "#999933",
                                    "#ddcc77", "#cc6677", "#a02a66", "#aa4499", "#ee7733"};
    const auto [label, share] = state.leading();
    return share < 0.5 ? "#a9afb6" : palette.at(label % palette.size());
}

Circle MachinePicture::circleOf(const Diagram::Node& node) const
{
    const double largest =
        std::clamp(std::min(0.24 * width / diagram.columns, (0.5 * height / diagram.rows) - 3), 5.0, 28.0);
    return {.x = node.x * (width - 20),
            .y = node.y * height,
            .radius = std::max(largest * node.size, std::min(7.0, largest))};
}

std::string MachinePicture::svg() const
{
    std::string shapes;
    const double most = diagram.edges.empty() ? 1 : std::ranges::max(diagram.edges, {}, &Diagram::Edge::share).share;
    for (const auto& [from, to, share] : diagram.edges)
        shapes += arrow(circleOf(diagram.nodes[from]), circleOf(diagram.nodes[to]), 0.6 + (3 * std::sqrt(share / most)),
                        quiet, path.empty() ? 0.5 : 0.2);
    // A path goes on from the last state that is shown.
    const Diagram::Node* before = nullptr;
    for (const int state : path) {
        const auto node = std::ranges::find(diagram.nodes, state, &Diagram::Node::state);
        if (node == diagram.nodes.end())
            continue;
        if (before != nullptr && before != &*node)
            shapes += arrow(circleOf(*before), circleOf(*node), 2.5, accent, 1);
        before = &*node;
    }
    for (const Diagram::Node& node : diagram.nodes)
        shapes += nodeShapes(*this, node);
    return svg::document(width, height, shapes);
}

std::string cloudSvg(const StateStudy& study, int width, int height)
{
    constexpr std::size_t mostPoints = 1500;
    const double panel = width / 2.0;
    std::array<std::ranges::minmax_result<float>, 3> ranges{};
    for (auto [axis, range] : std::views::enumerate(ranges))
        range = std::ranges::minmax(
            study.cloud | std::views::transform([axis](const CloudPoint& point) { return point.place[axis]; }));
    const auto along = [&ranges](const CloudPoint& point, int axis) {
        return (point.place[axis] - ranges.at(axis).min) / (ranges.at(axis).max - ranges.at(axis).min + 1e-9);
    };
    std::string shapes;
    for (const int side : {0, 1}) {
        for (const CloudPoint& point : study.cloud | std::views::take(mostPoints))
            shapes += circle({.x = (side * panel) + 10 + (along(point, 0) * (panel - 20)),
                              .y = 4 + ((1 - along(point, side + 1)) * (height - 24)),
                              .radius = 1.7},
                             std::format(R"(fill="{}")", colourOf(study.machine.states[point.state])));
        shapes += svg::caption((side + 0.5) * panel, height - 4, "middle",
                               std::format("Principal axis {} against 1", side + 2));
    }
    return svg::document(width, height, shapes);
}

} // namespace assay
