#include "runtime/insightpacket.h"

#include <algorithm>

namespace assay {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FloatArray, shape)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Dense, weights, bias)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Pass, reverse, fromInput, fromState, firstHidden, firstMemory)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RecurrentLayer, cell, passes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RecurrentCall, layers, input, output)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Insight, outputs, calls, head, states)

namespace {

std::vector<FloatArray*> arraysOf(Insight& insight)
{
    std::vector arrays{&insight.outputs, &insight.states};
    const auto addDense = [&arrays](Dense& dense) { arrays.append_range(std::array{&dense.weights, &dense.bias}); };
    std::ranges::for_each(insight.head, addDense);
    for (RecurrentCall& call : insight.calls) {
        arrays.append_range(std::array{&call.input, &call.output});
        for (RecurrentLayer& layer : call.layers) {
            for (Pass& pass : layer.passes) {
                addDense(pass.fromInput);
                addDense(pass.fromState);
                arrays.append_range(std::array{&pass.firstHidden, &pass.firstMemory});
            }
        }
    }
    return arrays;
}

} // namespace

Packet packetOf(Insight insight)
{
    Packet packet{.fields = {{"insight", insight}}};
    for (const FloatArray* array : arraysOf(insight)) {
        packet.fields["sizes"].push_back(array->values.size());
        packet.array.values.append_range(array->values);
    }
    return packet;
}

Insight insightIn(const Packet& packet)
{
    auto insight = packet.fields.at("insight").get<Insight>();
    std::span rest = packet.array.values;
    for (std::size_t at = 0; FloatArray* array : arraysOf(insight)) {
        const auto size = std::min(packet.fields.at("sizes").at(at++).get<std::size_t>(), rest.size());
        array->values.assign_range(rest.first(size));
        rest = rest.subspan(size);
    }
    return insight;
}

} // namespace assay
