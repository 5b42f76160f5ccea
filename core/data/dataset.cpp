#include "data/dataset.h"

#include "base/text.h"
#include "data/arraydataset.h"
#include "data/download.h"
#include "data/filedataset.h"
#include "data/subset.h"
#include "data/tararchive.h"
#include "data/textdataset.h"

#include <array>
#include <utility>

namespace assay {

namespace {

std::unique_ptr<Dataset> openWhole(const DataSource& source)
{
    const std::filesystem::path& path = source.inputs.path;
    if (source.inputs.url.empty() && !std::filesystem::exists(path))
        fail({path}, "there is no such file or folder");
    if (source.medium == Medium::Texts && !isTarArchive(path) && !std::filesystem::is_directory(path))
        return openTexts(source);
    const std::string extension = lowered(path.extension().string());
    const bool isTable = extension == ".csv" || extension == ".tsv" || extension == ".txt";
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

std::unique_ptr<Dataset> openDataset(const DataSource& source)
{
    return source.subset == Subset() ? openWhole(source) : openSubset(openWhole(source), source);
}

} // namespace assay
