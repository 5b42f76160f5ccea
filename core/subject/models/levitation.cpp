#include "subject/models/models.h"
#include "subject/models/numerics.h"

#include <numeric>

namespace assay::models {
namespace {

constexpr double rate = 100;

// The two halves of the NARMA-L2 controller. A row is a unit: four weights, its bias and its output weight.
constexpr Grid<9, 6> drift{{
    {2.856916053916624, 3.8551379736179316, 2.4478436741338867, 0.8688998671315019, -2.0540485030510767,
     5.755548244449744e-05},
    {0.8601974862411855, -0.7609974876165386, 0.1297838328359965, -0.03268194968370265, -0.28204565482768396,
     2.194101728771453},
    {-0.6126895156745158, -1.354653876780509, -1.0357145918607806, -2.245021356521297, -1.4224984046874725,
     -0.00044492281828180147},
    {-0.613636393905946, 3.630279791812776, -2.9742392265006137, 3.7505205510025696, 0.011980000365264734,
     -0.0003923797112020545},
    {8.215942541955298, -0.34781842703357196, -0.6399097822234708, 3.2203753164455033, -3.283305517615781,
     1.8234323877817899e-06},
    {-0.5558555855523505, 1.7347260034225613, -0.4878206739919111, 0.1551929255086199, 1.1020848049883287,
     0.042708432151687514},
    {0.14490936608588076, 0.09134499688722511, -1.999917792190961, -1.7398058021589538, 2.2616940700361274,
     0.0002533004910055188},
    {-0.011364174849476511, 0.17210174153872684, -0.06300334133173585, 0.0163566809393993, -0.14165422591960777,
     4.7927194580095165},
    {1.9115353490253353, -1.69282907428, 0.2613911596451783, -0.0835215908808596, 1.088976924112505,
     0.41991364122019326},
}};
constexpr Grid<9, 6> gain{{
    {2.094012153469472, 4.139161749460294, 0.46017743638858905, 1.4212453617040688, -0.9982247397611276,
     1.179622915707438},
    {-0.8698291152927357, -0.9121639326327016, -1.7725276755524564, -1.8256681774546808, -1.125845792332043,
     1.4349048600431937},
    {-1.5212626080129232, -1.963839346858477, -0.1308320616684438, 0.6951444310146138, 1.0030562696131118,
     -0.8972572979998953},
    {1.106710074706867, 1.10772222997122, -1.6499992245985942, -0.10283142888325142, 3.602065551304344,
     -2.338627041684287},
    {1.7627456897433946, 0.12387727106338466, -0.7434587257456073, 1.3295242695796243, -0.02518596436748236,
     -0.09669294243932744},
    {1.3902623706994512, 1.2486843128494045, 0.6010035722034883, 1.8703374952532537, 1.276393628529973,
     -0.6343859921507877},
    {-1.265262029400432, -0.8100397151897083, 0.35904126229892613, -2.3590512744589045, -2.274010065287341,
     -2.737919464469502},
    {-1.7962091138833456, 0.3300424895644986, 1.1996735804361836, -0.7584644175666946, -3.0720977283302817,
     3.0145214892072625},
    {1.6085665816521635, -0.6596001199307706, 2.0409314507416925, 1.3008341987199021, 1.7835104510380932,
     2.1741978843496215},
}};

constexpr double lowestPosition = 0.00127134724712792;
constexpr double lowestCurrent = -0.9768288793296628;
constexpr double highest = 3.9954019738068034;

double normalised(double value, double lowest)
{
    return (2 * (value - lowest) / (highest - lowest)) - 1;
}

/// The last two positions and the last two currents, normalised.
using Memory = std::array<double, 4>;

double outputOf(const Grid<9, 6>& units, const Memory& memory)
{
    double sum = 0;
    for (const auto& unit : units)
        sum += unit[5] * std::tanh(std::inner_product(memory.begin(), memory.end(), unit.begin(), unit[4]));
    return sum;
}

double currentFor(double reference, const Memory& memory)
{
    constexpr double gainScale = 0.0004116938262844689 * 0.5996797859290577 * -0.8613021600806045;
    const double wanted =
        (normalised(reference, lowestPosition) - (0.9921675075327889 * (0.9079050764793414 + outputOf(drift, memory))))
        / (gainScale * (0.8636776698074995 + outputOf(gain, memory)));
    return std::clamp(((wanted + 1) * (highest - lowestCurrent) / 2) + lowestCurrent, -1.0, 4.0);
}

} // namespace

Trace levitation(const Trace& inputs)
{
    using State = std::array<double, 2>;
    const InputSignal reference(inputs, "ref");
    Recorder recorder{"error", "pos"};
    State state{0.5, 0};
    Memory memory{};
    for (int step = 0, steps = stepsIn(inputs, rate); step <= steps; ++step) {
        const double wanted = reference.held(step / rate);
        recorder.add(step / rate, {std::abs(state[0] - wanted) - (0.005 + (0.03 * std::abs(wanted))), state[0]});
        memory[0] = normalised(state[0], lowestPosition);
        const double current = currentFor(wanted, memory);
        memory = {0, memory[0], normalised(current, lowestCurrent), memory[2]};
        state = rungeKutta<dormandPrince>(state, 1 / rate, [current](double /*offset*/, const State& now) {
            return State{now[1], (5 * current * std::abs(current) / now[0]) - 9.8 - (4 * now[1])};
        });
    }
    return recorder.take();
}

} // namespace assay::models
