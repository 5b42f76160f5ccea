#include "subject/models/encounter.h"
#include "subject/models/models.h"
#include "subject/models/numerics.h"

namespace assay::models {
namespace {

constexpr double kilometresPerHour = 3.6;
constexpr Encounter::Pair hidingPlace{.along = 20, .left = -4};
/// The corner of the parked car that hides the pedestrian.
constexpr Encounter::Pair corner{.along = 19.3, .left = -1.8};

/// Whether the line from the lidar, on the car's front, passes the corner.
bool inSight(const Encounter& encounter)
{
    const auto [along, left] = encounter.pedestrian();
    const double ahead = along - encounter.front();
    return ahead > 0 && left * (corner.along - encounter.front()) / ahead > corner.left;
}

} // namespace

Trace valetParking(const Trace& inputs)
{
    constexpr double trackingTime = 0.2;
    const double pace = InputSignal(inputs, "walking_speed").first();
    const double wait = InputSignal(inputs, "wait").first();
    Encounter encounter(InputSignal(inputs, "car_speed").first() / kilometresPerHour, hidingPlace, 5, 0.2);
    Recorder recorder{"speed", "distance", "closest_speed", "braking", "car_x", "pedestrian_x", "pedestrian_y"};
    double seenFor = 0;
    for (int step = 0, steps = stepsIn(inputs, Encounter::rate); step <= steps; ++step) {
        const double time = step / Encounter::rate;
        recorder.add(time, {encounter.speed() * kilometresPerHour, encounter.distance(),
                            encounter.speedWhenClosest() * kilometresPerHour, encounter.braking() ? 1.0 : 0.0,
                            encounter.front() - (Encounter::carLength / 2), encounter.pedestrian().along,
                            encounter.pedestrian().left});
        const bool walks = time >= wait && encounter.pedestrian().left < -hidingPlace.left;
        const Encounter::Pair velocity{.along = 0, .left = walks ? pace : 0};
        seenFor = inSight(encounter) ? seenFor + (1 / Encounter::rate) : 0;
        encounter.advance(velocity, seenFor >= trackingTime && encounter.threatens(velocity, 1.6, 2));
    }
    return recorder.take();
}

} // namespace assay::models
