#include "store/project.h"

#include "base/limits.h"
#include "base/text.h"
#include "data/download.h"
#include "data/files.h"
#include "labeling/measures.h"
#include "language/checks.h"
#include "language/glossaryreader.h"
#include "language/tomltable.h"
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

SubjectSettings readSubject(const TomlTable& table, const fs::path& folder, Medium medium)
{
    table.allowOnly({"model", "command", "depends", "classes", "outputs", "divide", "mean", "deviation", "layout",
                     "expected_accuracy", "check_wiring", "timeout", "pooling", "cell_activation", "head_activation"});
    SubjectSettings subject = readRunnable(table, folder);
    subject.outputs = {.classes = readNames(table, "classes"), .numbers = readNames(table, "outputs")};
    if (subject.outputs.classes.empty() == subject.outputs.numbers.empty() || subject.outputs.classes.size() == 1)
        fail(table.location(), "[subject] needs either two or more 'classes', or the names of its numeric 'outputs'");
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
    table.allowOnly({"width", "height", "channels"});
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

DataSource readSource(const TomlTable& table, const fs::path& folder, Medium medium)
{
    table.allowOnly({"name", "role", "images", "clips", "series", "texts", "text_column", "labels", "file_column",
                     "label_column", "variants", "group_column", "group_pattern", "part", "only_labels"});
    DataSource source{.role = static_cast<Role>(table.choice("role", {"train", "test", "unknown"}).value_or(2)),
                      .medium = medium,
                      .inputs = readDataFile(table, nameOf(medium), folder),
                      .fileColumn = table.text("file_column").value_or(""),
                      .textColumn = table.text("text_column").value_or(""),
                      .labelColumn = table.text("label_column").value_or(""),
                      .variants = table.texts("variants"),
                      .subset = readSubset(table)};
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
                        "coverage", "reference", "words", "sentences"});
    const Medium medium = readMedium(document, project.folder);
    project.subject = readSubject(document.table("subject"), project.folder, medium);
    project.subject.sound = readSound(document.table("sound"));
    readHelpers(document, project);
    project.states = readStateSettings(document.table("states"));
    project.transformations = readTransformations(document.table("transformations"), medium);
    if (document.has("images"))
        project.shape = readShape(document.table("images"));
    for (const TomlTable& table : document.tables("data")) {
        DataSource source = readSource(table, project.folder, medium);
        if (std::ranges::contains(project.data, source.name, &DataSource::name))
            fail(table.location("name"), "two data sets are called '%1'; give each its own 'name'", source.name);
        project.data.push_back(std::move(source));
    }
    project.glossary =
        readGlossary(project.glossaryText, project.glossaryFile(), project.subject.outputs, measureNames());
    for (const Feature& feature : project.glossary.features)
        if ((medium != Medium::Images && feature.source == Feature::Source::Measure)
            || (medium != Medium::Texts && feature.source == Feature::Source::Words))
            fail({project.glossaryFile()}, "the feature '%1' does not apply to %2", feature.name, nameOf(medium));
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
    return !sources.empty()
           && std::ranges::all_of(sources, [](const DataSource& source) { return missingDownloads(source).empty(); });
}

} // namespace assay
