#include "setup/idxfolder.h"

#include <QDir>

#include <algorithm>

namespace assay {
namespace {

/// Empty unless there is just one such set, which may be there both packed and unpacked.
std::filesystem::path imagesIn(const std::filesystem::path& folder, const QStringList& parts)
{
    for (const char* ending : {"-ubyte", "-ubyte.gz"})
        for (const QString& part : parts)
            if (const QStringList found = QDir(folder).entryList({"*" + part + "-images?idx3" + ending}, QDir::Files);
                found.size() == 1)
                return folder / found.front().toStdString();
    return {};
}

} // namespace

std::vector<DataSource> withIdxCompanions(std::vector<DataSource> given)
{
    if (given.size() == 1 && given.front().role != Role::Train)
        if (const auto training = imagesIn(given.front().inputs.path, {"train"});
            !training.empty() && !imagesIn(given.front().inputs.path, {"t10k", "test"}).empty())
            given.push_back({.role = Role::Train, .inputs = {training}});
    for (DataSource& source : given) {
        std::filesystem::path& path = source.inputs.path;
        if (const auto found =
                imagesIn(path, source.role == Role::Train ? QStringList{"train"} : QStringList{"t10k", "test"});
            !found.empty())
            path = found;
        const QString name = QString::fromStdString(path.filename());
        const std::filesystem::path labels =
            path.parent_path() / QString(name).replace("-images", "-labels").replace("idx3", "idx1").toStdString();
        if (!source.labels && name.contains("-images") && name.contains("idx3") && exists(labels))
            source.labels = DataFile{labels};
    }
    return given;
}

} // namespace assay
