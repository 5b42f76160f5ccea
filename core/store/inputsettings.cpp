#include "store/inputsettings.h"

#include "base/limits.h"
#include "subject/text/modelfolder.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace assay {
namespace {

template <typename Enum> std::optional<Enum> as(std::optional<int> position)
{
    return position.transform([](int number) { return static_cast<Enum>(number); });
}

std::pair<double, double> readRange(const TomlTable& table, const std::string& key, double lowest, double highest)
{
    const std::vector<double> ends = table.numbers(key);
    if (ends.size() != 2 || ends[0] > ends[1] || ends[0] < lowest || ends[1] > highest)
        fail(table.location(key), "'%1' must be two rising numbers from %2 to %3", key, lowest, highest);
    return {ends[0], ends[1]};
}

} // namespace

Medium readMedium(const TomlTable& document, const std::filesystem::path& folder)
{
    std::optional<Medium> found;
    for (const TomlTable& table : document.tables("data"))
        for (const Medium medium : {Medium::Images, Medium::Clips, Medium::Series, Medium::Texts})
            if ((table.has(nameOf(medium)) || (medium == Medium::Images && table.has("renderer")))
                && std::exchange(found, medium).value_or(medium) != medium)
                fail(table.location(nameOf(medium)),
                     "a project's data is all 'images', all 'clips', all 'series' or all 'texts'");
    const std::optional<std::string> model = document.table("subject").text("model");
    if (!found
        && (document.has("words") || document.has("sentences") || (model && isTextModel(pathIn(folder, *model)))))
        found = Medium::Texts;
    const Medium medium = found.value_or(document.has("sound") ? Medium::Clips : Medium::Images);
    for (const auto& [key, owner] : {std::pair("images", Medium::Images),
                                     {"labeler", Medium::Images},
                                     {"generator", Medium::Images},
                                     {"sound", Medium::Clips},
                                     {"words", Medium::Texts},
                                     {"sentences", Medium::Texts}})
        if (document.has(key) && medium != owner)
            fail(document.location(key), "[%1] does not apply to %2", key, nameOf(medium));
    return medium;
}

SoundSettings readSound(const TomlTable& table)
{
    constexpr int longestWindow = 1 << 16;
    table.allowOnly({"rate", "seconds", "scale_to_peak", "window", "hop", "fft"});
    SoundSettings sound;
    sound.rate = table.integer("rate", limits::lowestRate, 192'000).value_or(sound.rate);
    sound.seconds = table.number("seconds", 0.001, 60).value_or(0);
    sound.scaleToPeak = table.flag("scale_to_peak").value_or(true);
    sound.window = table.integer("window", 0, longestWindow).value_or(sound.window);
    sound.hop = table.integer("hop", 1, longestWindow).value_or(std::max((sound.window + 1) / 2, 1));
    sound.fft = table.integer("fft", std::max(sound.window, 2), longestWindow)
                    .value_or(static_cast<int>(std::bit_ceil<unsigned>(std::max(sound.window, 2))));
    return sound;
}

Subset readSubset(const TomlTable& source)
{
    Subset subset{.groupColumn = source.text("group_column").value_or(""),
                  .groupPattern = source.text("group_pattern").value_or(""),
                  .labels = source.texts("only_labels")};
    if (source.has("part"))
        std::tie(subset.from, subset.to) = readRange(source, "part", 0, 1);
    if (source.has("rows"))
        subset.rows = readRange(source, "rows", 1, 1e9);
    return subset;
}

WeightReading readReading(const TomlTable& subject)
{
    return {.pooling = as<Pooling>(
                subject.choice("pooling", {"last", "final", "mean", "max", "final-with-cell", "all-final"})),
            .cellActivation = as<Activation>(subject.choice("cell_activation", {"tanh", "relu"})),
            .headActivation = as<Activation>(subject.choice("head_activation", {"tanh", "relu", "sigmoid", "none"}))};
}

StateSettings readStateSettings(const TomlTable& table)
{
    table.allowOnly({"method", "count", "exponent"});
    return {.abstraction = as<Abstraction>(table.choice("method", {"kmeans", "ends", "pca", "lda"})),
            .count = table.integer("count", 2, limits::states),
            .exponent = table.number("exponent", 0, 1000).value_or(StateSettings().exponent)};
}

std::filesystem::path optionalPath(const TomlTable& table, std::string_view key, const std::filesystem::path& folder)
{
    return table.has(key) ? pathIn(folder, table.requiredText(key)) : std::filesystem::path();
}

EndpointSettings readEndpoint(const TomlTable& table, const EndpointSettings& usual)
{
    const std::string url = table.text("endpoint").value_or("");
    if (!url.empty()
        && ((!url.starts_with("https://") && !url.starts_with("http://"))
            || url.find_first_of("@?") != std::string::npos))
        fail(table.location("endpoint"),
             "'endpoint' must start with https:// or http://, and hold no key, as keys come from the environment");
    return {.url = url,
            .model = table.text("model").value_or(""),
            .requests = table.integer("requests", 0, limits::testsPerRequirement).value_or(usual.requests),
            .retries = table.integer("retries", 0, 100).value_or(usual.retries),
            .timeoutSeconds = table.number("timeout", 0.001, 1e7).value_or(usual.timeoutSeconds)};
}

void readHelpers(const TomlTable& document, Project& project)
{
    for (const TomlTable& table : document.tables("reference")) {
        table.allowOnly({"model", "classes"});
        project.references.push_back(
            {.model = pathIn(project.folder, table.requiredText("model")), .classes = table.texts("classes")});
    }
    const TomlTable words = document.table("words");
    words.allowOnly({"lexicon", "classifier"});
    if (words.has("lexicon") && words.has("classifier"))
        fail(words.location(), "words get their emotions from a 'lexicon' or from a 'classifier', not from both");
    project.words = {.lexicon = optionalPath(words, "lexicon", project.folder),
                     .classifier = optionalPath(words, "classifier", project.folder)};
    const TomlTable sentences = document.table("sentences");
    sentences.allowOnly({"endpoint", "model", "requests", "retries", "timeout", "grammar"});
    project.sentences = {.endpoint = readEndpoint(sentences, {}), .grammar = sentences.flag("grammar").value_or(true)};
    if (!project.sentences.grammar)
        sentences.requiredText("endpoint");
}

Transformations readTransformations(const TomlTable& table, Medium medium)
{
    if (medium == Medium::Images)
        table.allowOnly({"rotation", "zoom"});
    else if (medium == Medium::Clips)
        table.allowOnly({"speed", "pitch", "noise"});
    else if (medium == Medium::Series)
        table.allowOnly({"speed", "noise"});
    else
        table.allowOnly({"typos"});
    Transformations all = usualTransformations(medium);
    for (Transformation& each : all)
        if (table.has(each.name))
            std::tie(each.low, each.high) = readRange(table, each.name, each.lowest, each.highest);
    return all;
}

} // namespace assay
