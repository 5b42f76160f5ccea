#pragma once

#include <cmath>

namespace assay::models {

/// A car with an automatic brake, and a pedestrian, in metres along the road and to its left.
class Encounter {
public:
    static constexpr double rate = 100;
    static constexpr double carLength = 4.4;
    static constexpr double halfWidth = 0.9;

    struct Pair {
        double along;
        double left;
    };

    /// The car's front starts at 0. Its brake acts `lag` seconds after it is asked to.
    Encounter(double speed, Pair pedestrian, double deceleration, double lag);

    double front() const { return m_front; }
    double speed() const { return m_speed; }
    const Pair& pedestrian() const { return m_pedestrian; }
    bool braking() const { return m_sinceAlarm >= 0; }
    /// From the pedestrian to the car's front. It is 0 only if the front has hit, and not if the side has.
    double distance() const;
    /// The car's speed when the distance was least, so far.
    double speedWhenClosest() const { return m_speedWhenClosest; }

    /// Whether the pedestrian, at this velocity, will be within `corridor` of the car's path when the car arrives,
    /// which is in less than `warningTime`.
    bool threatens(const Pair& velocity, double corridor, double warningTime) const;
    /// One step. The brake stays on once there was an alarm.
    void advance(const Pair& pedestrianVelocity, bool alarm);

private:
    double m_front = 0;
    double m_speed;
    Pair m_pedestrian;
    double m_deceleration;
    double m_lag;
    double m_sinceAlarm = -1;
    bool m_hit = false;
    double m_closest;
    double m_speedWhenClosest;
};

} // namespace assay::models
