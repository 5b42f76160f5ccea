#pragma once

#include "base/diagnostic.h"

#include <c10/util/Exception.h>

#include <algorithm>
#include <cstdint>
#include <functional>

namespace assay::neural {

/// Does the work, and does it again with `batch` halved whenever the device runs out of memory.
inline void halvingUntilItFits(std::int64_t& batch, const std::function<void()>& work)
{
    for (;; batch /= 2) {
        try {
            work();
            return;
        } catch (const c10::OutOfMemoryError&) {
            if (batch == 1)
                fail({}, "the device has too little memory, even for one image at a time");
        }
    }
}

/// Calls `work` with the first row and the end of each part, in order. There is one part, if that fits in memory.
inline void inPartsThatFit(std::int64_t rows, const std::function<void(std::int64_t, std::int64_t)>& work)
{
    for (std::int64_t first = 0, batch = rows; first < rows; first += batch)
        halvingUntilItFits(batch, [&] { work(first, std::min(first + batch, rows)); });
}

} // namespace assay::neural
