#include "store/datareader.h"

#include "base/limits.h"
#include "base/text.h"
#include "data/road/renderer.h"
#include "labeling/measures.h"
#include "language/tomltable.h"
#include "store/corrections.h"
#include "store/inputsettings.h"

#include <climits>

namespace assay {
namespace {

namespace fs = std::filesystem;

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

} // namespace

void readData(const TomlTable& document, Project& project)
{
    if (document.has("images"))
        project.shape = readShape(document.table("images"));
    project.fitting = readFitting(document.table("images"));
    const Corrections corrections(project.folder);
    for (const TomlTable& table : document.tables("data")) {
        DataSource source = table.has("renderer") ? readRendered(table, project)
                                                  : readSource(table, project.folder, project.subject.medium);
        source.fitting = project.fitting;
        source.corrections = corrections.of(source.name);
        if (std::ranges::contains(project.data, source.name, &DataSource::name))
            fail(table.location("name"), "two data sets are called '%1'; give each its own 'name'", source.name);
        project.data.push_back(std::move(source));
    }
}

} // namespace assay
