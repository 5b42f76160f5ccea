#include "setup/medium.h"

#include "data/files.h"
#include "subject/recurrent/recurrentmodel.h"
#include "subject/text/modelfolder.h"

#include <cmath>
#include <ranges>

namespace assay {
namespace {

/// Whether bytes can hold the values, as pixels from 0 to 1 or to 255.
bool holdsPixels(const Series& series)
{
    const auto isWhole = [](float value) { return std::abs(value - std::round(value)) < 1e-3; };
    return std::ranges::all_of(series.values, [&](float value) { return isWhole(value) || isWhole(255 * value); });
}

/// The first medium that the data can be read as. An array may be images or series: rounding decides.
Medium mediumOf(DataSource source, const std::filesystem::path& model)
{
    const auto firstAs = [&source](Medium medium) {
        source.medium = medium;
        return attempt([&source] { return firstInputOf(*openDataset(source)); });
    };
    const Outcome<Stimulus> image = firstAs(Medium::Images);
    const bool recurrent = mayBeRecurrent({.model = model, .outputs = {.classes = {""}}});
    if (std::holds_alternative<Stimulus>(image) && (!recurrent || is_directory(source.inputs.path)))
        return Medium::Images;
    if (std::holds_alternative<Stimulus>(firstAs(Medium::Clips)))
        return Medium::Clips;
    const Outcome<Stimulus> series = firstAs(Medium::Series);
    if (const auto* first = std::get_if<Stimulus>(&series)) {
        const bool isArray = endingOf(source.inputs.path) == ".npy";
        if (std::holds_alternative<Stimulus>(image) ? !holdsPixels(std::get<Series>(*first)) : recurrent || !isArray)
            return Medium::Series;
    }
    // Where nothing can be read, the error to show is that of the likeliest medium.
    source.medium = Medium::Images;
    const bool listsImages =
        std::holds_alternative<std::size_t>(attempt([&source] { return openDataset(source)->size(); }));
    return !listsImages && recurrent && !runsUserCode({.model = model}) ? Medium::Series : Medium::Images;
}

/// The model's width tells the FFT's size. Clips that are mostly as long as the longest were meant to be that long.
SoundSettings soundSettingsFor(const Dataset& clips, const ImageShape& taken)
{
    constexpr std::size_t mostLookedAt = 50;
    SoundSettings sound{.rate = std::get<Sound>(clips.input(0)).rate};
    if (taken.width > 1)
        sound = {
            .rate = sound.rate, .window = (2 * taken.width) - 3, .hop = taken.width - 1, .fft = (2 * taken.width) - 2};
    std::vector<double> seconds(std::min(clips.size(), mostLookedAt));
    for (std::size_t at = 0; at < seconds.size(); ++at) {
        const auto clip = std::get<Sound>(clips.input(at * clips.size() / seconds.size()));
        seconds[at] = static_cast<double>(clip.samples.size()) / clip.rate;
    }
    if (const double longest = std::ranges::max(seconds);
        2 * std::ranges::count(seconds, longest) > std::ssize(seconds))
        sound.seconds = longest;
    return sound;
}

} // namespace

std::string InputFacts::settingsText() const
{
    if (medium == Medium::Images)
        return std::format("\n[images]\nwidth = {}\nheight = {}\nchannels = {}\n{}", shape.width, shape.height,
                           shape.channels, config.fitting.text());
    if (medium == Medium::Series)
        return "";
    if (medium == Medium::Texts)
        return "\n# A 'lexicon' or a 'classifier' here gives words their emotions, in place of Assay's "
               "lexicon.\n[words]\n";
    return std::format(
        "\n# A clip reaches the model as a magnitude spectrogram, or with window = 0 as its samples.\n[sound]\n"
        "rate = {}\nwindow = {}\nhop = {}\nfft = {}\nscale_to_peak = true\n{}",
        sound.rate, sound.window, sound.hop, sound.fft,
        sound.seconds > 0 ? std::format("seconds = {}\n", sound.seconds) : "");
}

InputFacts inspectInputs(const std::filesystem::path& model, std::vector<DataSource> data)
{
    InputFacts facts{.medium = isTextModel(model) ? Medium::Texts : Medium::Images};
    if (facts.medium != Medium::Texts && !data.empty())
        facts.medium = mediumOf(data.front(), model);
    std::unique_ptr<Dataset> dataset;
    for (DataSource& source : data | std::views::reverse) {
        source.medium = facts.medium;
        dataset = openDataset(source);
        for (std::size_t item = 0; item < dataset->size(); ++item)
            facts.labels.insert(dataset->label(item));
    }
    facts.labels.erase("");
    if (facts.medium == Medium::Texts) {
        facts.shape = shapeOf(Text());
        facts.config = readModelConfig(model, {});
        facts.classes = classesOfTextModel(model);
        facts.outputCount = facts.classes.size();
        // These are what a model is given that was saved without names.
        if (!facts.classes.empty() && facts.classes.front() == "LABEL_0")
            facts.classes.clear();
        return facts;
    }
    std::optional<ImageShape> given;
    if (dataset) {
        const Stimulus first = firstInputOf(*dataset);
        facts.shape = shapeOf(first);
        given = facts.medium == Medium::Clips ? shapeOf(spectrogramOf(std::get<Sound>(first), {})) : facts.shape;
    }
    if (facts.medium == Medium::Images) {
        facts.config = readModelConfig(model, given);
        facts.classes = facts.config.classes;
        given = facts.config.shape ? facts.config.shape : given;
    }
    const ModelFacts ofModel = inspectModel(model, given);
    facts.outputCount = ofModel.outputCount;
    if (facts.medium == Medium::Clips)
        facts.sound = soundSettingsFor(*dataset, ofModel.shape);
    if (facts.medium == Medium::Images)
        facts.shape = ofModel.shape;
    if (facts.shape.size() == 0)
        fail({model}, "the file does not say what images the model takes; give some data");
    return facts;
}

} // namespace assay
