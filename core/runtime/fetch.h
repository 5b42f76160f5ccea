#pragma once

#include "base/job.h"
#include "data/dataset.h"

namespace assay {

/// Downloads a public file into the cache. It arrives there only if its checksum is right.
void fetch(const DataFile& file, const Job& job);

} // namespace assay
