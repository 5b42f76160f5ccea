#include "data/scenes/scenelist.h"

#include "base/diagnostic.h"
#include "base/text.h"
#include "data/files.h"
#include "data/scenes/boxfiles.h"
#include "data/scenes/scenejson.h"
#include "data/scenes/yololabels.h"
#include "data/stimulus.h"
#include "data/table.h"

#include <algorithm>
#include <fstream>
#include <ranges>

namespace assay {

namespace fs = std::filesystem;

namespace {

bool beginsWith(const fs::path& file, std::string_view word)
{
    std::string head(4096, '\0');
    std::ifstream(file, std::ios::binary).read(head.data(), std::ssize(head));
    std::erase(head, '\0'); // As UTF-16 has them.
    return lowered(head).contains(word);
}

std::vector<fs::path> filesIn(const fs::path& folder, std::string_view ending)
{
    std::vector<fs::path> files;
    std::error_code absent;
    for (const fs::path& file : fs::directory_iterator(folder, absent))
        if (endingOf(file) == ending && !file.filename().string().starts_with('.'))
            files.push_back(file);
    std::ranges::sort(files);
    return files;
}

/// Those of a folder that has a file for each image.
std::vector<fs::path> annotationsIn(const fs::path& folder)
{
    for (const fs::path& place : {folder, folder / "Annotations", folder / "annotations", folder / "voc"})
        if (std::vector<fs::path> files = filesIn(place, ".xml");
            !files.empty() && beginsWith(files.front(), "<annotation"))
            return files;
    std::vector<fs::path> files = filesIn(folder, ".json");
    return !files.empty() && beginsWith(files.front(), "\"nodes\"") ? files : std::vector<fs::path>();
}

std::vector<ListedScene> readTriples(const fs::path& file)
{
    const std::string text = readText(file);
    const TableReader reader = TableReader::of(text, file, {"node1"});
    const auto column = [&](const std::vector<std::string>& names) {
        const std::optional<std::size_t> found = reader.head().firstColumn(names);
        if (!found)
            fail({file}, "there is no column '%1'; the columns are %2", names.front(),
                 join(reader.head().header, ", "));
        return *found;
    };
    const std::array columns{column({"sg", "file", "image"}), column({"node1"}), column({"edge"}), column({"node2"})};
    std::vector<ListedScene> scenes;
    std::map<std::string, std::size_t> positions;
    reader.forEachRow([&](const Table::Row& row) {
        for (const std::size_t each : columns)
            if (row.cells[each].empty())
                fail({.file = file, .line = row.line}, "'%1' is missing", reader.head().header[each]);
        const auto [position, isNew] = positions.try_emplace(row.cells[columns[0]], scenes.size());
        if (isNew)
            scenes.push_back({.file = position->first});
        scenes[position->second].scene.relate(row.cells[columns[1]], row.cells[columns[2]], row.cells[columns[3]]);
    });
    return scenes;
}

std::vector<ListedScene> readOne(const fs::path& file)
{
    if (endingOf(file) == ".xml")
        return {readVoc(file)};
    return endingOf(file).starts_with(".json") ? readSceneJson(file) : readTriples(file);
}

} // namespace

bool isSceneList(const fs::path& path)
{
    if (is_directory(path))
        return !annotationsIn(path).empty() || hasYoloLabels(path);
    const std::string ending = endingOf(path);
    return ending == ".xml" || ending == ".json" || ending == ".jsonl"
           || (isTableFile(path) && beginsWith(path, "node1"));
}

std::vector<ListedScene> readSceneList(const fs::path& path)
{
    std::vector<ListedScene> scenes;
    const std::vector<fs::path> files = is_directory(path) ? annotationsIn(path) : std::vector{path};
    if (files.empty())
        scenes = readYoloLabels(path);
    for (const fs::path& file : files)
        scenes.append_range(readOne(file) | std::views::as_rvalue);
    if (scenes.empty())
        fail({path}, "it lists no images");
    return scenes;
}

} // namespace assay
