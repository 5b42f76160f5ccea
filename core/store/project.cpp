#include "store/project.h"

#include "base/limits.h"
#include "base/text.h"
#include "data/download.h"
#include "data/files.h"
#include "data/road/renderer.h"
#include "labeling/changes/changes.h"
#include "labeling/measures.h"
#include "labeling/textmatcher.h"
#include "language/checks.h"
#include "language/glossaryreader.h"
#include "language/tomltable.h"
#include "store/corrections.h"
#include "store/inputsettings.h"
#include "store/systemreader.h"

#include <algorithm>
#include <climits>
#include <ranges>
#include <set>

namespace assay {
namespace {

namespace fs = std::filesystem;

constexpr int formatVersion = 1;

std::vector<std::string> readNames(const TomlTable& table, std::string_view key)
{
    std::vector<std::string> names;
    if (table.isNumber(key))
        for (int label = 0, count = table.integer(key, 1, limits::classes).value_or(0); label < count; ++label)
            names.push_back(std::to_string(label));
    else
        names = table.texts(key);
    if (names.size() > limits::classes)
        fail(table.location(key), "'%1' may have %2 names at most", key, limits::classes);
    std::set<std::string> seen;
    for (const std::string& name : names)
        if (trimmed(name).empty() || !seen.insert(name).second)
            fail(table.location(key), "each name in '%1' must differ from the others and not be empty: '%2'", key,
                 name);
    return names;
}

void readOutputs(const TomlTable& table, SubjectSettings& subject)
{
    OutputNames& outputs = subject.outputs;
    const bool multiLabel = table.has("labels");
    outputs = {.classes = readNames(table, "classes"), .numbers = readNames(table, multiLabel ? "labels" : "outputs")};
    if (const auto kind = table.choice("detector", {std::from_range, detectorNames});
        kind && !outputs.classes.empty()) {
        subject.detector = static_cast<DetectorKind>(*kind);
        outputs = {.detected = std::move(outputs.classes)};
        return;
    }
    if (outputs.classes.empty() == outputs.numbers.empty() || outputs.classes.size() == 1 || table.has("detector")
        || (multiLabel && table.has("outputs")))
        fail(table.location(), "[subject] needs either two or more 'classes', or the names of its numeric 'outputs'");
    outputs.threshold = multiLabel ? table.number("threshold", 1e-6, 1).value_or(0.5) : 0;
    subject.sigmoid = table.flag("sigmoid").value_or(multiLabel);
    if ((subject.sigmoid && outputs.classes.size() > 2) || (table.has("threshold") && !multiLabel))
        fail(table.location(), "a model that may give several labels at once names them under 'labels'");
}

Fitting readFitting(const TomlTable& table)
{
    const Fitting fitting{
        .mode = static_cast<Fitting::Mode>(table.choice("fit", {"stretch", "crop", "letterbox"}).value_or(0)),
        .filter =
            static_cast<Fitting::Filter>(table.choice("filter", {std::from_range, Fitting::filterNames}).value_or(0)),
        .crop = table.number("crop", 0.1, 1).value_or(1),
        .roundsDown = table.choice("crop_rounding", {"even", "down"}) == 1};
    if (table.has("crop") && fitting.mode != Fitting::Mode::Crop)
        fail(table.location("crop"), R"('crop' needs fit = "crop")");
    return fitting;
}

bool appliesTo(const Feature& feature, Medium medium)
{
    using enum Feature::Source;
    if (feature.source == Measure)
        return std::ranges::contains(measureNames(medium), feature.key);
    if (feature.source == Words || feature.source == Pattern)
        return medium == Medium::Texts;
    return feature.source != Scene || medium == Medium::Images;
}

void checkFeatures(const Project& project)
{
    const Medium medium = project.subject.medium;
    const Location origin{project.glossaryFile()};
    std::set<std::string> changes;
    for (const Feature& feature : project.glossary.features) {
        if (!appliesTo(feature, medium))
            fail(origin, "the feature '%1' does not apply to %2", feature.name, nameOf(medium));
        if (feature.source == Feature::Source::Change && !findChange(feature.key, medium))
            fail(origin, "'%1' is not one of: %2", feature.key, join(changeNames(medium), ", "));
        if (feature.source == Feature::Source::Change && !changes.insert(feature.key).second)
            fail(origin, "'%1' is defined twice", feature.key);
    }
    openTextMatcher(project.glossary, origin);
}

SubjectSettings readSubject(const TomlTable& table, const fs::path& folder, Medium medium)
{
    table.allowOnly({"model",     "command",         "depends",         "classes",           "outputs",      "divide",
                     "mean",      "deviation",       "layout",          "expected_accuracy", "check_wiring", "timeout",
                     "pooling",   "cell_activation", "head_activation", "channel_order",     "sigmoid",      "labels",
                     "threshold", "detector",        "max_tokens",      "expected_outputs"});
    SubjectSettings subject = readRunnable(table, folder);
    readOutputs(table, subject);
    subject.bgr = table.choice("channel_order", {"rgb", "bgr"}) == 1;
    subject.maxTokens = table.integer("max_tokens", 3, INT_MAX);
    subject.expectedOutputs = optionalPath(table, "expected_outputs", folder);
    subject.medium = medium;
    subject.reading = readReading(table);
    subject.divide = table.number("divide", 1e-9).value_or(medium == Medium::Images ? subject.divide : 1);
    if (table.has("mean"))
        subject.mean = table.numbers("mean");
    if (table.has("deviation"))
        subject.deviation = table.numbers("deviation");
    if (std::ranges::any_of(subject.deviation, [](double deviation) { return deviation <= 0; }))
        fail(table.location("deviation"), "'deviation' must be above 0");
    subject.layout = table.choice("layout", {"nchw", "nhwc", "flat"}).transform([](int layout) {
        return static_cast<Layout>(layout);
    });
    subject.expectedAccuracy = table.number("expected_accuracy", 0, 1);
    subject.checkWiring = table.flag("check_wiring").value_or(true);
    return subject;
}

ImageShape readShape(const TomlTable& table)
{
    constexpr int longestSide = 8192;
    table.allowOnly({"width", "height", "channels", "fit", "crop", "crop_rounding", "filter"});
    const ImageShape shape{.width = table.integer("width", 1, longestSide).value_or(0),
                           .height = table.integer("height", 1, longestSide).value_or(0),
                           .channels = table.integer("channels", 1, 3).value_or(0)};
    if (shape.size() == 0 || shape.channels == 2)
        fail(table.location(), "[images] needs 'width', 'height' and 'channels', which is 1 or 3");
    return shape;
}

DataFile readDataFile(const TomlTable& source, std::string_view key, const fs::path& folder)
{
    if (!source.isTable(key))
        return {.path = pathIn(folder, source.requiredText(key))};
    const TomlTable table = source.table(key);
    table.allowOnly({"file", "array", "url", "sha256"});
    DataFile file{.path = pathIn(table.has("url") ? "" : folder, table.requiredText("file")),
                  .array = table.text("array").value_or(""),
                  .url = table.text("url").value_or(""),
                  .sha256 = lowered(table.text("sha256").value_or(""))};
    if (!table.has("url"))
        return file;
    if (!file.url.starts_with("https://") && !file.url.starts_with("http://"))
        fail(table.location("url"), "'url' must start with https:// or http://");
    if (file.sha256.size() != 64 || file.sha256.find_first_not_of("0123456789abcdef") != std::string::npos)
        fail(table.location("sha256"), "a file with a 'url' needs a 'sha256' of 64 hexadecimal digits");
    if (file.path.is_absolute() || std::ranges::contains(file.path, "..") || !file.array.empty())
        fail(table.location("file"),
             "a file with a 'url' needs a relative path without '..', and cannot be an .npz archive");
    return file;
}

Role readRole(const TomlTable& table)
{
    return static_cast<Role>(table.choice("role", {"train", "test", "unknown"}).value_or(2));
}

DataSource readRendered(const TomlTable& table, const Project& project)
{
    table.allowOnly({"name", "role", "renderer", "count", "seed"});
    table.choice("renderer", {"road"});
    const Rendering rendering{
        .count = table.integer("count", 1, limits::renderedFrames).value_or(10'000),
        .seed = static_cast<std::uint64_t>(table.integer("seed", 0, INT_MAX).value_or(std::ssize(project.data))),
        .shape = project.shape.value_or(usualRoadShape)};
    for (const DataSource& other : project.data)
        if (other.rendering && other.rendering->seed == rendering.seed)
            fail(table.location("seed"), "with this 'seed', these would be the frames of '%1'", other.name);
    return {.name = table.text("name").value_or(nameOf(readRole(table))),
            .role = readRole(table),
            .inputs = {project.settingsFile()},
            .rendering = rendering};
}

DataSource readSource(const TomlTable& table, const fs::path& folder, Medium medium)
{
    table.allowOnly({"name", "role", "images", "clips", "series", "texts", "text_column", "labels", "file_column",
                     "label_column", "variants", "group_column", "group_pattern", "part", "only_labels", "rows",
                     "folder", "labelled"});
    DataSource source{.role = readRole(table),
                      .medium = medium,
                      .inputs = readDataFile(table, nameOf(medium), folder),
                      .fileColumn = table.text("file_column").value_or(""),
                      .textColumn = table.text("text_column").value_or(""),
                      .labelColumn = table.text("label_column").value_or(""),
                      .variants = table.texts("variants"),
                      .subset = readSubset(table),
                      .folder = optionalPath(table, "folder", folder),
                      .labelled = table.flag("labelled").value_or(true)};
    if (medium != Medium::Images && table.has("variants"))
        fail(table.location("variants"), "only images have variants");
    source.name = table.text("name").value_or(nameOf(source.role));
    if (table.has("labels"))
        source.labels = readDataFile(table, "labels", folder);
    for (const std::string& variant : source.variants)
        if (!std::ranges::contains(variantNames(), variant))
            fail(table.location("variants"), "'%1' is not one of: %2", variant, join(variantNames(), ", "));
    return source;
}

void readDefaults(const TomlTable& document, Project& project)
{
    const TomlTable training = document.table("training");
    training.allowOnly({"seed", "effort"});
    project.trainingSeed = training.integer("seed", 0, INT_MAX).value_or(0);
    project.trainingEffort = training.number("effort", 0.001, 1000).value_or(project.trainingEffort);
    const TomlTable coverage = document.table("coverage");
    coverage.allowOnly({"k", "quota", "features"});
    project.coverage = {.k = coverage.integer("k", 1, 100).value_or(project.coverage.k),
                        .quota = coverage.integer("quota", 1, 10'000).value_or(project.coverage.quota),
                        .features = coverage.texts("features")};
    const TomlTable run = document.table("run");
    run.allowOnly({"strategy", "tests", "guidance", "rarity", "goal", "batch"});
    project.goal = static_cast<Goal>(run.choice("goal", {"region", "first"}).value_or(0));
    project.batch = run.integer("batch", 1, limits::workers).value_or(project.batch);
    project.strategy = run.text("strategy").value_or("");
    project.tests = run.integer("tests", 1, limits::testsPerRequirement).value_or(project.tests);
    project.guidance = run.number("guidance", 0, 20).value_or(project.guidance);
    project.rarity = run.number("rarity", 0.5, 1 - 1e-12).value_or(project.rarity);
}

void readModelProject(const TomlTable& document, Project& project)
{
    document.allowOnly({"format", "subject", "images", "sound", "data", "training", "run", "states", "transformations",
                        "coverage", "reference", "words", "sentences", "labeler", "generator", "taxonomy"});
    const Medium medium = readMedium(document, project.folder);
    project.subject = readSubject(document.table("subject"), project.folder, medium);
    project.subject.sound = readSound(document.table("sound"));
    readHelpers(document, project);
    readImageHelpers(document, project);
    project.states = readStateSettings(document.table("states"));
    project.transformations = readTransformations(document.table("transformations"), medium);
    if (document.has("images"))
        project.shape = readShape(document.table("images"));
    project.fitting = readFitting(document.table("images"));
    const Corrections corrections(project.folder);
    for (const TomlTable& table : document.tables("data")) {
        DataSource source =
            table.has("renderer") ? readRendered(table, project) : readSource(table, project.folder, medium);
        source.fitting = project.fitting;
        source.corrections = corrections.of(source.name);
        if (std::ranges::contains(project.data, source.name, &DataSource::name))
            fail(table.location("name"), "two data sets are called '%1'; give each its own 'name'", source.name);
        project.data.push_back(std::move(source));
    }
    project.glossary =
        readGlossary(project.glossaryText, project.glossaryFile(), project.subject.outputs, measureNames());
    checkFeatures(project);
}

} // namespace

/// A project made on Windows may have backslashes, and a folder that is yet to be made has no "..".
fs::path pathIn(const fs::path& folder, std::string relative)
{
    std::ranges::replace(relative, '\\', '/');
    return relative.starts_with("..") ? (weakly_canonical(absolute(folder)) / relative).lexically_normal()
                                      : folder / relative;
}

std::string Project::readGlossaryText() const
{
    return exists(glossaryFile()) ? readText(glossaryFile()) : "";
}

std::vector<DataSource> Project::dataWith(Role role) const
{
    return data | std::views::filter([role](const DataSource& source) { return source.role == role; })
           | std::ranges::to<std::vector>();
}

std::vector<DataSource> Project::trainingData() const
{
    return dataWith(dataWith(Role::Train).empty() ? Role::Unknown : Role::Train);
}

std::vector<DataSource> Project::testingData() const
{
    for (const Role role : {Role::Test, Role::Unknown})
        if (!dataWith(role).empty())
            return dataWith(role);
    return data;
}

bool Project::hasRenderer() const
{
    return std::ranges::any_of(data, [](const DataSource& source) { return source.rendering.has_value(); });
}

std::vector<fs::path> Project::missingFiles() const
{
    std::vector<fs::path> named{subject.model, labeler.backbone.model};
    // Weights may have been trained on another machine.
    for (const DataSource& source : exists(weightsFolder()) ? testingData() : data)
        named.insert(named.end(), {source.inputs.url.empty() ? source.inputs.path : "", source.folder});
    std::vector<fs::path> missing;
    for (const fs::path& path : named)
        if (!path.empty() && !exists(path) && !std::ranges::contains(missing, path))
            missing.push_back(path);
    missing.append_range(missingTaxonomy);
    return missing;
}

std::vector<DataFile> Project::missingDownloads() const
{
    std::vector<DataFile> missing;
    for (const DataSource& source : data)
        missing.append_range(assay::missingDownloads(source));
    return missing;
}

Project openProject(const fs::path& path)
{
    Project place{.folder = path};
    if (path.filename() == "assay.toml")
        place.folder = path.has_parent_path() ? path.parent_path() : ".";
    if (!fs::is_directory(place.folder))
        fail({place.folder}, "there is no such folder");
    if (!fs::exists(place.settingsFile()))
        fail({place.folder}, "this folder is not a project: it has no assay.toml");
    return parseProject(place.folder, readText(place.settingsFile()), place.readGlossaryText());
}

Project parseProject(const fs::path& folder, std::string_view settingsText, std::string glossaryText)
{
    Project project{.folder = folder, .glossaryText = std::move(glossaryText)};
    const TomlTable document = TomlTable::parse(settingsText, project.settingsFile());
    if (document.integer("format", 1, INT_MAX).value_or(formatVersion) > formatVersion)
        fail(document.location("format"), "this project was made by a newer version of Assay");
    readDefaults(document, project);
    if (describesSystem(document))
        readSystemProject(document, project);
    else
        readModelProject(document, project);
    return project;
}

std::vector<Requirement> readRequirements(const fs::path& file, const Glossary& glossary)
{
    RequirementFile checked = checkRequirements(readText(file), file, glossary);
    for (const Diagnostic& diagnostic : checked.diagnostics)
        if (diagnostic.severity == Severity::Error)
            throw Error(diagnostic);
    return std::move(checked.requirements);
}

bool isAtHand(const std::vector<DataSource>& sources)
{
    return !sources.empty() && std::ranges::all_of(sources, [](const DataSource& source) {
        return missingDownloads(source).empty()
               && (source.role != Role::Train || !source.inputs.url.empty() || exists(source.inputs.path));
    });
}

} // namespace assay
