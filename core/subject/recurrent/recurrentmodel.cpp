#include "subject/recurrent/recurrentmodel.h"

#include "base/random.h"
#include "runtime/onnxtaps.h"
#include "subject/recurrent/nativemodel.h"
#include "subject/recurrent/tappedmodel.h"
#include "subject/text/textmodel.h"

#include <cmath>
#include <ranges>

namespace assay {
namespace {

/// All states and then all scores, by input.
std::vector<float> responseOf(const Unroller& model, std::span<const Series> probes)
{
    Unrolled result;
    model.unroll(probes, result);
    std::vector<float> values;
    for (std::size_t input = 0; input < probes.size(); ++input) {
        values.append_range(result.states.of(result.rows[input]));
        values.append_range(result.scoresOf(input));
    }
    return values;
}

bool agree(std::span<const float> first, std::span<const float> second)
{
    return differenceBetween(first, second) < 5e-4;
}

/// These would show a mask on blank steps, or a clamp on the input.
std::vector<Series> withOddOnes(std::vector<Series> probes)
{
    Series gapped = probes.front();
    Series loud = probes.front();
    std::fill_n(gapped.values.rbegin(), gapped.steps() / 4 * gapped.width, 0);
    const auto [lowest, highest] = std::ranges::minmax(loud.values);
    Random random(0, "import check");
    for (float& value : loud.values)
        value += random.uniform() < 0.05 ? static_cast<float>(2 * random.normal() * (highest - lowest)) : 0;
    probes.append_range(std::array{gapped, loud});
    return probes;
}

/// The model as one stack of cells and a head, if that is all it is.
std::unique_ptr<Unroller> nativeTwin(const TappedModel& tapped, const Insight& insight,
                                     const std::vector<Series>& probes)
{
    std::vector<RecurrentLayer> layers;
    for (const RecurrentCall& call : insight.calls)
        layers.append_range(call.layers);
    if (layers.empty())
        return nullptr;
    try {
        const CellStack stack(layers);
        const std::vector<float> expected = responseOf(tapped, probes);
        for (const WeightReading& reading : Head::readings(stack, insight.head)) {
            for (const Head::Ending ending : {Head::Ending::None, Head::Ending::Softmax, Head::Ending::LogSoftmax}) {
                auto twin = std::make_unique<NativeModel>(stack, Head(stack, insight.head, reading, ending),
                                                          Message("%1", stack.text()));
                if (agree(expected, responseOf(*twin, probes)))
                    return twin;
            }
        }
    } catch (const Error&) {
        return nullptr; // The layers do not read the input or each other directly.
    }
    return nullptr;
}

std::unique_ptr<Unroller> importModel(const SubjectSettings& settings, const Framer& framer,
                                      const std::vector<Series>& probes)
{
    FedNetwork network(openNetwork(settings, "cpu"), settings, framer);
    const Insight insight = network.inspect(std::span(probes).first(1), true);
    if (insight.calls.empty() && insight.states.values.empty())
        fail({settings.model}, settings.command.empty()
                                   ? "the model has no recurrent layer (RNN, GRU or LSTM), so it has no states"
                                   : "the program returned no 'states' when it was asked for them");
    auto tapped = std::make_unique<TappedModel>(std::move(network), insight, Location{settings.model});
    std::vector<float> singly;
    for (const Series& probe : probes)
        singly.append_range(responseOf(*tapped, {&probe, 1}));
    if (!agree(singly, responseOf(*tapped, probes)))
        tapped->runSingly();
    std::unique_ptr<Unroller> twin = nativeTwin(*tapped, insight, withOddOnes(probes));
    return twin ? std::move(twin) : std::move(tapped);
}

} // namespace

RecurrentModel::RecurrentModel(const SubjectSettings& settings, std::span<const Stimulus> probes)
    : m_framer(settings, shapeOf(probes.front())), m_classes(settings.outputs.classes.size())
{
    if (m_classes == 0)
        fail({settings.model}, "a state machine needs a model that gives classes");
    if (settings.medium == Medium::Texts) {
        m_textModel = std::make_shared<const TextModel>(settings, "cpu");
        m_textModel->unroll(probes.first(1),
                            [this](const Series& states, std::span<const float>) { m_width = states.width; });
        return;
    }
    const std::vector frames(std::from_range, probes | std::views::transform(std::cref(m_framer)));
    m_unroller = isBareWeights(settings.model) ? openBareWeights(settings.model, settings.reading)
                                               : importModel(settings, m_framer, frames);
    Unrolled result;
    m_unroller->unroll(std::span(frames).first(1), result);
    if (result.scores.size() != m_classes)
        fail({settings.model}, "the model gives %1 numbers an input, and assay.toml names %2 classes or outputs",
             result.scores.size(), m_classes);
    m_width = result.states.width();
}

Message RecurrentModel::description() const
{
    return m_textModel ? Message("a state of %1 values after each layer", m_width) : m_unroller->description();
}

void RecurrentModel::unrollTexts(std::size_t count, const std::function<Stimulus(std::size_t)>& input,
                                 const Visitor& visit) const
{
    constexpr std::size_t batch = 240;
    for (std::size_t next = 0; next < count;) {
        const std::vector texts(std::from_range,
                                std::views::iota(next, std::min(next + batch, count)) | std::views::transform(input));
        m_textModel->unroll(texts, [&](const Series& states, std::span<const float> scores) {
            if (std::cmp_not_equal(states.width, m_width))
                fail({}, "the program must return states of the same width for every input");
            visit(next++, rowsOf(states.values, m_width), scores);
        });
    }
}

void RecurrentModel::unroll(std::size_t count, const std::function<Stimulus(std::size_t)>& input,
                            const Visitor& visit) const
{
    if (m_textModel) {
        unrollTexts(count, input, visit);
        return;
    }
    constexpr std::size_t valuesInBatch = 1U << 22U;
    thread_local Unrolled result;
    std::vector<Series> frames;
    for (std::size_t first = 0; first < count; first += frames.size()) {
        frames.clear();
        std::size_t longest = 0;
        while (frames.size() < std::min(m_unroller->batchSize(), count - first)
               && frames.size() * longest * m_width < valuesInBatch)
            longest =
                std::max<std::size_t>(longest, frames.emplace_back(m_framer(input(first + frames.size()))).steps());
        m_unroller->unroll(frames, result);
        if (!std::ranges::all_of(result.scores, [](float score) { return std::isfinite(score); }))
            fail({}, "the model gave NaN or infinity");
        for (std::size_t at = 0; at < frames.size(); ++at)
            visit(first + at, result.statesOf(at), result.scoresOf(at));
    }
}

bool mayBeRecurrent(const SubjectSettings& settings)
{
    return !settings.outputs.classes.empty()
           && (settings.medium == Medium::Texts || runsUserCode(settings) || isBareWeights(settings.model)
               || hasRecurrentNode(settings.model));
}

} // namespace assay
