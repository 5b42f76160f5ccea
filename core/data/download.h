#pragma once

#include "data/dataset.h"

namespace assay {

/// The folder named by ASSAY_DATA if it has the file, or else Assay's cache.
std::filesystem::path downloadPath(const DataFile& file);
/// The public files of a data set that are not on this machine.
std::vector<DataFile> missingDownloads(const DataSource& source);
/// Where the file is. One that has to be downloaded first is an error that says so.
std::filesystem::path locate(const DataFile& file);

/// The data set's fingerprint. Checksums in assay.toml give it without the data.
std::string fingerprintOf(const DataSource& source, const Dataset* opened = nullptr);
/// The fingerprint, the role, the variants and the corrections.
std::string summaryOf(const DataSource& source);

} // namespace assay
