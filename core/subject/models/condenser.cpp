#include "subject/models/models.h"
#include "subject/models/numerics.h"

#include <numeric>

namespace assay::models {
namespace {

constexpr double rate = 100;
constexpr double nominalFlow = 107.8880952381;

constexpr std::array<double, 7> pressures{50, 60, 70, 80, 90, 100, 110};
constexpr std::array<double, 7> saturationTemperatures{81.3167, 85.9258, 89.9315, 93.4854, 96.6870, 99.6059, 102.2923};
constexpr std::array<double, 7> latentHeats{2305.42, 2293.64, 2283.30, 2274.05, 2265.65, 2257.92, 2250.76};

// The recurrent controller has three units.
constexpr std::array<double, 3> inputWeights{-0.36932254958803395, 0.37111199431650393, -0.52736280584118833};
constexpr std::array<double, 3> biases{0.40129050296348601, -0.12475735064274925, -1.3584541012442735};
constexpr std::array<double, 3> outputWeights{-0.22749313555095124, 2.0804967759906643, -0.56644809886208158};
constexpr Grid<3, 6> recurrentWeights{{
    {0.44769854454577174, 1.1961840315574388, 1.1412233787458486, 0.72001623019786209, -0.37547125154051064,
     -0.61546760904874331},
    {-0.16668730359454359, -0.016432941671533533, -0.22132796342367161, -0.037206224095552992, 0.059874671921603305,
     0.080202592729115826},
    {0.24187644262601646, -0.66963285238228187, -1.0984401489322673, 0.029109804692608397, 1.3722216833345802,
     0.66166906669524039},
}};

/// Positions in the state. The controller's two layers of memory follow.
enum : std::size_t { Pressure, Temperature, Flow, Measured, Memory };
using State = std::array<double, 10>;

double heatOf(const State& state)
{
    const double saturation = Segment(pressures, state[Pressure]).of(saturationTemperatures);
    const double difference =
        (state[Temperature] - 60) / std::log((saturation - 60) / (saturation - state[Temperature]));
    return difference / ((0.0872924756541668 / std::pow(state[Flow], 0.8)) + 0.00073786772008033);
}

State slopesOf(const State& state, double steam, double setPoint)
{
    State slopes{};
    const double error =
        (2 * (state[Measured] - setPoint + 3.7742393716738434) / (5.7997431225043385 + 3.7742393716738434)) - 1;
    double output = -0.33227866684137108;
    for (std::size_t unit = 0; unit < 3; ++unit) {
        const double activity =
            std::tanh(std::inner_product(state.begin() + Memory, state.end(), recurrentWeights[unit].begin(),
                                         (inputWeights[unit] * error) + biases[unit]));
        output += outputWeights[unit] * activity;
        slopes[Memory + unit] = activity - (10 * state[Memory + unit]);
        slopes[Memory + 3 + unit] = state[Memory + unit] - (10 * state[Memory + 3 + unit]);
    }
    const double command = ((output + 1) / 2 * (66.879264965962932 + 30.855068745036114)) - 30.855068745036114;
    const Segment steamTable(pressures, state[Pressure]);
    const double heat = heatOf(state);
    slopes[Pressure] =
        0.461526 / 3 * steamTable.of(saturationTemperatures) * (steam - (heat / steamTable.of(latentHeats)));
    slopes[Temperature] = ((heat / 4.2) + (state[Flow] * (60 - state[Temperature]))) / 500;
    slopes[Flow] = std::clamp(nominalFlow + command, 0.0, 200.0) - state[Flow];
    slopes[Measured] = 2 * (state[Pressure] - state[Measured]);
    return slopes;
}

} // namespace

Trace condenser(const Trace& inputs)
{
    const InputSignal steam(inputs, "Fs");
    Recorder recorder{"T", "Fcw", "Q", "pressure"};
    State state{90, 80, nominalFlow, 90};
    for (int step = 0, steps = stepsIn(inputs, rate); step <= steps; ++step) {
        const double time = step / rate;
        recorder.add(time, {state[Temperature], state[Flow], heatOf(state), state[Measured]});
        state = rungeKutta(state, 1 / rate, [&](double offset, const State& now) {
            return slopesOf(now, steam.joined(time + offset), time < 2 ? 90 : 87);
        });
    }
    return recorder.take();
}

} // namespace assay::models
