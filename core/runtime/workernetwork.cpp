#include "runtime/insightpacket.h"
#include "runtime/network.h"
#include "runtime/worker.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace assay {
namespace {

class ServedNetwork : public Network {
public:
    explicit ServedNetwork(WorkerSettings settings) : m_workers(std::move(settings)), m_facts(m_workers.call({}).fields)
    {
    }

    std::vector<std::int64_t> inputShape() const override { return m_facts.at("input_shape"); }
    std::size_t outputCount() const override { return m_facts.at("output_count"); }
    std::vector<float> run(const Feed& feed) const override
    {
        return call(feed, nlohmann::json::object()).array.values;
    }
    Insight inspect(const Feed& feed, bool withWeights) const override
    {
        return insightIn(call(feed, {{"weights", withWeights}}));
    }

private:
    Packet call(const Feed& feed, nlohmann::json fields) const
    {
        fields.update({{"rows", feed.rows}, {"steps", feed.steps}});
        return m_workers.call({.fields = std::move(fields), .array = feed.array});
    }

    mutable WorkerPool m_workers;
    nlohmann::json m_facts;
};

/// Either nested lists under "states", or the end of the values in the shape "state_shape".
FloatArray takeStates(Packet& reply)
{
    std::vector<float>& values = reply.array.values;
    FloatArray states;
    try {
        if (reply.fields.contains("state_shape")) {
            reply.fields["state_shape"].get_to(states.shape);
            const auto count = static_cast<std::size_t>(std::clamp<double>(
                std::ranges::fold_left(states.shape, 1.0, std::multiplies()), 0, static_cast<double>(values.size())));
            states.values.assign_range(std::span(values).last(count));
            values.resize(values.size() - count);
        } else if (reply.fields.contains("states")) {
            const auto nested = reply.fields["states"].get<std::vector<std::vector<std::vector<float>>>>();
            states = {.shape = {std::ssize(nested), std::ssize(nested.at(0)), std::ssize(nested.at(0).at(0))}};
            for (const auto& steps : nested)
                for (const std::vector<float>& step : steps)
                    states.values.append_range(step);
        } else {
            return {};
        }
    } catch (const std::exception&) {
        states = {};
    }
    if (states.shape.size() != 3 || std::ranges::min(states.shape) < 1
        || std::ranges::fold_left(states.shape, 1.0, std::multiplies()) != static_cast<double>(states.values.size())
        || !std::ranges::all_of(states.values, [](float value) { return std::isfinite(value); }))
        fail({}, "the program's states must be finite numbers, in the shape inputs x steps x width");
    return states;
}

class ProgramNetwork : public Network {
public:
    explicit ProgramNetwork(WorkerSettings settings) : m_workers(std::move(settings)) {}

    std::vector<std::int64_t> inputShape() const override { return {}; }
    std::vector<float> run(const Feed& feed) const override
    {
        return m_workers.call({.array = feed.array}).array.values;
    }
    Insight inspect(const Feed& feed, bool /*withWeights*/) const override
    {
        Packet reply = m_workers.call({.fields = {{"states", true}}, .array = feed.array});
        FloatArray states = takeStates(reply);
        return {.outputs = std::move(reply.array), .states = std::move(states)};
    }

private:
    mutable WorkerPool m_workers;
};

} // namespace

std::unique_ptr<Network> openServedNetwork(WorkerSettings workers)
{
    return std::make_unique<ServedNetwork>(std::move(workers));
}

ClassifyTokens openServedClassifier(WorkerSettings workers)
{
    return [pool = std::make_shared<WorkerPool>(std::move(workers))](std::span<const std::vector<int>> tokens) {
        return insightIn(pool->call({.fields = {{"tokens", std::vector(std::from_range, tokens)}}}));
    };
}

std::unique_ptr<Network> openProgram(WorkerSettings workers)
{
    return std::make_unique<ProgramNetwork>(std::move(workers));
}

std::function<Insight(std::span<const std::string>, bool)> openTextProgram(WorkerSettings workers)
{
    return [pool = std::make_shared<WorkerPool>(std::move(workers))](std::span<const std::string> texts,
                                                                     bool withStates) {
        Packet reply = pool->call({.fields = {{"texts", std::vector(std::from_range, texts)}, {"states", withStates}}});
        FloatArray states = takeStates(reply);
        return Insight{.outputs = std::move(reply.array), .states = std::move(states)};
    };
}

} // namespace assay
