#include "data/road/renderer.h"

#include "base/random.h"
#include "data/imagemat.h"

#include <opencv2/imgproc.hpp>

#include <array>
#include <cmath>
#include <numbers>
#include <utility>

namespace assay {

namespace {

using Colour = cv::Vec3d;
using Weather = RoadScenario::Weather;
using Junction = RoadScenario::Junction;

constexpr double nearest = 2.5;
constexpr double farthest = 400;
constexpr double crossingWidth = 9;
/// OpenCV takes points in sixteenths of a pixel.
constexpr int fractionBits = 4;

struct Atmosphere {
    Colour zenith;
    Colour horizon;
    /// The grey that things fade to, and the distance at which 1/e of them is left.
    double haze;
    double visibility;
    double light;
};

Atmosphere atmosphereOf(const RoadScenario& scenario)
{
    const double day = 0.8 + (0.2 * scenario.daylight);
    if (scenario.weather == Weather::Clear)
        return {Colour(70, 135, 225) * day, Colour(190, 215, 240) * day, 215 * day, 400, day};
    if (scenario.weather == Weather::Rain)
        return {Colour(78, 86, 104) * day, Colour(128, 134, 146) * day, 125 * day, 90, 0.72 * day};
    return {Colour::all(200 * day), Colour::all(212 * day), 212 * day, 24, day};
}

/// Paints from back to front, on a canvas that is larger than the frame so that edges come out smooth.
class Painter {
public:
    Painter(const RoadScenario& scenario, cv::Size size)
        : m_road(scenario), m_air(atmosphereOf(scenario)), m_canvas(size, CV_8UC3),
          m_horizon(static_cast<int>(std::lround(project(0, 0, INFINITY).y * size.height)))
    {
    }

    cv::Mat paint()
    {
        paintSky();
        paintGround();
        paintMarkings();
        fadeGround();
        paintTrees();
        if (m_road.light != RoadScenario::Light::None)
            paintLight();
        for (const RoadScenario::Vehicle& vehicle : m_road.vehicles)
            paintVehicle(vehicle);
        if (m_road.weather == Weather::Rain)
            paintRain();
        return m_canvas;
    }

private:
    cv::Point pointAt(Projected place) const
    {
        return {static_cast<int>(std::lround(place.x * (m_canvas.cols << fractionBits))),
                static_cast<int>(std::lround(place.y * (m_canvas.rows << fractionBits)))};
    }

    Colour seenAt(double distance, const Colour& colour) const
    {
        const double left = std::exp(-distance / m_air.visibility);
        return (colour * m_air.light * left) + Colour::all(m_air.haze * (1 - left));
    }

    void fill(std::initializer_list<Projected> corners, const Colour& colour)
    {
        std::vector<cv::Point> points;
        for (const Projected corner : corners)
            points.push_back(pointAt(corner));
        cv::fillConvexPoly(m_canvas, points, colour, cv::LINE_8, fractionBits);
    }

    /// A rectangle on the ground.
    void patch(double left, double right, double from, double to, const Colour& colour)
    {
        from = std::max(from, nearest);
        if (to > from)
            fill({project(left, 0, from), project(right, 0, from), project(right, 0, to), project(left, 0, to)},
                 colour);
    }

    /// An upright rectangle that faces the camera.
    void panel(double middle, double halfWidth, double low, double high, double z, const Colour& colour)
    {
        fill({project(middle - halfWidth, low, z), project(middle + halfWidth, low, z),
              project(middle + halfWidth, high, z), project(middle - halfWidth, high, z)},
             colour);
    }

    void disc(double x, double y, double z, double radius, const Colour& colour)
    {
        const cv::Point centre = pointAt(project(x, y, z));
        cv::ellipse(m_canvas, centre, cv::Size(pointAt(project(x + radius, y - radius, z)) - centre), 0, 0, 360, colour,
                    cv::FILLED, cv::LINE_8, fractionBits);
    }

    void paintSky()
    {
        for (int row = 0; row < m_horizon; ++row)
            m_canvas.row(row) = cv::Scalar(m_air.zenith + ((m_air.horizon - m_air.zenith) * row / m_horizon));
        constexpr int corners = 32;
        const double ground = project(0, 0, INFINITY).y;
        std::vector<cv::Point> outline{pointAt({1, ground}), pointAt({0, ground})};
        for (int corner = 0; corner <= corners; ++corner) {
            const double x = static_cast<double>(corner) / corners;
            const double angle = (2 * std::numbers::pi * x) + (4 * m_road.hills);
            outline.push_back(pointAt({x, ground - 0.075 - (0.04 * std::sin(angle)) - (0.02 * std::sin(2.3 * angle))}));
        }
        cv::fillPoly(m_canvas, outline, seenAt(110, {70, 110, 85}), cv::LINE_8, fractionBits);
    }

    /// The stretches of road before and after the crossing.
    std::vector<std::pair<double, double>> stretches() const
    {
        if (m_road.junction == Junction::None)
            return {{nearest, farthest}};
        return {{nearest, m_road.crossing - 0.6}, {m_road.crossing + crossingWidth, farthest}};
    }

    void paintGround()
    {
        const Colour asphalt(82, 82, 88);
        const Colour pavement(175, 170, 160);
        const double left = m_road.leftEdgeOf(RoadScenario::opposingLane);
        const double right = m_road.leftEdgeOf(m_road.lanes);
        m_canvas.rowRange(m_horizon, m_canvas.rows) = cv::Scalar(88, 140, 66);
        patch(left - 1.3, right + 1.3, nearest, farthest, pavement);
        patch(left, right, nearest, farthest, asphalt);
        if (m_road.junction != Junction::None)
            patch(-40, 40, m_road.crossing, m_road.crossing + crossingWidth, asphalt);
    }

    void paintMarkings()
    {
        const Colour white = Colour::all(240);
        constexpr double period = 8;
        for (const auto& [from, to] : stretches()) {
            patch(m_road.leftEdgeOf(0) - 0.14, m_road.leftEdgeOf(0) + 0.14, from, to, {245, 200, 40});
            for (int lane = 1; lane < m_road.lanes; ++lane)
                for (int dash = 0; dash < 10; ++dash) {
                    const double start = (dash - m_road.travelled) * period;
                    patch(m_road.leftEdgeOf(lane) - 0.11, m_road.leftEdgeOf(lane) + 0.11, std::max(start, from),
                          std::min(start + 5.5, to), white);
                }
        }
        if (m_road.junction == Junction::Ahead)
            patch(m_road.leftEdgeOf(0), m_road.leftEdgeOf(m_road.lanes), m_road.crossing - 0.9, m_road.crossing - 0.2,
                  white);
    }

    void fadeGround()
    {
        const double nearRow = project(0, 0, 1).y * m_canvas.rows;
        for (int row = m_horizon; row < m_canvas.rows; ++row) {
            const double left = std::exp(-(nearRow - m_horizon) / (row + 0.5 - m_horizon) / m_air.visibility);
            m_canvas.row(row).convertTo(m_canvas.row(row), -1, m_air.light * left, m_air.haze * (1 - left));
        }
    }

    void paintTrees()
    {
        for (int tree = 4; tree > 0; --tree) {
            const double z = (tree + 0.8 - m_road.travelled) * 16;
            if (m_road.junction != Junction::None && z < m_road.crossing + crossingWidth + 1)
                continue;
            for (const double x :
                 {m_road.leftEdgeOf(RoadScenario::opposingLane) - 4, m_road.leftEdgeOf(m_road.lanes) + 4}) {
                panel(x, 0.2, 0, 2.5, z, seenAt(z, {85, 60, 40}));
                disc(x, 3.6, z, 1.6, seenAt(z, {35, 92, 42}));
            }
        }
    }

    /// It hangs above the ego's lane, and is larger than life so that it shows in a small frame.
    void paintLight()
    {
        const std::array<Colour, 3> lamps{{{255, 35, 25}, {255, 210, 0}, {20, 240, 90}}};
        const double z = m_road.crossing + 2;
        const double middle = -m_road.offset;
        const double pole = m_road.leftEdgeOf(m_road.lanes) + 0.7;
        const Colour metal = seenAt(z, {38, 38, 42});
        panel(pole, 0.12, 0, 4.3, z, metal);
        panel((middle + pole) / 2, (pole - middle) / 2, 4.1, 4.3, z, metal);
        panel(middle, 1.65, 3.55, 4.85, z, metal);
        const int lit = std::to_underlying(m_road.light) - 1;
        for (int lamp = 0; lamp < 3; ++lamp)
            disc(middle + (1.05 * (lamp - 1)), 4.2, z, lamp == lit ? 0.52 : 0.36,
                 lamp == lit ? (0.7 * lamps.at(lamp)) + (0.3 * seenAt(z, lamps.at(lamp))) : seenAt(z, Colour::all(70)));
    }

    /// A box from `z` to `end`: the side that faces the ego's lane, the top and the near end.
    void block(double x, double halfWidth, std::pair<double, double> heights, double z, double end,
               const Colour& colour)
    {
        const auto [low, high] = heights;
        const double side = x > 0 ? x - halfWidth : x + halfWidth;
        fill({project(side, low, z), project(side, low, end), project(side, high, end), project(side, high, z)},
             colour * 0.78);
        fill({project(x - halfWidth, high, z), project(x + halfWidth, high, z), project(x + halfWidth, high, end),
              project(x - halfWidth, high, end)},
             colour * 1.12);
        panel(x, halfWidth, low, high, z, colour);
    }

    void paintVehicle(const RoadScenario::Vehicle& vehicle)
    {
        const std::array<Colour, RoadScenario::paintCount> paints{
            {{225, 225, 225}, {225, 150, 40}, {180, 40, 40}, {110, 60, 160}, {45, 90, 200}}};
        const double x = vehicle.x;
        const double z = vehicle.distance;
        const double end = z + vehicle.length();
        const double half = vehicle.halfWidth();
        const Colour body = seenAt(z, paints.at(vehicle.paint));
        block(x, half - 0.05, {0, 0.3}, z, end, seenAt(z, Colour::all(18)));
        block(x, half, {0.3, vehicle.truck ? vehicle.height() : 0.9}, z, end, body);
        if (!vehicle.truck)
            block(x, half - 0.12, {0.9, vehicle.height()}, z + 0.4, end - 1.2, body);
        const bool oncoming = vehicle.lane == RoadScenario::opposingLane;
        if (!vehicle.truck || oncoming)
            panel(x, half - 0.25, vehicle.height() - 0.5, vehicle.height() - 0.1, vehicle.truck ? z : z + 0.4,
                  seenAt(z, {35, 48, 62}));
        for (const double side : {-1, 1})
            panel(x + (side * (half - 0.25)), 0.18, 0.55, 0.75, z,
                  seenAt(z, oncoming ? Colour(255, 250, 200) : Colour(255, 45, 35)));
    }

    void paintRain()
    {
        cv::Mat streaks(m_canvas.size(), CV_8UC3, cv::Scalar::all(0));
        Random random(static_cast<std::uint64_t>(1e6 * m_road.travelled), "rain");
        for (int drop = 0; drop < 110; ++drop) {
            const Projected top{.x = random.uniform(), .y = random.uniform()};
            cv::line(streaks, pointAt(top), pointAt({top.x - 0.008, top.y + 0.08}), cv::Scalar::all(34),
                     std::max(m_canvas.cols / 512, 1), cv::LINE_8, fractionBits);
        }
        m_canvas += streaks;
    }

    const RoadScenario& m_road;
    Atmosphere m_air;
    cv::Mat m_canvas;
    int m_horizon;
};

} // namespace

Image renderRoad(const RoadScenario& scenario, const ImageShape& shape)
{
    const int halvings = shape.width <= 256 ? 2 : 1;
    cv::Mat frame = Painter(scenario, {shape.width << halvings, shape.height << halvings}).paint();
    for (int halving = 0; halving < halvings; ++halving)
        cv::resize(frame, frame, frame.size() / 2, 0, 0, cv::INTER_AREA);
    return conformed(imageOf(frame), shape);
}

} // namespace assay
