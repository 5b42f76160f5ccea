#include "subject/imagemodel.h"

#include "base/diagnostic.h"
#include "base/text.h"

#include <algorithm>
#include <ranges>

namespace assay {
namespace {

constexpr std::size_t levelCount = 256;
/// Keeps a network's activations in cache, and large images within memory.
constexpr std::size_t samplesInChunk = 1U << 15U;

} // namespace

ImageModel::ImageModel(std::unique_ptr<Network> network, SubjectSettings settings, const ImageShape& shape)
    : m_network(std::move(network)), m_settings(std::move(settings)), m_shape(shape),
      m_outputCount(m_settings.outputs.classes.size() + m_settings.outputs.numbers.size())
{
    for (const std::vector<double>& values : {m_settings.mean, m_settings.deviation})
        if (values.size() != 1 && std::ssize(values) != shape.channels)
            fail({m_settings.model}, "'mean' and 'deviation' need one value or one a channel, and the images are %1",
                 shape.text());
    for (std::size_t at = 0; at < shape.channels * levelCount; ++at) {
        const auto ofChannel = [at](const std::vector<double>& values) {
            return values[(at / levelCount) % values.size()];
        };
        m_levels.push_back(
            static_cast<float>(((static_cast<double>(at % levelCount) / m_settings.divide) - ofChannel(m_settings.mean))
                               / ofChannel(m_settings.deviation)));
    }
    if (m_network->inputShape().empty())
        chooseByTrial();
    else
        chooseFromFile(m_network->inputShape());
    checkOutputs();
}

std::vector<ImageModel::Arrangement> ImageModel::arrangements() const
{
    const auto [width, height, channels] = m_shape;
    const auto allows = [this](Layout layout) { return m_settings.layout.value_or(layout) == layout; };
    std::vector<Arrangement> options;
    if (allows(Layout::Nchw))
        options.push_back({.extents = {channels, height, width}, .planar = true});
    if (allows(Layout::Nhwc))
        options.push_back({.extents = {height, width, channels}, .planar = false});
    if (channels == 1 && m_settings.layout != Layout::Flat)
        options.push_back({.extents = {height, width}, .planar = true});
    options.push_back(
        {.extents = {static_cast<std::int64_t>(m_shape.size())}, .planar = m_settings.layout != Layout::Nhwc});
    return options;
}

void ImageModel::chooseFromFile(const std::vector<std::int64_t>& declared)
{
    const auto fits = [](std::int64_t wanted, std::int64_t given) { return wanted <= 0 || wanted == given; };
    m_fixedBatch = std::max<std::int64_t>(declared.front(), 0);
    for (const Arrangement& option : arrangements()) {
        if (std::ranges::equal(declared | std::views::drop(1), option.extents, fits)) {
            m_arrangement = option;
            return;
        }
    }
    const auto text = [](std::int64_t extent) { return extent > 0 ? std::to_string(extent) : "?"; };
    fail({m_settings.model},
         "the model takes [%1], and the project's images are %2; [images] in assay.toml can resize them",
         join(declared | std::views::transform(text), ", "), m_shape.text());
}

/// TorchScript does not record its input's shape, and tracing may have fixed the batch at one.
void ImageModel::chooseByTrial()
{
    std::string firstProblem;
    for (const Arrangement& option : arrangements()) {
        for (const std::size_t fixedBatch : {0, 1}) {
            m_arrangement = option;
            m_fixedBatch = fixedBatch;
            const std::size_t count = fixedBatch == 0 ? 2 : 1;
            try {
                if (count == 1 || runBlank(count).size() == count * m_outputCount) {
                    runBlank(1);
                    return;
                }
            } catch (const Error& error) {
                if (firstProblem.empty())
                    firstProblem = error.diagnostic().message.text();
            }
        }
    }
    fail({m_settings.model}, "the model cannot be run on %1 images: %2", m_shape.text(), firstProblem);
}

void ImageModel::checkOutputs() const
{
    std::size_t given = 0;
    try {
        given = runBlank(1).size() / std::max<std::size_t>(m_fixedBatch, 1);
    } catch (const Error& error) {
        fail({m_settings.model}, "the model cannot be run on %1 images: %2", m_shape.text(),
             error.diagnostic().message.text());
    }
    if (given != m_outputCount)
        fail({m_settings.model}, "the model gives %1 numbers an image, and assay.toml names %2 classes or outputs",
             given, m_outputCount);
}

std::vector<float> ImageModel::runBlank(std::size_t count) const
{
    return m_network->run(
        batchOf(std::vector<Image>(count, {.shape = m_shape, .pixels = std::vector<std::uint8_t>(m_shape.size())})));
}

FloatArray ImageModel::batchOf(std::span<const Image> inputs) const
{
    const std::size_t rows = std::max(m_fixedBatch, inputs.size());
    FloatArray batch{.shape = {static_cast<std::int64_t>(rows)}, .values = std::vector<float>(rows * m_shape.size())};
    batch.shape.append_range(m_arrangement.extents);
    const std::size_t channels = m_shape.channels;
    const std::size_t area = m_shape.size() / channels;
    const auto [channelStep, pixelStep] =
        m_arrangement.planar ? std::pair(area, std::size_t{1}) : std::pair(std::size_t{1}, channels);
    for (std::size_t row = 0; row < inputs.size(); ++row)
        for (std::size_t channel = 0; channel < channels; ++channel)
            for (std::size_t pixel = 0; pixel < area; ++pixel)
                batch.values[(row * m_shape.size()) + (channel * channelStep) + (pixel * pixelStep)] =
                    m_levels[(channel * levelCount) + inputs[row].pixels[(pixel * channels) + channel]];
    return batch;
}

/// When a chunk fails, its inputs are tried alone, so that only those to blame become errors.
void ImageModel::answerChunk(std::span<const Image> inputs, std::vector<Answer>& answers, const Job& job) const
{
    job.throwIfCancelled();
    std::vector<float> values;
    try {
        values = m_network->run(batchOf(inputs));
        if (values.size() != std::max(m_fixedBatch, inputs.size()) * m_outputCount)
            fail({}, "the model gave %1 numbers for %2 inputs", values.size(), inputs.size());
    } catch (const Error& error) {
        if (inputs.size() == 1)
            answers.push_back({.error = error.diagnostic().message.text()});
        else
            for (const Image& input : inputs)
                answerChunk({&input, 1}, answers, job);
        return;
    }
    for (std::size_t row = 0; row < inputs.size(); ++row) {
        const std::span output = std::span(values).subspan(row * m_outputCount, m_outputCount);
        if (std::ranges::all_of(output, [](float value) { return std::isfinite(value); }))
            answers.push_back({.output = {output.begin(), output.end()}});
        else
            answers.push_back({.error = "the model gave NaN or infinity"});
    }
}

std::vector<Answer> ImageModel::answer(std::span<const Image> inputs, const Job& job) const
{
    const std::size_t chunk =
        m_fixedBatch > 0 ? m_fixedBatch : std::max<std::size_t>(samplesInChunk / m_shape.size(), 1);
    std::vector<Answer> answers;
    for (std::size_t first = 0; first < inputs.size(); first += chunk)
        answerChunk(inputs.subspan(first, std::min(chunk, inputs.size() - first)), answers, job);
    return answers;
}

} // namespace assay
