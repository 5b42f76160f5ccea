#include "data/dataset.h"

#include "base/job.h"
#include "data/archives.h"
#include "data/arraydataset.h"
#include "data/download.h"
#include "data/filedataset.h"
#include "data/files.h"
#include "data/road/roaddataset.h"
#include "data/scenes/scenelist.h"
#include "data/subset.h"
#include "data/textdataset.h"

#include <array>
#include <utility>

namespace assay {

namespace {

std::unique_ptr<Dataset> openWhole(const DataSource& source)
{
    const std::filesystem::path& path = source.inputs.path;
    if (source.rendering)
        return openRoad(*source.rendering);
    if (source.inputs.url.empty() && !std::filesystem::exists(path))
        fail({path}, "there is no such file or folder");
    if (source.medium == Medium::Texts && !isTarArchive(path) && !std::filesystem::is_directory(path))
        return openTexts(source);
    if (source.medium == Medium::Images && isSceneList(path))
        return openScenes(source);
    const bool isTable = isTableFile(path);
    if (!isTable && !isTarArchive(path) && !std::filesystem::is_directory(path))
        return openArrays(source);
    if (source.labels)
        fail({path}, "a folder or a table holds its own labels; 'labels' is for IDX and NumPy files");
    if (isTable)
        return openTable(source);
    return openFolder(isTarArchive(path) ? unpackedFolder(locate(source.inputs)) : path, source.medium);
}

} // namespace

std::string nameOf(Role role)
{
    return std::array{"train", "test", "unknown"}.at(std::to_underlying(role));
}

Stimulus firstInputOf(const Dataset& dataset)
{
    constexpr std::size_t mostTried = 20;
    for (std::size_t item = 0; item < std::min(dataset.size(), mostTried); ++item)
        if (Outcome<Stimulus> input = attempt([&] { return dataset.input(item); });
            std::holds_alternative<Stimulus>(input))
            return std::get<Stimulus>(std::move(input));
    return dataset.input(0);
}

std::unique_ptr<Dataset> openDataset(const DataSource& source)
{
    return source.subset == Subset() ? openWhole(source) : openSubset(openWhole(source), source);
}

} // namespace assay
