#include "subject/tracepackets.h"

#include "base/diagnostic.h"
#include "base/limits.h"
#include "base/text.h"

#include <cmath>

namespace assay {
namespace {

using nlohmann::json;

double numberIn(const json& value)
{
    if (value.is_boolean())
        return value.get<bool>() ? 1 : 0;
    if (value.is_string())
        return toNumber(value.get<std::string>()).value_or(NAN);
    return value.is_number() ? value.get<double>() : NAN;
}

std::vector<double> seriesIn(const json& values, std::size_t count)
{
    std::vector<double> series(values.is_array() ? values.size() : count, numberIn(values));
    if (values.is_array())
        std::ranges::transform(values, series.begin(), numberIn);
    return series;
}

void addSignals(const json& object, Trace& trace)
{
    if (static_cast<double>(object.size()) * static_cast<double>(trace.time.size()) > limits::workerReplyBytes / 8.0)
        fail({}, "the worker's reply is larger than the limit of %1 bytes", limits::workerReplyBytes);
    for (const auto& [name, values] : object.items())
        trace.columns.push_back({.name = name, .values = seriesIn(values, trace.time.size())});
}

} // namespace

Packet requestFor(const Trace& inputs, const Space& space)
{
    Packet request{.fields = {{"time", inputs.time}, {"parameters", json::object()}, {"signals", json::object()}}};
    for (const auto& [name, values] : inputs.columns) {
        const Input& input = *space.find(name);
        if (input.kind == Input::Kind::Signal)
            request.fields["signals"][name] = values;
        else if (input.kind == Input::Kind::Category)
            request.fields["parameters"][name] = input.valueText(values.front());
        else
            request.fields["parameters"][name] =
                input.isDiscrete() ? json(std::llround(values.front())) : json(values.front());
    }
    return request;
}

Packet plainRequestFor(const Trace& inputs)
{
    Packet request{.fields = {{"time", inputs.time}, {"parameters", json::object()}}};
    for (const auto& [name, values] : inputs.columns)
        request.fields["signals"][name] = values;
    return request;
}

Trace inputsIn(const Packet& request)
{
    Trace inputs{.time = request.fields.at("time")};
    addSignals(request.fields.at("parameters"), inputs);
    addSignals(request.fields.at("signals"), inputs);
    return inputs;
}

Packet replyWith(const Trace& outputs)
{
    Packet reply{.fields = {{"time", outputs.time}}};
    for (const auto& [name, values] : outputs.columns)
        reply.fields["outputs"][name] = values;
    return reply;
}

Trace outputsIn(const Packet& reply, const std::vector<double>& requestTimes)
{
    if (!reply.fields.contains("outputs") || !reply.fields["outputs"].is_object())
        fail({}, "the simulator's reply needs 'outputs': an object with a list of numbers for each output");
    Trace outputs{.time = reply.fields.contains("time") ? seriesIn(reply.fields["time"], 1) : requestTimes};
    addSignals(reply.fields["outputs"], outputs);
    return outputs;
}

} // namespace assay
