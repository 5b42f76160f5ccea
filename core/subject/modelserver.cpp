#include "subject/modelserver.h"

#include "data/files.h"
#include "neural/library.h"
#include "runtime/insightpacket.h"
#include "subject/text/textmodel.h"

#include <utility>

namespace assay {
namespace {

using nlohmann::json;

template <typename Choice> json jsonOf(std::optional<Choice> choice)
{
    return choice ? json(*choice) : json();
}

template <typename Choice> std::optional<Choice> choiceIn(const json& value)
{
    return value.is_null() ? std::nullopt : std::optional(value.get<Choice>());
}

class TorchScriptNetwork : public Network {
public:
    TorchScriptNetwork(const std::filesystem::path& file, const std::string& device)
        : m_model(neural::library().loadTorchScript(file, device))
    {
    }

    std::vector<std::int64_t> inputShape() const override { return {}; }
    std::vector<float> run(const Feed& feed) const override { return m_model(feed).values; }
    Insight inspect(const Feed& feed, bool withWeights) const override
    {
        return neural::library().watchRecurrence([&] { return m_model(feed); }, withWeights);
    }

private:
    std::function<FloatArray(const Feed&)> m_model;
};

Packet answerOf(const Network& network, const Packet& request)
{
    if (!request.fields.contains("rows"))
        return {.fields = {{"input_shape", network.inputShape()}, {"output_count", network.outputCount()}}};
    const Feed feed{.array = request.array, .rows = request.fields.at("rows"), .steps = request.fields.at("steps")};
    return request.fields.contains("weights") ? packetOf(network.inspect(feed, request.fields.at("weights")))
                                              : Packet{.array = FloatArray::listOf(network.run(feed))};
}

} // namespace

WorkerSettings workersOf(const SubjectSettings& settings, const std::string& device)
{
    WorkerSettings workers = settings.workers();
    if (settings.command.empty()) {
        const auto& [pooling, ofCell, ofHead] = settings.reading;
        workers.command = {
            programFolder() / "assay-model", absolute(settings.model), device,
            json::array({jsonOf(pooling), jsonOf(ofCell), jsonOf(ofHead), settings.medium == Medium::Texts}).dump()};
    }
    return workers;
}

int serveModel(const std::filesystem::path& file, const std::string& device, const std::string& choicesText)
{
    const json choices = json::parse(choicesText);
    const SubjectSettings settings{.model = file,
                                   .reading = {choiceIn<Pooling>(choices.at(0)), choiceIn<Activation>(choices.at(1)),
                                               choiceIn<Activation>(choices.at(2))}};
    if (choices.at(3)) {
        ClassifyTokens classify;
        return servePackets([&] { classify = openTokenClassifier(file, device); },
                            [&](const Packet& request) {
                                return packetOf(
                                    classify(request.fields.at("tokens").get<std::vector<std::vector<int>>>()));
                            });
    }
    std::unique_ptr<Network> network;
    return servePackets(
        [&] {
            network = runsUserCode(settings) ? std::make_unique<TorchScriptNetwork>(file, device)
                                             : openNetwork(settings, device);
        },
        [&](const Packet& request) { return answerOf(*network, request); });
}

} // namespace assay
