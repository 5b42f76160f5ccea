#include "data/download.h"

#include "base/text.h"
#include "data/files.h"

#include <QString>

#include <format>

namespace assay {

std::filesystem::path downloadPath(const DataFile& file)
{
    const std::filesystem::path named = qEnvironmentVariable("ASSAY_DATA").toStdString();
    if (!named.empty() && std::filesystem::exists(named / file.path))
        return named / file.path;
    return cacheFolder() / "data" / file.sha256 / file.path.filename();
}

std::vector<DataFile> missingDownloads(const DataSource& source)
{
    std::vector<DataFile> missing;
    for (const DataFile& file : {source.inputs, source.labels.value_or(DataFile())})
        if (!file.url.empty() && !std::filesystem::exists(downloadPath(file)))
            missing.push_back(file);
    return missing;
}

std::filesystem::path locate(const DataFile& file)
{
    if (file.url.empty())
        return file.path;
    if (!std::filesystem::exists(downloadPath(file)))
        fail({}, "this needs %1, which is not on this machine; 'assay fetch PROJECT' downloads it", file.path.string());
    return downloadPath(file);
}

std::string fingerprintOf(const DataSource& source, const Dataset* opened)
{
    if (!source.inputs.sha256.empty() && (!source.labels || !source.labels->sha256.empty()))
        return sha256(source.inputs.sha256 + (source.labels ? source.labels->sha256 : "") + source.subset.text());
    return opened != nullptr ? opened->fingerprint() : openDataset(source)->fingerprint();
}

std::string summaryOf(const DataSource& source)
{
    std::vector<std::string> parts{fingerprintOf(source), nameOf(source.role)};
    parts.append_range(source.variants);
    if (!source.corrections.empty())
        parts.push_back(sha256(std::format("{}", source.corrections)));
    return join(parts, " ");
}

} // namespace assay
