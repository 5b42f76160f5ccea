#include "data/dataset.h"

#include "base/text.h"
#include "data/arraydataset.h"
#include "data/filedataset.h"

#include <array>
#include <utility>

namespace assay {

std::string nameOf(Role role)
{
    return std::array{"train", "test", "unknown"}.at(std::to_underlying(role));
}

std::unique_ptr<Dataset> openDataset(const DataSource& source)
{
    const std::filesystem::path& path = source.images.path;
    if (source.images.url.empty() && !std::filesystem::exists(path))
        fail({path}, "there is no such file or folder");
    const std::string extension = lowered(path.extension().string());
    const bool isTable = extension == ".csv" || extension == ".tsv" || extension == ".txt";
    if (!isTable && !std::filesystem::is_directory(path))
        return openArrays(source);
    if (source.labels)
        fail({path}, "a folder or a table holds its own labels; 'labels' is for IDX and NumPy files");
    return isTable ? openImageTable(source) : openImageFolder(path);
}

} // namespace assay
