#include "subject/models/models.h"
#include "subject/models/numerics.h"

#include <numbers>
#include <ranges>

namespace assay::models {
namespace {

using std::numbers::pi;

constexpr double rate = 10;
constexpr double radius = 63;
constexpr double gearRatio = 97;
constexpr double restingDeflection = 0.36293911158609765;

// Polynomials: a row for each power of the tip-speed ratio, and a column for each power of the pitch.
constexpr Grid<4, 4> powerCoefficient{{
    {-0.4041290121205411, 1.5993902966545794, -3.5143634574080127, 3.8980878532908694},
    {0.1759324638315075, 0.07111475259087992, -0.37274053566724713, 0},
    {-0.0024581758590669998, -0.0747804872950038, 0, 0},
    {-0.00046455068127113243, 0, 0, 0},
}};
constexpr Grid<4, 4> thrustCoefficient{{
    {-0.9801727886189401, 6.0006362782482725, -10.967542962838312, 6.914278352507001},
    {0.5532069185197466, -1.5257616485559538, 1.1647582568481691, 0},
    {-0.04721972481038247, -0.005151180495984676, 0, 0},
    {0.0016822335897626315, 0, 0, 0},
}};

/// Positions in the state. Angles are in radians, and speeds in radians a second.
enum : std::size_t { Rotor, Deflection, Sway, Pitch, PitchRate, Generator, FilteredPitch, Integral };
using State = std::array<double, 8>;

double valueOf(const Grid<4, 4>& polynomial, double tipRatio, double pitch)
{
    double sum = 0;
    for (const auto& row : polynomial | std::views::reverse)
        sum = (sum * tipRatio) + row[0] + (pitch * (row[1] + (pitch * (row[2] + (pitch * row[3])))));
    return sum;
}

/// The torque that the controller wants, and its region.
std::pair<double, double> torqueDemand(double generator, double pitchDemand)
{
    if (generator >= 121.6805 || pitchDemand >= 0.01745329)
        return {5296610 / generator, 3};
    if (generator <= 70.16224)
        return {0, 1};
    if (generator < 91.21091)
        return {921.8301525322547 * (generator - 70.16224), 1.5};
    if (generator < 119.01377208976356)
        return {2.332287 * generator * generator, 2};
    return {3935.0360015553915 * (generator - 110.61863636363636), 2.5};
}

struct Commands {
    double pitch;
    double uncappedTorque;
    double region;
    double integralSlope;

    double torque() const { return std::min(uncappedTorque, 47402.91); }
};

/// The rate limiters start from `last`, which was `elapsed` seconds ago. The gain is scheduled on an earlier pitch.
Commands commandsOf(const State& state, double earlierPitch, const Commands& last, double elapsed)
{
    const auto limited = [elapsed](double value, double from, double limit) {
        return std::clamp(value, from - (limit * elapsed), from + (limit * elapsed));
    };
    const double proportional = 0.01882681 * (state[Generator] - (gearRatio * 12.1 * pi / 30));
    const double wanted = (proportional + state[Integral]) / (1 + (earlierPitch / 0.1099965));
    const double possible = std::clamp(wanted, 0.0, pi / 2);
    const double pitch = limited(possible, last.pitch, 8 * pi / 180);
    const auto [torque, region] = torqueDemand(state[Generator], pitch);
    return {.pitch = pitch,
            .uncappedTorque = limited(torque, last.uncappedTorque, 15000),
            .region = region,
            .integralSlope = (proportional - (wanted - possible)) / 2.333333002835424};
}

State slopesOf(const State& state, const Commands& commands, double wind)
{
    const double relative = wind - state[Sway];
    const double tipRatio = radius * state[Rotor] / relative;
    const double force = 0.5 * 1.225 * pi * radius * radius * relative * relative;
    return {((force * radius * valueOf(powerCoefficient, tipRatio, state[Pitch]) / tipRatio)
             - (gearRatio * commands.torque()))
                / 35444067.0567665,
            state[Sway],
            ((force * valueOf(thrustCoefficient, tipRatio, state[Pitch]))
             - (1942359.4568666883 * (state[Deflection] - restingDeflection)) - (19324.630169508193 * state[Sway]))
                / 480654.25,
            state[PitchRate],
            (4 * pi * pi * (commands.pitch - state[Pitch])) - (2.8 * pi * state[PitchRate]),
            pi / 2 * ((gearRatio * state[Rotor]) - state[Generator]),
            pi / 2 * (state[Pitch] - state[FilteredPitch]),
            commands.integralSlope};
}

} // namespace

Trace windTurbine(const Trace& inputs)
{
    constexpr double rotorAtStart = 1.2173827512881439;
    const InputSignal wind(inputs, "wind");
    Recorder recorder{"pitch_demand_deg", "region", "torque", "gen_rpm", "rotor_rpm", "pitch_deg"};
    State state{rotorAtStart, restingDeflection, 0, 0, 0, gearRatio * rotorAtStart};
    Commands commands{};
    double earlierPitch = 0;
    for (int step = 0, steps = stepsIn(inputs, rate); step <= steps; ++step) {
        const double time = step / rate;
        commands = commandsOf(state, earlierPitch, commands, step == 0 ? INFINITY : 1 / rate);
        recorder.add(time, {commands.pitch * 180 / pi, commands.region, commands.torque(), state[Generator] * 30 / pi,
                            state[Rotor] * 30 / pi, state[FilteredPitch] * 180 / pi});
        const double pitch = state[Pitch];
        state = rungeKutta(state, 1 / rate, [&](double offset, const State& now) {
            return slopesOf(now, commandsOf(now, earlierPitch, commands, offset), wind.joined(time + offset));
        });
        earlierPitch = pitch;
    }
    return recorder.take();
}

} // namespace assay::models
