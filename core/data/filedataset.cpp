#include "data/filedataset.h"

#include "base/job.h"
#include "base/text.h"
#include "data/files.h"
#include "data/scenes/scenejson.h"
#include "data/seriesdataset.h"

#include <algorithm>
#include <ranges>
#include <span>

#include <QString>

namespace assay {
namespace {

namespace fs = std::filesystem;
using Names = std::vector<std::string>;

struct Item {
    std::string file;
    std::string label;
    std::optional<Scene> scene;
};

/// Reads each file when it is asked for.
class FileDataset : public Dataset {
public:
    FileDataset(fs::path root, Medium medium, std::vector<Item> items, std::optional<Table> table)
        : m_root(std::move(root)), m_medium(medium), m_items(std::move(items)), m_table(std::move(table))
    {
    }

    std::size_t size() const override { return m_items.size(); }
    Stimulus input(std::size_t item) const override { return readStimulus(m_root / m_items[item].file, m_medium); }
    std::string label(std::size_t item) const override { return m_items[item].label; }
    std::string name(std::size_t item) const override { return m_items[item].file; }
    const Table* attributes() const override { return m_table ? &*m_table : nullptr; }
    std::optional<Scene> scene(std::size_t item) const override { return m_items[item].scene; }

    bool hasInputs() const override
    {
        return std::ranges::any_of(m_items, [this](const Item& item) { return exists(m_root / item.file); });
    }

    std::string fingerprint() const override
    {
        std::string contents = m_table ? csvLine(m_table->header) : "";
        for (const auto& [at, item] : std::views::enumerate(m_items)) {
            // A file that cannot be read is reported when it is used.
            const Outcome<std::string> bytes = attempt([&] { return readFile(m_root / item.file); });
            contents += sha256(std::holds_alternative<std::string>(bytes) ? std::get<std::string>(bytes) : "")
                        + csvLine(m_table ? m_table->rows[at].cells : std::vector{item.label})
                        + (item.scene ? toJson({.scene = *item.scene}) : "");
        }
        return sha256(contents);
    }

private:
    fs::path m_root;
    Medium m_medium;
    std::vector<Item> m_items;
    std::optional<Table> m_table;
};

/// Lists often give a path of the machine that they were made on, or the extension from before a conversion.
std::optional<fs::path> findImage(const fs::path& root, const fs::path& listed)
{
    for (fs::path name : {listed, listed.filename()}) {
        if (std::error_code absent; is_regular_file(root / name, absent))
            return name;
        for (const char* ending : {".jpg", ".png", ".jpeg", ".JPG", ".JPEG", ".PNG", ".webp", ".bmp", ".tif"})
            if (std::error_code absent; is_regular_file(root / name.replace_extension(ending), absent))
                return name;
    }
    return std::nullopt;
}

fs::path imageFolderOf(const DataSource& source, std::span<const ListedScene> scenes)
{
    if (!source.folder.empty())
        return source.folder;
    const fs::path& list = source.inputs.path;
    fs::path beside = is_directory(list) ? list : list.parent_path();
    for (const char* place : {"", "images", "JPEGImages", "../images", "../JPEGImages"})
        if (std::ranges::any_of(scenes | std::views::take(20), [&](const ListedScene& each) {
                return findImage(beside / place, each.file).has_value();
            }))
            return beside / place;
    return beside;
}

/// CelebA's lists give the count of rows, then the columns but for that of the files, all parted by spaces.
std::string withCelebaAsCsv(std::string text)
{
    const std::size_t firstBreak = text.find('\n');
    if (firstBreak == std::string::npos || !toNumber(trimmed(std::string_view(text).substr(0, firstBreak))))
        return text;
    text =
        QString::fromStdString(text.substr(firstBreak + 1)).replace(u'\u00a0', u' ').replace(u'\t', u' ').toStdString();
    std::string csv = "\nfile,";
    for (const auto line : text | std::views::split('\n')) {
        const auto isCell = [](const auto& part) { return !part.empty(); };
        csv += join(trimmed(std::string_view(line)) | std::views::split(' ') | std::views::filter(isCell)
                        | std::views::transform([](const auto& cell) { return std::string_view(cell); }),
                    ",")
               + '\n';
    }
    return csv;
}

} // namespace

std::unique_ptr<Dataset> openScenes(const DataSource& source)
{
    std::vector<ListedScene> scenes = readSceneList(source.inputs.path);
    for (ListedScene& listed : scenes)
        std::ranges::replace(listed.file, '\\', '/');
    const fs::path root = imageFolderOf(source, scenes);
    std::vector<Item> items;
    items.reserve(scenes.size());
    for (ListedScene& listed : scenes)
        items.push_back({.file = findImage(root, listed.file).value_or(listed.file),
                         .label = std::move(listed.label),
                         .scene = std::move(listed.scene)});
    return std::make_unique<FileDataset>(root, source.medium, std::move(items), std::nullopt);
}

std::unique_ptr<Dataset> openFolder(const fs::path& folder, Medium medium)
{
    std::vector<Item> items;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::follow_directory_symlink);
         entry != end(entry); ++entry) {
        const std::string name = entry->path().filename();
        const fs::path file = entry->path().lexically_relative(folder);
        if (name.starts_with('.') || name == "__MACOSX")
            entry.disable_recursion_pending();
        else if (holdsOne(file, medium) && !entry->is_directory())
            items.push_back({.file = file, .label = entry.depth() > 0 ? file.begin()->string() : ""});
    }
    if (items.empty())
        fail({folder}, "the folder holds no %1", nameOf(medium));
    std::ranges::sort(items, {}, &Item::file);
    return std::make_unique<FileDataset>(folder, medium, std::move(items), std::nullopt);
}

std::optional<std::size_t> labelColumnOf(const Table& table, const DataSource& source)
{
    const auto column =
        table.firstColumn(source.labelColumn.empty() ? Names{"label", "class"} : Names{source.labelColumn});
    if (!column && !source.labelColumn.empty())
        fail({table.file}, "there is no column '%1'; the columns are %2", source.labelColumn, join(table.header, ", "));
    return column;
}

std::unique_ptr<Dataset> openTable(const DataSource& source)
{
    const fs::path& path = source.inputs.path;
    const Names fileNames = source.fileColumn.empty()
                                ? Names{"file", "filename", "file_name", "path", "image", "image_id", "clip"}
                                : Names{source.fileColumn};
    Names keys = fileNames;
    if (source.medium == Medium::Series && source.fileColumn.empty())
        keys.append_range(seriesIdNames());
    Table table = parseTable(endingOf(path) == ".txt" ? withCelebaAsCsv(readText(path)) : readText(path), path, keys);
    if (table.rows.empty())
        fail({path}, "the table has no rows");
    if (!table.firstColumn(fileNames))
        return openSeriesTable(table, source);
    const std::size_t fileColumn = table.firstColumn(fileNames).value_or(0);
    const std::optional<std::size_t> labelColumn = labelColumnOf(table, source);

    const fs::path root = source.folder.empty() ? path.parent_path() : source.folder;
    std::vector<Item> items;
    for (const Table::Row& row : table.rows) {
        Item item{.file = row.cells[fileColumn], .label = labelColumn ? row.cells[*labelColumn] : ""};
        std::ranges::replace(item.file, '\\', '/');
        if (!fs::is_regular_file(root / item.file))
            fail(table.location(items.size()), "there is no file '%1' in %2", item.file, (root / "").string());
        items.push_back(std::move(item));
    }
    return std::make_unique<FileDataset>(root, source.medium, std::move(items), std::move(table));
}

} // namespace assay
