#include "subject/recurrent/nativemodel.h"

#include "data/files.h"
#include "subject/recurrent/statedict.h"

#include <ranges>

namespace assay {
namespace {

CellStack stackOf(std::vector<RecurrentLayer> layers, const WeightReading& reading, const Location& file)
{
    for (RecurrentLayer& layer : layers)
        if (layer.cell == Cell::Tanh && reading.cellActivation == Activation::Relu)
            layer.cell = Cell::Relu;
    try {
        return CellStack(layers);
    } catch (const Error& error) {
        throw Error({.location = file, .message = error.diagnostic().message});
    }
}

std::vector<WeightReading> readingsOf(const BareModel& model, WeightReading given, const Location& file)
{
    const CellStack stack = stackOf(model.layers, {}, file);
    std::vector<WeightReading> all = Head::readings(stack, model.head);
    if (all.empty())
        fail(file,
             "the first dense layer takes %1 values, which fits no way of reading the recurrent layers (%2); export "
             "the model as ONNX or TorchScript",
             model.head.front().inputs(), stack.text());
    if (std::ranges::contains(model.layers, Cell::Tanh, &RecurrentLayer::cell))
        for (std::size_t at = 0, count = all.size(); at < count; ++at) {
            all[at].cellActivation = Activation::Tanh;
            all.push_back(all[at]);
            all.back().cellActivation = Activation::Relu;
        }
    if (given.pooling == Pooling::Final && !stack.topPlaces().back().reverse)
        given.pooling = Pooling::Last;
    const auto differ = [](const auto& first, const auto& second) { return first && second && first != second; };
    const WeightReading usual = all.front();
    std::erase_if(all, [&](const WeightReading& reading) {
        return differ(reading.pooling, given.pooling) || differ(reading.cellActivation, given.cellActivation)
               || differ(reading.headActivation, given.headActivation);
    });
    if (all.empty())
        fail(file, "these weights cannot be read with %1; they can with %2", given.text(), usual.text());
    return all;
}

} // namespace

NativeModel::NativeModel(CellStack stack, Head head, Message description)
    : m_stack(std::move(stack)), m_head(std::move(head)), m_description(std::move(description))
{
}

void NativeModel::unroll(std::span<const Series> frames, Unrolled& result) const
{
    thread_local Steps input;
    result.arrange({std::from_range, frames | std::views::transform(&Series::steps)}, m_stack.stateWidth());
    input.reshape(result.states.lengths(), m_stack.inputWidth());
    for (const auto& [series, row] : std::views::zip(frames, result.rows)) {
        if (std::cmp_not_equal(series.width, input.width()))
            fail({}, "the model takes %1 values a step, and the input has %2", input.width(), series.width);
        std::ranges::copy(series.values, input.of(row).begin());
    }
    m_stack.run(input, result.states, 0);
    m_head.score(result.states, result.scores);
}

std::vector<float> NativeModel::run(const Feed& feed) const
{
    std::vector<Series> frames(feed.array.shape.front());
    for (std::size_t row = 0; row < frames.size(); ++row)
        frames[row] = {.width = static_cast<int>(feed.array.shape.back()),
                       .values = {std::from_range, feed.array.row(row)}};
    Unrolled result;
    unroll(frames, result);
    return result.scores;
}

bool isBareWeights(const std::filesystem::path& file)
{
    return endingOf(file) == ".safetensors";
}

std::vector<WeightReading> readingsOf(const std::filesystem::path& file, const WeightReading& given)
{
    return readingsOf(readBareModel(file), given, {file});
}

std::unique_ptr<NativeModel> openBareWeights(const std::filesystem::path& file, const WeightReading& given)
{
    const BareModel model = readBareModel(file);
    const std::vector<WeightReading> readings = readingsOf(model, given, {file});
    const WeightReading& reading = readings.front();
    if (readings.size() > 1)
        fail({file},
             "bare weights do not say how their layers are joined, and no labelled data settles it; say so under "
             "[subject] in assay.toml, where the usual is %1",
             reading.text());
    const CellStack stack = stackOf(model.layers, reading, {file});
    return std::make_unique<NativeModel>(stack, Head(stack, model.head, reading, Head::Ending::None),
                                         Message("%1, with %2", stack.text(), reading.text()));
}

} // namespace assay
