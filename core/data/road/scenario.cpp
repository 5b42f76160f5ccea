#include "data/road/scenario.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <format>
#include <numbers>
#include <ranges>
#include <utility>

namespace assay {

namespace {

using Vehicle = RoadScenario::Vehicle;

class GeneReader {
public:
    explicit GeneReader(std::span<const float> genes) : m_genes(genes) {}

    double share() { return std::min(0.5 * std::erfc(-m_genes[m_next++] / std::numbers::sqrt2), 1 - 1e-9); }
    double between(double low, double high) { return std::lerp(low, high, share()); }
    int below(int count) { return static_cast<int>(share() * count); }

    /// The edges are the running shares of all values but the last.
    template <typename Enum> Enum choice(std::initializer_list<double> edges)
    {
        return static_cast<Enum>(std::ranges::upper_bound(edges, share()) - edges.begin());
    }

private:
    std::span<const float> m_genes;
    std::size_t m_next = 0;
};

bool hides(const Vehicle& near, const Vehicle& far)
{
    const Box front = boxOf(near);
    const Box back = boxOf(far);
    return std::min(front.right, back.right) - std::max(front.left, back.left) > (back.right - back.left) / 3;
}

/// One may be ahead, one on each side, and one two lanes away.
std::vector<Vehicle> trafficOf(const RoadScenario& scenario, GeneReader& genes)
{
    std::vector<Vehicle> wanted;
    for (const int side : {0, -1, 1, scenario.egoLane == 0 ? 2 : -2}) {
        const int lane = scenario.egoLane + side;
        const bool remote = std::abs(side) == 2;
        const bool present = genes.share() < (remote ? 0.25 : 0.55);
        const Vehicle vehicle{.lane = lane,
                              .x = scenario.leftEdgeOf(lane) + (RoadScenario::laneWidth / 2),
                              .distance = std::exp(genes.between(std::log(remote ? 8 : 3.2), std::log(32))),
                              .truck = genes.share() < 0.25,
                              .paint = genes.below(RoadScenario::paintCount)};
        if (present && lane >= RoadScenario::opposingLane && lane < scenario.lanes)
            wanted.push_back(vehicle);
    }
    std::ranges::sort(wanted, {}, &Vehicle::distance);
    std::vector<Vehicle> seen;
    for (const Vehicle& vehicle : wanted)
        if (std::ranges::none_of(seen, [&vehicle](const Vehicle& near) { return hides(near, vehicle); }))
            seen.insert(seen.begin(), vehicle);
    return seen;
}

std::string nameOfLane(int lane)
{
    return lane == RoadScenario::opposingLane ? "opposing_lane" : "lane_" + std::to_string(lane);
}

void addLanes(const RoadScenario& scenario, Scene& scene)
{
    const char* ground = scenario.junction == RoadScenario::Junction::Inside ? "junction" : "road";
    for (int lane = RoadScenario::opposingLane; lane < scenario.lanes; ++lane) {
        scene.relate(nameOfLane(lane), "isIn", ground);
        if (lane > RoadScenario::opposingLane)
            scene.relate(nameOfLane(lane - 1), "toLeftOf", nameOfLane(lane));
        if (lane > RoadScenario::opposingLane && scenario.light != RoadScenario::Light::None)
            scene.relate("traffic_light", "controlsTrafficOf", nameOfLane(lane));
    }
    scene.relate(nameOfLane(RoadScenario::opposingLane), "opposes", nameOfLane(0));
    if (scenario.junction == RoadScenario::Junction::Ahead)
        scene.relate(ground, "travelsTo", "junction");
    if (scenario.light != RoadScenario::Light::None)
        scene.nodes[scene.nodeNamed("traffic_light")].attributes["state"] =
            std::array{"", "red", "yellow", "green"}.at(std::to_underlying(scenario.light));
}

void addVehicle(const Vehicle& vehicle, const std::string& name, bool straightAhead, Scene& scene)
{
    static constexpr std::array<std::pair<double, const char*>, 5> bands{
        {{4, "near_coll"}, {7, "super_near"}, {10, "very_near"}, {16, "near"}, {25, "visible"}}};
    scene.relate(name, "isIn", nameOfLane(vehicle.lane));
    scene.relate(name, straightAhead ? "inDFrontOf" : "inSFrontOf", "ego");
    if (const auto* band = std::ranges::lower_bound(bands, vehicle.distance, {}, [](auto each) { return each.first; });
        band != bands.end())
        scene.relate(name, band->second, "ego");
    Scene::Node& node = scene.nodes[scene.nodeNamed(name)];
    node.attributes["distance"] = std::format("{:.3f}", vehicle.distance);
    node.box = boxOf(vehicle);
}

} // namespace

RoadScenario::RoadScenario(std::span<const float> genes)
{
    GeneReader reader(genes);
    lanes = 1 + reader.choice<int>({0.2, 0.6});
    egoLane = reader.below(lanes);
    offset = reader.between(-0.35, 0.35);
    weather = reader.choice<Weather>({0.5, 0.75});
    daylight = reader.share();
    hills = reader.share();
    travelled = reader.share();
    junction = reader.choice<Junction>({0.42, 0.88});
    crossing = junction == Junction::Inside ? reader.between(-2, 1) : reader.between(7, 12);
    const auto signal = reader.choice<Light>({0.1, 0.42, 0.62});
    light = junction == Junction::Ahead ? signal : Light::None;
    vehicles = trafficOf(*this, reader);
}

double RoadScenario::gapIn(int lane) const
{
    const auto found = std::ranges::find(vehicles, lane, &Vehicle::lane);
    return found == vehicles.end() ? INFINITY : found->distance;
}

Projected project(double x, double y, double z)
{
    constexpr double cameraHeight = 2;
    constexpr double horizon = 0.375;
    return {.x = 0.5 + (0.5 * x / z), .y = horizon + ((cameraHeight - y) / z)};
}

Box boxOf(const Vehicle& vehicle)
{
    Box box{.left = 1, .top = 1};
    for (const double z : {vehicle.distance, vehicle.distance + vehicle.length()}) {
        const Projected first = project(vehicle.x - vehicle.halfWidth(), vehicle.height(), z);
        const Projected last = project(vehicle.x + vehicle.halfWidth(), 0, z);
        box = {.left = std::clamp(first.x, 0.0, box.left),
               .top = std::clamp(first.y, 0.0, box.top),
               .right = std::clamp(last.x, box.right, 1.0),
               .bottom = std::clamp(last.y, box.bottom, 1.0)};
    }
    return box;
}

Scene sceneOf(const RoadScenario& scenario)
{
    Scene scene;
    scene.relate("ego", "isIn", nameOfLane(scenario.egoLane));
    scene.nodes.front().attributes["weather"] =
        std::array{"clear", "rain", "fog"}.at(std::to_underlying(scenario.weather));
    addLanes(scenario, scene);
    for (const auto& [number, vehicle] : std::views::enumerate(scenario.vehicles | std::views::reverse))
        addVehicle(vehicle, (vehicle.truck ? "truck_" : "car_") + std::to_string(number),
                   vehicle.lane == scenario.egoLane, scene);
    return scene;
}

Controls expertControls(const RoadScenario& scenario)
{
    const double gap = scenario.gapIn(scenario.egoLane);
    Controls controls{.steering = 0.08 * scenario.offset,
                      .acceleration = std::clamp(-0.25 + (0.15 * (gap - 10)), -1.0, 0.4)};
    if (scenario.light == RoadScenario::Light::Red || scenario.light == RoadScenario::Light::Yellow)
        controls.acceleration = std::min(controls.acceleration, -0.8);
    const auto isFree = [&](int lane) { return lane >= 0 && lane < scenario.lanes && scenario.gapIn(lane) > 12; };
    if (gap < 16 && scenario.junction == RoadScenario::Junction::None) {
        if (isFree(scenario.egoLane - 1))
            controls.steering = 0.3;
        else if (isFree(scenario.egoLane + 1))
            controls.steering = -0.3;
    }
    return controls;
}

} // namespace assay
