#include "subject/models/encounter.h"

#include <algorithm>

namespace assay::models {
namespace {

constexpr double bodyRadius = 0.3;
/// Seconds for the brake's pressure to build up.
constexpr double buildUp = 0.2;

} // namespace

Encounter::Encounter(double speed, Pair pedestrian, double deceleration, double lag)
    : m_speed(speed), m_pedestrian(pedestrian), m_deceleration(deceleration), m_lag(lag), m_closest(distance()),
      m_speedWhenClosest(speed)
{
}

double Encounter::distance() const
{
    const double ahead = m_pedestrian.along - m_front;
    const double gap = std::hypot(ahead, std::max(std::abs(m_pedestrian.left) - halfWidth, 0.0));
    if (m_hit)
        return 0;
    return ahead >= 0 ? std::max(gap - bodyRadius, 0.0) : gap;
}

bool Encounter::threatens(const Pair& velocity, double corridor, double warningTime) const
{
    const double closing = m_speed - velocity.along;
    const double arrival = (m_pedestrian.along - m_front) / closing;
    return closing > 0 && arrival >= 0 && arrival < warningTime
           && std::abs(m_pedestrian.left + (velocity.left * arrival)) < corridor;
}

void Encounter::advance(const Pair& pedestrianVelocity, bool alarm)
{
    if (braking() || alarm || m_hit)
        m_sinceAlarm = braking() ? m_sinceAlarm + (1 / rate) : 0;
    m_speed = std::max(m_speed - (m_deceleration * std::clamp((m_sinceAlarm - m_lag) / buildUp, 0.0, 1.0) / rate), 0.0);
    m_front += m_speed / rate;
    const Pair next{.along = m_pedestrian.along + (pedestrianVelocity.along / rate),
                    .left = m_pedestrian.left + (pedestrianVelocity.left / rate)};
    // Nobody walks into the side of a car.
    const bool blocked =
        next.along < m_front && next.along > m_front - carLength && std::abs(next.left) < halfWidth + bodyRadius;
    if (m_hit)
        m_pedestrian.along = m_front + bodyRadius;
    else if (!blocked)
        m_pedestrian = next;
    if (const double gap = distance(); gap < m_closest) {
        m_closest = gap;
        m_speedWhenClosest = m_speed;
    }
    m_hit = m_closest == 0;
}

} // namespace assay::models
