#pragma once

#include "base/job.h"

namespace assay {

/// The processors that this process may use.
int availableCores();

/// Calls `work` for each index below `count`, on up to `threads` threads. The first exception ends it and is rethrown.
void parallelFor(std::size_t count, int threads, const std::function<void(std::size_t)>& work);

/// As `parallelFor`, with progress, but `work` gets the start and the length of a stretch of indices.
void forEachStretch(std::size_t count, int threads, const Job& job, const Message& stage,
                    const std::function<void(std::size_t, std::size_t)>& work, std::size_t length = 128);

} // namespace assay
