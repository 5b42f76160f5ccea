#include "data/filedataset.h"

#include "base/text.h"
#include "data/files.h"
#include "data/seriesdataset.h"

#include <algorithm>

namespace assay {
namespace {

namespace fs = std::filesystem;
using Names = std::vector<std::string>;

struct Item {
    std::string file;
    std::string label;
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

    std::string fingerprint() const override
    {
        std::string contents = m_table ? csvLine(m_table->header) : "";
        for (std::size_t item = 0; item < size(); ++item)
            contents += sha256(readFile(m_root / name(item)))
                        + csvLine(m_table ? m_table->rows[item].cells : std::vector{label(item)});
        return sha256(contents);
    }

private:
    fs::path m_root;
    Medium m_medium;
    std::vector<Item> m_items;
    std::optional<Table> m_table;
};

} // namespace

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
    Table table = parseTable(readText(path), path, keys);
    if (table.rows.empty())
        fail({path}, "the table has no rows");
    if (!table.firstColumn(fileNames))
        return openSeriesTable(table, source);
    const std::size_t fileColumn = table.firstColumn(fileNames).value_or(0);
    const std::optional<std::size_t> labelColumn = labelColumnOf(table, source);

    std::vector<Item> items;
    for (const Table::Row& row : table.rows) {
        Item item{.file = row.cells[fileColumn], .label = labelColumn ? row.cells[*labelColumn] : ""};
        std::ranges::replace(item.file, '\\', '/');
        if (!fs::is_regular_file(path.parent_path() / item.file))
            fail(table.location(items.size()), "there is no file '%1' beside this table", item.file);
        items.push_back(std::move(item));
    }
    return std::make_unique<FileDataset>(path.parent_path(), source.medium, std::move(items), std::move(table));
}

} // namespace assay
