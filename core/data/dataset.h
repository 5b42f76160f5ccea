#pragma once

#include "data/image.h"
#include "data/table.h"

#include <memory>

namespace assay {

enum class Role { Train, Test, Unknown };

std::string nameOf(Role role);

/// A file of the project, or a public one that Assay can download.
struct DataFile {
    std::filesystem::path path;
    std::string array;  ///< The member of an .npz archive.
    std::string url;    ///< If set, `path` is inside the download folder.
    std::string sha256; ///< Of the unpacked bytes; required with `url`.
};

/// One data set as assay.toml describes it.
struct DataSource {
    std::string name;
    Role role = Role::Unknown;
    /// A folder, a CSV, an IDX file or a NumPy array.
    DataFile images;
    std::optional<DataFile> labels;
    std::string fileColumn;
    std::string labelColumn;
    /// Changed copies of every image that join the set, such as "thinned".
    std::vector<std::string> variants;
};

/// Items by index. Any thread may call it.
class Dataset {
public:
    virtual ~Dataset() = default;

    virtual std::size_t size() const = 0;
    virtual Image image(std::size_t item) const = 0;
    /// Empty where the item has none.
    virtual std::string label(std::size_t item) const = 0;
    /// What a user would look it up by: its file, or its index.
    virtual std::string name(std::size_t item) const = 0;
    /// The attributes, a row an item, if there are any.
    virtual const Table* attributes() const { return nullptr; }
    /// A hash of all that the set holds.
    virtual std::string fingerprint() const = 0;
};

/// Opens the set as it is on disk, without its variants.
std::unique_ptr<Dataset> openDataset(const DataSource& source);

} // namespace assay
