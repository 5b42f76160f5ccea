#pragma once

#include "data/fitting.h"
#include "data/scenes/scene.h"
#include "data/stimulus.h"

#include <memory>

namespace assay {

enum class Role { Train, Test, Unknown };

std::string nameOf(Role role);

/// A file of the project, or a public one that Assay can download.
struct DataFile {
    std::filesystem::path path;
    std::string array;  ///< The member of an .npz archive.
    std::string url;    ///< If set, `path` is inside the download folder.
    std::string sha256; ///< Of the unpacked bytes, or of a tar archive as it is; required with `url`.
};

/// How a data set's items are grouped, and which of them count.
struct Subset {
    /// A group is a cell of this column, or what the pattern finds in the file's name. Without, each item is its own.
    std::string groupColumn;
    std::string groupPattern;
    /// The groups whose place lies between these.
    double from = 0;
    double to = 1;
    std::vector<std::string> labels;
    /// The first and the last item, counted from 1.
    std::optional<std::pair<double, double>> rows;

    /// Empty for the whole set.
    std::string text() const;
    bool operator==(const Subset&) const = default;
};

/// A number from 0 to 1 that depends on the group's name alone, for splitting data.
double placeOfGroup(const std::string& group);

/// What the road renderer is to make.
struct Rendering {
    int count = 0;
    std::uint64_t seed = 0;
    ImageShape shape;
};

/// What people have put right: by an item's name and a feature, the term.
using CorrectedLabels = std::map<std::string, std::map<std::string, std::string>>;

/// One data set as assay.toml describes it.
struct DataSource {
    std::string name;
    Role role = Role::Unknown;
    Medium medium = Medium::Images;
    /// A folder, a tar archive of one, a CSV, a list of scenes, an IDX file or a NumPy array.
    DataFile inputs;
    std::optional<DataFile> labels;
    std::string fileColumn;
    std::string textColumn;
    std::string labelColumn;
    /// Changed copies of every image that join the set, such as "thinned".
    std::vector<std::string> variants;
    Subset subset;
    /// Where the files that a list names are, if not beside it.
    std::filesystem::path folder;
    /// In place of files.
    std::optional<Rendering> rendering;
    CorrectedLabels corrections;
    Fitting fitting;
    /// False where its folders or its column are not the subject's classes.
    bool labelled = true;
};

/// Items by index. Any thread may call it.
class Dataset {
public:
    virtual ~Dataset() = default;

    virtual std::size_t size() const = 0;
    virtual Stimulus input(std::size_t item) const = 0;
    /// Empty where the item has none.
    virtual std::string label(std::size_t item) const = 0;
    /// What a user would look it up by: its file, or its index.
    virtual std::string name(std::size_t item) const = 0;
    /// Items of one group, such as a speaker, are not independent.
    virtual std::string group(std::size_t item) const { return name(item); }
    /// The attributes, a row an item, if there are any.
    virtual const Table* attributes() const { return nullptr; }
    /// Either every item has one, or none.
    virtual std::optional<Scene> scene(std::size_t /*item*/) const { return std::nullopt; }
    /// False for scenes whose images are not at hand.
    virtual bool hasInputs() const { return true; }
    /// A hash of all that the set holds.
    virtual std::string fingerprint() const = 0;
};

/// Opens the set as it is on disk, without its variants.
std::unique_ptr<Dataset> openDataset(const DataSource& source);
/// The first that can be read. If none of the first few can, it throws why.
Stimulus firstInputOf(const Dataset& dataset);

} // namespace assay
