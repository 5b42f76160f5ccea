#include "subject/models/models.h"
#include "subject/models/numerics.h"

#include <numbers>

namespace assay::models {
namespace {

constexpr double rate = 100;
constexpr double finalDrive = 3.23;
constexpr std::array gearRatios{2.393, 1.450, 1.000, 0.677};

constexpr std::array<double, 10> torqueThrottles{0, 20, 30, 40, 50, 60, 70, 80, 90, 100};
constexpr std::array<double, 11> torqueSpeeds{800, 1200, 1600, 2000, 2400, 2800, 3200, 3600, 4000, 4400, 4800};
constexpr Grid<10, 11> engineTorque{{
    {-40, -44, -49, -53, -57, -61, -65, -70, -74, -78, -82},
    {215, 117, 85, 66, 44, 29, 10, -2, -13, -22, -32},
    {245, 208, 178, 148, 122, 104, 85, 66, 48, 33, 18},
    {264, 260, 241, 219, 193, 167, 152, 133, 119, 96, 85},
    {264, 279, 282, 275, 260, 238, 223, 208, 189, 171, 152},
    {267, 290, 293, 297, 290, 275, 260, 256, 234, 212, 193},
    {267, 297, 305, 305, 305, 301, 293, 282, 267, 249, 226},
    {267, 301, 308, 312, 319, 323, 319, 316, 297, 279, 253},
    {267, 301, 312, 319, 327, 327, 327, 327, 312, 293, 267},
    {267, 301, 312, 319, 327, 334, 334, 334, 319, 305, 275},
}};

constexpr std::array<double, 21> speedRatios{0,    0.1,  0.2,  0.3,  0.4,  0.5,  0.6,  0.7, 0.8,  0.81, 0.82,
                                             0.83, 0.84, 0.85, 0.86, 0.87, 0.88, 0.89, 0.9, 0.92, 0.94};
constexpr std::array<double, 21> capacityFactors{
    137.465208993806, 137.065019156852, 135.864449645989, 135.664354727512, 137.565256453045, 140.366585311725,
    145.268910814415, 152.872517716547, 162.977311099644, 164.277928069745, 166.178829795278, 167.979684061573,
    170.080680705583, 172.781962105024, 175.383196045227, 179.585189333248, 183.587087702791, 189.890077634821,
    197.69377945543,  215.902417036852, 244.515990379085};
constexpr std::array<double, 21> torqueRatios{2.232, 2.075, 1.975, 1.846, 1.72,  1.564, 1.409,
                                              1.254, 1.096, 1.08,  1.061, 1.043, 1.028, 1.012,
                                              1.002, 1.002, 1.001, 0.998, 0.999, 1.001, 1.002};

// The speeds at which each gear shifts, by throttle.
constexpr std::array<double, 6> upThrottles{0, 25, 35, 50, 90, 100};
constexpr Grid<4, 6> upSpeeds{{
    {10, 10, 15, 23, 40, 40},
    {30, 30, 30, 41, 70, 70},
    {50, 50, 50, 60, 100, 100},
    {1000000, 1000000, 1000000, 1000000, 1000000, 1000000},
}};
constexpr std::array<double, 6> downThrottles{0, 5, 40, 50, 90, 100};
constexpr Grid<4, 6> downSpeeds{{
    {0, 0, 0, 0, 0, 0},
    {5, 5, 5, 5, 30, 30},
    {20, 20, 25, 30, 50, 50},
    {35, 35, 40, 50, 80, 80},
}};

/// The engine's and the wheels' speed, in rpm.
using State = std::array<double, 2>;

double milesPerHour(double wheelSpeed)
{
    return wheelSpeed * 2 * std::numbers::pi * 60 / 5280;
}

double limited(double engineSpeed)
{
    return std::clamp(engineSpeed, 600.0, 6000.0);
}

State slopesOf(const State& state, int gear, const Segment& throttle, double brake)
{
    const double engine = limited(state[0]);
    const double speed = milesPerHour(state[1]);
    const double ratio = gearRatios[gear] * finalDrive;
    const Segment slip(speedRatios, ratio * state[1] / engine);
    const double impeller = std::pow(engine / slip.of(capacityFactors), 2);
    const double load = sign(speed) * (40 + (0.02 * speed * speed) + brake);
    return {(throttle.of(engineTorque, Segment(torqueSpeeds, engine)) - impeller) / 0.021991488283555904,
            ((ratio * slip.of(torqueRatios) * impeller) - load) / 12.094147857312473};
}

/// It shifts once the speed has been past a threshold on three ticks in a row.
class Gearbox {
public:
    /// From 0.
    int gear() const { return m_gear; }

    void tick(double speed, double throttle)
    {
        const double up = Segment(upThrottles, throttle).of(upSpeeds[m_gear]);
        const double down = Segment(downThrottles, throttle).of(downSpeeds[m_gear]);
        if (m_direction == 0) {
            m_direction = speed > up ? 1 : -static_cast<int>(speed < down);
            m_ticks = 0;
        } else if (m_direction > 0 ? speed < up : speed > down) {
            m_direction = 0;
        } else if (++m_ticks >= 2) {
            m_gear = std::clamp(m_gear + m_direction, 0, 3);
            m_direction = 0;
        }
    }

private:
    int m_gear = 0;
    int m_direction = 0;
    int m_ticks = 0;
};

} // namespace

Trace transmission(const Trace& inputs)
{
    const InputSignal throttle(inputs, "throttle");
    const InputSignal brake(inputs, "brake");
    Recorder recorder{"speed", "rpm", "gear"};
    State state{1000, 0};
    Gearbox gearbox;
    for (int step = 0, steps = stepsIn(inputs, rate); step <= steps; ++step) {
        const double time = step / rate;
        if (step > 0 && step % 4 == 0)
            gearbox.tick(milesPerHour(state[1]), throttle.held(time));
        recorder.add(time, {milesPerHour(state[1]), state[0], gearbox.gear() + 1.0});
        const Segment opening(torqueThrottles, throttle.held(time));
        state = rungeKutta(state, 1 / rate, [&](double /*offset*/, const State& now) {
            return slopesOf(now, gearbox.gear(), opening, brake.held(time));
        });
        state[0] = limited(state[0]);
    }
    return recorder.take();
}

} // namespace assay::models
