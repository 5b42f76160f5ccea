#include "subject/subject.h"

#include "base/diagnostic.h"
#include "base/text.h"
#include "data/archives.h"
#include "data/files.h"
#include "runtime/onnxtaps.h"
#include "subject/modelserver.h"
#include "subject/modelsubject.h"
#include "subject/recurrent/nativemodel.h"
#include "subject/text/textmodel.h"

#include <ranges>
#include <utility>

namespace assay {
namespace {

/// The image that an input of these extents, without the batch, takes. Free ones become those of `data`.
ImageShape imageTakenBy(std::vector<std::int64_t>& extents, const ImageShape& data)
{
    const auto settle = [&extents](std::size_t at, int otherwise) {
        return static_cast<int>(extents[at] = extents[at] > 0 ? extents[at] : otherwise);
    };
    if (extents.size() == 3 && extents[0] != 1 && extents[0] != 3 && (extents[2] == 1 || extents[2] == 3))
        return {.width = settle(1, data.width), .height = settle(0, data.height), .channels = settle(2, 0)};
    if (extents.size() == 3)
        return {.width = settle(2, data.width), .height = settle(1, data.height), .channels = settle(0, data.channels)};
    if (extents.size() == 2)
        return {.width = settle(1, data.width), .height = settle(0, data.height), .channels = 1};
    if (extents.size() != 1)
        return {};
    const int count = settle(0, static_cast<int>(data.size()));
    if (std::cmp_equal(count, data.size()))
        return data;
    for (const int channels : {1, 3})
        if (const auto side = static_cast<int>(std::sqrt(count / channels)); side * side * channels == count)
            return {.width = side, .height = side, .channels = channels};
    return {};
}

/// What torch.save and torch.export write are archives too, and need Python to be read.
void refuseOtherPyTorchFiles(const std::filesystem::path& file)
{
    const Outcome<std::vector<std::string>> outcome = attempt([&file] { return zipMemberNames(file); });
    const auto* names = std::get_if<std::vector<std::string>>(&outcome);
    if (names != nullptr
        && std::ranges::none_of(*names, [](const std::string& name) { return name.ends_with("constants.pkl"); }))
        fail({file}, "this is not TorchScript, and only Python can run it; export the model with "
                     "torch.onnx.export(model.eval(), (example_input,), \"model.onnx\")");
}

} // namespace

std::string SubjectSettings::name() const
{
    return (model.has_filename() ? model : model.parent_path()).filename().string() + join(command, " ") + simulator;
}

WorkerSettings SubjectSettings::workers() const
{
    return {.command = command,
            .folder = command.empty() ? "" : folder,
            .timeoutSeconds = timeoutSeconds,
            .retries = retries,
            .own = command.empty(),
            .onSlurm = onSlurm};
}

std::size_t SubjectSettings::outputCount() const
{
    return sigmoid && !outputs.classes.empty() ? 1 : outputs.classes.size() + outputs.numbers.size();
}

std::vector<float> SubjectSettings::outputFrom(std::span<const float> numbers, const ImageShape& shape) const
{
    if (detector)
        return outputOf(decodeDetections(numbers, *detector, outputs.detected.size(), shape));
    std::vector<float> output(std::from_range, numbers);
    if (!sigmoid)
        return output;
    for (float& number : output)
        number = 1 / (1 + std::exp(-number));
    if (!outputs.classes.empty())
        output.insert(output.begin(), 1 - output.front());
    return output;
}

std::string SubjectSettings::scalingText() const
{
    std::vector<std::string> parts{
        std::format("({} / {} - {}) / {}", medium == Medium::Images ? "pixel" : "value", divide, mean, deviation),
        layout ? std::array{"nchw", "nhwc", "flat"}.at(std::to_underlying(*layout)) : "",
        medium == Medium::Clips ? sound.text() : "",
        reading.text(),
        bgr ? "bgr" : "",
        sigmoid ? "sigmoid" : "",
        detector ? detectorNames.at(std::to_underlying(*detector)) : ""};
    std::erase(parts, "");
    return join(parts, " ");
}

bool runsUserCode(const SubjectSettings& settings)
{
    return !settings.command.empty()
           || (!settings.model.empty() && !isBareWeights(settings.model) && !is_directory(settings.model)
               && endingOf(settings.model) != ".onnx");
}

ModelFacts inspectModel(const std::filesystem::path& model, std::optional<ImageShape> dataShape)
{
    requireFile(model);
    const SubjectSettings settings{.model = model,
                                   .reading = isBareWeights(model) ? readingsOf(model, {}).front() : WeightReading()};
    const std::unique_ptr<Network> network = runsUserCode(settings) ? nullptr : openNetwork(settings, "cpu");
    std::vector<std::int64_t> extents = network ? network->inputShape() : std::vector<std::int64_t>();
    if (extents.empty())
        return {.shape = dataShape.value_or(ImageShape())};
    // Recurrent layers take time first, unless they are told otherwise.
    if (extents.size() == 3 && extents[0] != 1 && extents[1] == 1 && hasRecurrentNode(model))
        std::swap(extents[0], extents[1]);
    const std::int64_t batch = std::max<std::int64_t>(extents.front(), 1);
    extents.erase(extents.begin());
    const ImageShape shape = imageTakenBy(extents, dataShape.value_or(ImageShape()));
    if (shape.size() == 0)
        return {};
    if (shape.channels != 1 && shape.channels != 3)
        fail({model}, "the model takes %1 channels, and images have 1 or 3", shape.channels);
    if (network->outputCount() > 0)
        return {.shape = shape, .outputCount = network->outputCount()};
    extents.insert(extents.begin(), batch);
    return {.shape = shape,
            .outputCount = network
                               ->run({.array = {.shape = extents, .values = std::vector<float>(batch * shape.size())},
                                      .rows = batch,
                                      .steps = shape.height})
                               .size()
                           / batch};
}

std::unique_ptr<Network> openNetwork(const SubjectSettings& settings, const std::string& device)
{
    if (!settings.command.empty())
        return openProgram(settings.workers());
    if (settings.model.empty())
        fail({}, "there is no model to test; set 'model' under [subject] in assay.toml, or give --model");
    requireFile(settings.model);
    if (runsUserCode(settings))
        refuseOtherPyTorchFiles(settings.model);
    if (settings.onSlurm || runsUserCode(settings))
        return openServedNetwork(workersOf(settings, device));
    return isBareWeights(settings.model) ? openBareWeights(settings.model, settings.reading)
                                         : openOnnx(settings.model, device);
}

std::unique_ptr<Subject> openSubject(const SubjectSettings& settings, const ImageShape& shape,
                                     const std::string& device)
{
    if (settings.medium == Medium::Texts)
        return std::make_unique<TextModel>(settings, device);
    return std::make_unique<ModelSubject>(openNetwork(settings, device), settings, shape, device);
}

} // namespace assay
