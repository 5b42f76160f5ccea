#include "subject/models/models.h"
#include "subject/models/numerics.h"

namespace assay::models {
namespace {

constexpr double rate = 100;
constexpr std::size_t cars = 5;

enum class Mode { Keep, Chase, Brake };
using Modes = std::array<Mode, cars>;
/// The positions, then the velocities. The cars travel towards negative positions.
using State = std::array<double, 2 * cars>;

Modes nextModes(Modes modes, const State& state)
{
    for (std::size_t car = 1; car < cars; ++car) {
        const double gap = state[car] - state[car - 1];
        if (gap >= (modes[car] == Mode::Keep ? 15 : 20))
            modes[car] = Mode::Chase;
        else if (modes[car] == Mode::Keep && gap <= 5)
            modes[car] = Mode::Brake;
        else if (modes[car] == Mode::Chase && gap <= 10)
            modes[car] = Mode::Keep;
    }
    return modes;
}

State slopesOf(const State& state, const Modes& modes, double throttle, double brake)
{
    State slopes{state[cars]};
    slopes[cars] = -throttle - (brake * state[cars]);
    for (std::size_t car = 1; car < cars; ++car) {
        const double velocity = state[cars + car];
        // The benchmark's followers really do reverse while they keep their distance.
        slopes[car] = modes[car] == Mode::Keep ? velocity : -velocity;
        if (modes[car] != Mode::Keep)
            slopes[cars + car] = modes[car] == Mode::Chase ? 1 : -velocity;
    }
    return slopes;
}

} // namespace

Trace chasingCars(const Trace& inputs)
{
    constexpr int bisections = 30;
    const InputSignal throttle(inputs, "throttle");
    const InputSignal brake(inputs, "brake");
    Recorder recorder{"y1", "y2", "y3", "y4", "y5"};
    State state{0, 10, 20, 30, 40};
    Modes modes{};
    double time = 0;
    const auto after = [&](double length) {
        return rungeKutta(state, length, [&](double offset, const State& now) {
            return slopesOf(now, modes, throttle.joined(time + offset), brake.joined(time + offset));
        });
    };
    for (int step = 0, steps = stepsIn(inputs, rate); step <= steps;) {
        double length = (step / rate) - time;
        State next = after(length);
        // A switch that is only seen at the step's end would let the positions drift by whole units.
        const bool switches = nextModes(modes, next) != modes;
        double early = 0;
        for (int round = 0; switches && round < bisections; ++round) {
            const double middle = (early + length) / 2;
            (nextModes(modes, after(middle)) != modes ? length : early) = middle;
        }
        state = switches ? after(length) : next;
        time = switches ? std::min(time + length, step / rate) : step++ / rate;
        modes = nextModes(modes, state);
        recorder.add(time, {state[0], state[1], state[2], state[3], state[4]});
    }
    return recorder.take();
}

} // namespace assay::models
