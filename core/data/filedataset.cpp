#include "data/filedataset.h"

#include "base/text.h"
#include "data/files.h"

#include <algorithm>
#include <array>

namespace assay {
namespace {

namespace fs = std::filesystem;

struct Item {
    std::string file;
    std::string label;
};

/// Reads each image when it is asked for.
class FileDataset : public Dataset {
public:
    FileDataset(fs::path root, std::vector<Item> items, std::optional<Table> table)
        : m_root(std::move(root)), m_items(std::move(items)), m_table(std::move(table))
    {
    }

    std::size_t size() const override { return m_items.size(); }
    Image image(std::size_t item) const override { return readImage(m_root / m_items[item].file); }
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
    std::vector<Item> m_items;
    std::optional<Table> m_table;
};

bool isImage(const fs::path& path)
{
    constexpr std::array extensions{".png", ".jpg", ".jpeg", ".bmp", ".tif", ".tiff", ".webp", ".pgm", ".ppm"};
    return std::ranges::contains(extensions, lowered(path.extension().string()));
}

} // namespace

std::unique_ptr<Dataset> openImageFolder(const fs::path& folder)
{
    std::vector<Item> items;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::follow_directory_symlink);
         entry != end(entry); ++entry) {
        const std::string name = entry->path().filename();
        const fs::path file = entry->path().lexically_relative(folder);
        if (name.starts_with('.') || name == "__MACOSX")
            entry.disable_recursion_pending();
        else if (isImage(file) && !entry->is_directory())
            items.push_back({.file = file, .label = entry.depth() > 0 ? file.begin()->string() : ""});
    }
    if (items.empty())
        fail({folder}, "the folder holds no images");
    std::ranges::sort(items, {}, &Item::file);
    return std::make_unique<FileDataset>(folder, std::move(items), std::nullopt);
}

std::unique_ptr<Dataset> openImageTable(const DataSource& source)
{
    using Names = std::vector<std::string>;
    const fs::path& path = source.images.path;
    const Names fileNames = source.fileColumn.empty()
                                ? Names{"file", "filename", "file_name", "path", "image", "image_id"}
                                : Names{source.fileColumn};
    Table table = parseTable(readText(path), path, fileNames);
    const std::size_t fileColumn = table.firstColumn(fileNames).value_or(0);
    const auto labelColumn =
        table.firstColumn(source.labelColumn.empty() ? Names{"label", "class"} : Names{source.labelColumn});
    if (!labelColumn && !source.labelColumn.empty())
        fail({path}, "there is no column '%1'; the columns are %2", source.labelColumn, join(table.header, ", "));
    if (table.rows.empty())
        fail({path}, "the table has no rows");

    std::vector<Item> items;
    for (const Table::Row& row : table.rows) {
        Item item{.file = row.cells[fileColumn], .label = labelColumn ? row.cells[*labelColumn] : ""};
        std::ranges::replace(item.file, '\\', '/');
        if (!fs::is_regular_file(path.parent_path() / item.file))
            fail(table.location(items.size()), "there is no image '%1' beside this table", item.file);
        items.push_back(std::move(item));
    }
    return std::make_unique<FileDataset>(path.parent_path(), std::move(items), std::move(table));
}

} // namespace assay
