#include "subject/models/encounter.h"
#include "subject/models/models.h"
#include "subject/models/numerics.h"

#include <numbers>

namespace assay::models {
namespace {

constexpr double degree = std::numbers::pi / 180;
constexpr double kilometresPerHour = 3.6;

// In the order of the example's categories.
enum class Weather { Normal, Rainy, Snowy };
enum class Shape { Straight, Curved, Ramped };

struct Place {
    double x;
    double y;
    double heading;
};

/// The road and its weather.
struct Setting {
    explicit Setting(const Trace& inputs)
    {
        const auto value = [&inputs](std::string_view name) { return InputSignal(inputs, name).first(); };
        const auto weather = static_cast<Weather>(value("weather"));
        const auto shape = static_cast<Shape>(value("road"));
        const double precipitation = weather == Weather::Normal ? 0 : value("precipitation");
        const double fog = weather == Weather::Normal ? 0 : value("fog");
        const double height = shape == Shape::Ramped ? value("ramp_height") : 0;
        const double grip =
            weather == Weather::Normal ? 0.9 : 0.8 - (precipitation * (weather == Weather::Rainy ? 0.25 : 0.45));
        // The road falls behind the ramp's crest, which also hides what is beyond it.
        deceleration = 9.81 * (grip - (height / 100));
        visibility = 90 * (1 - (0.3 * precipitation)) * (1 - (0.65 * fog)) / (1 + (height / 16));
        radius = shape == Shape::Curved ? value("curve_radius") : 1e6;
    }

    /// A curve bends to the right, towards the pedestrian.
    Place placeOf(const Encounter::Pair& position) const
    {
        const double turn = position.along / radius;
        return {.x = (radius + position.left) * std::sin(turn),
                .y = ((radius + position.left) * std::cos(turn)) - radius,
                .heading = -turn};
    }

    /// How sure the camera would become of a pedestrian who stayed there.
    double certaintyOf(const Place& camera, const Place& pedestrian) const
    {
        constexpr double halfView = 25 * degree;
        const double bearing = std::atan2(pedestrian.y - camera.y, pedestrian.x - camera.x) - camera.heading;
        const double range = std::hypot(pedestrian.x - camera.x, pedestrian.y - camera.y);
        return std::abs(bearing) > halfView ? 0 : std::exp(-std::pow(range / visibility, 2));
    }

    double deceleration;
    double visibility;
    double radius;
};

} // namespace

Trace emergencyBraking(const Trace& inputs)
{
    constexpr double detectionLag = 0.25;
    const auto value = [&inputs](std::string_view name) { return InputSignal(inputs, name).first(); };
    const Setting setting(inputs);
    const double pace = value("walking_speed") / kilometresPerHour;
    const double direction = value("walking_direction") * degree;
    const Encounter::Pair velocity{.along = pace * std::cos(direction), .left = pace * std::sin(direction)};
    Encounter encounter(value("car_speed") / kilometresPerHour,
                        {.along = value("start_ahead"), .left = -value("start_aside")}, setting.deceleration, 0.2);
    Recorder recorder{"speed", "distance", "closest_speed", "certainty",    "braking",
                      "car_x", "car_y",    "car_heading",   "pedestrian_x", "pedestrian_y"};
    double certainty = 0;
    for (int step = 0, steps = stepsIn(inputs, Encounter::rate); step <= steps; ++step) {
        const Place car = setting.placeOf({.along = encounter.front() - (Encounter::carLength / 2), .left = 0});
        const Place pedestrian = setting.placeOf(encounter.pedestrian());
        recorder.add(step / Encounter::rate,
                     {encounter.speed() * kilometresPerHour, encounter.distance(),
                      encounter.speedWhenClosest() * kilometresPerHour, certainty, encounter.braking() ? 1.0 : 0.0,
                      car.x, car.y, car.heading, pedestrian.x, pedestrian.y});
        certainty += (setting.certaintyOf(car, pedestrian) - certainty) / (detectionLag * Encounter::rate);
        encounter.advance(velocity, certainty > 0.6 && encounter.threatens(velocity, 2, 1.5));
    }
    return recorder.take();
}

} // namespace assay::models
