#include "store/project.h"

#include "base/limits.h"
#include "base/text.h"
#include "data/download.h"
#include "data/files.h"
#include "labeling/changes/changes.h"
#include "labeling/measures.h"
#include "labeling/textmatcher.h"
#include "language/checks.h"
#include "language/glossaryreader.h"
#include "language/tomltable.h"
#include "store/datareader.h"
#include "store/inputsettings.h"
#include "store/subjectreader.h"
#include "store/systemreader.h"

#include <algorithm>
#include <climits>
#include <ranges>
#include <set>

namespace assay {
namespace {

namespace fs = std::filesystem;

constexpr int formatVersion = 1;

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
    readData(document, project);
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
