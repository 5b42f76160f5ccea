#include "data/arraydataset.h"

#include "base/text.h"
#include "data/archives.h"
#include "data/array.h"
#include "data/download.h"
#include "data/files.h"

#include <QDateTime>
#include <QFileInfo>

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>
#include <ranges>

namespace assay {
namespace {

std::string shapeText(const Array& array)
{
    return join(array.shape | std::views::transform([](std::size_t extent) { return std::to_string(extent); }), " x ");
}

/// Fractions from 0 to 1 and numbers from 0 to 255 both become bytes.
void convertToBytes(Array& array, const Location& file)
{
    if (array.kind == 'u' && array.itemBytes == 1)
        return;
    double highest = 0;
    for (std::size_t at = 0; at < array.size(); ++at) {
        const double value = array.at(at);
        if (std::isnan(value) || value < 0 || value > 255)
            fail(file, "pixels must be from 0 to 1 or from 0 to 255, not %1; save them before they are normalised",
                 value);
        highest = std::max(highest, value);
    }
    std::string bytes(array.size(), 0);
    for (std::size_t at = 0; at < bytes.size(); ++at)
        bytes[at] = static_cast<char>(std::lround(array.at(at) * (highest <= 1 ? 255 : 1)));
    array = {.shape = array.shape, .bytes = std::move(bytes)};
}

struct Contents {
    Array array;
    std::string hash;
};

std::shared_ptr<const Contents> readContents(const std::filesystem::path& path, const std::string& member, bool pixels)
{
    std::string bytes = member.empty() ? readUnpacked(path) : readZipMember(path, member + ".npy");
    const auto contents = std::make_shared<Contents>(Contents{.hash = sha256(bytes)});
    contents->array = parseArray(std::move(bytes), path);
    if (pixels)
        convertToBytes(contents->array, {path});
    return contents;
}

/// A run opens its data several times: for the wiring, the tests and the fingerprints. So the newest arrays are kept.
std::shared_ptr<const Contents> recentContents(const std::filesystem::path& path, const std::string& member,
                                               bool pixels)
{
    constexpr std::size_t mostBytes = std::size_t{256} << 20U;
    static std::mutex mutex;
    static std::map<std::string, std::shared_ptr<const Contents>> kept;
    const QFileInfo info(path);
    // A file that was just written may change again within the same tick of its clock.
    if (!info.isFile() || info.metadataChangeTime().msecsTo(QDateTime::currentDateTime()) < 100)
        return readContents(path, member, pixels);
    const std::string key = std::format("{}\n{}\n{} {} {}", canonical(path).string(), member, pixels, info.size(),
                                        info.metadataChangeTime().toMSecsSinceEpoch());
    if (const std::scoped_lock lock(mutex); kept.contains(key))
        return kept.at(key);
    std::shared_ptr<const Contents> contents = readContents(path, member, pixels);
    const std::scoped_lock lock(mutex);
    kept[key] = contents;
    const auto sizes = kept | std::views::transform([](const auto& entry) { return entry.second->array.bytes.size(); });
    if (std::ranges::fold_left(sizes, 0UZ, std::plus()) > mostBytes)
        kept.clear();
    return contents;
}

std::shared_ptr<const Contents> readArray(const DataFile& file, bool pixels)
{
    const std::filesystem::path path = locate(file);
    std::shared_ptr<const Contents> contents = recentContents(path, file.array, pixels);
    if (!file.sha256.empty() && contents->hash != file.sha256)
        fail({path}, "the contents differ from the checksum in assay.toml");
    return contents;
}

class ArrayDataset : public Dataset {
public:
    explicit ArrayDataset(const DataSource& source)
        : m_path(source.inputs.path), m_contents(readArray(source.inputs, source.medium == Medium::Images)),
          m_hashes(m_contents->hash)
    {
        if (source.medium == Medium::Images) {
            readShape({source.inputs.path});
        } else if (m_array.shape.size() < 2 || m_array.shape.size() > 3) {
            fail({m_path}, "an array of %1 holds no series; expected N x steps, or N x steps x columns",
                 shapeText(m_array));
        }
        if (source.labels)
            readLabels(*source.labels);
    }

    std::size_t size() const override { return m_array.shape.front(); }
    std::string label(std::size_t item) const override { return m_labels.empty() ? "" : m_labels[item]; }
    std::string name(std::size_t item) const override { return std::to_string(item); }
    std::string fingerprint() const override { return sha256(m_hashes); }

    Stimulus input(std::size_t item) const override
    {
        if (m_shape.size() == 0) {
            const std::size_t count = m_array.size() / size();
            return seriesIn(m_array, item * count, m_array.shape[1], static_cast<int>(count / m_array.shape[1]),
                            {m_path});
        }
        const std::string_view bytes = std::string_view(m_array.bytes).substr(item * m_shape.size(), m_shape.size());
        Image image{.shape = m_shape, .pixels = {bytes.begin(), bytes.end()}};
        for (std::size_t at = 0; m_planar && at < bytes.size(); ++at)
            image.pixels[at] = bytes[((at % 3) * (bytes.size() / 3)) + (at / 3)];
        return image;
    }

private:
    void readShape(const Location& file)
    {
        const std::vector<int> extents(m_array.shape.begin(), m_array.shape.end());
        const auto isChannels = [](int extent) { return extent == 1 || extent == 3; };
        const int side = extents.size() == 2 ? static_cast<int>(std::sqrt(extents[1])) : 0;
        if (side > 1 && side * side == extents[1]) {
            m_shape = {.width = side, .height = side, .channels = 1};
        } else if (extents.size() == 3 || (extents.size() == 4 && isChannels(extents[3]))) {
            m_shape = {.width = extents[2], .height = extents[1], .channels = extents.size() == 3 ? 1 : extents[3]};
        } else if (extents.size() == 4 && isChannels(extents[1])) {
            m_shape = {.width = extents[3], .height = extents[2], .channels = extents[1]};
            m_planar = m_shape.channels == 3;
        } else {
            fail(file, "an array of %1 holds no images; expected N x H x W, perhaps with 1 or 3 channels",
                 shapeText(m_array));
        }
    }

    void readLabels(const DataFile& file)
    {
        const std::shared_ptr<const Contents> contents = readArray(file, false);
        const Array& labels = contents->array;
        m_hashes += contents->hash;
        if (labels.shape.front() != size() || labels.shape.size() > 2)
            fail({file.path}, "expected a label for each of %1 inputs, and found an array of %2", size(),
                 shapeText(labels));
        const std::size_t width = labels.size() / size();
        for (std::size_t item = 0; item < size(); ++item) {
            const auto row = std::views::iota(item * width, (item + 1) * width)
                             | std::views::transform([&labels](std::size_t at) { return labels.at(at); });
            const bool oneHot =
                std::ranges::count(row, 1) == 1 && static_cast<std::size_t>(std::ranges::count(row, 0)) == width - 1;
            if (width > 1 && !oneHot)
                fail({file.path}, "row %1 is neither one label nor a one-hot vector", item);
            m_labels.push_back(std::format(
                "{}", width == 1 ? row.front() : static_cast<double>(std::ranges::find(row, 1) - row.begin())));
        }
    }

    std::filesystem::path m_path;
    std::shared_ptr<const Contents> m_contents;
    const Array& m_array = m_contents->array;
    std::string m_hashes;
    ImageShape m_shape; ///< Empty for series.
    bool m_planar = false;
    std::vector<std::string> m_labels;
};

} // namespace

std::unique_ptr<Dataset> openArrays(const DataSource& source)
{
    if (source.medium == Medium::Clips)
        fail({source.inputs.path}, "clips come from a folder of WAV or FLAC files, or a table that lists them");
    return std::make_unique<ArrayDataset>(source);
}

} // namespace assay
