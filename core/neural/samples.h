#pragma once

#include "base/floatarray.h"
#include "base/job.h"

namespace assay::neural {

/// Images of one shape, one after another, each row by row with its channels interleaved.
struct Pixels {
    int width = 0;
    int height = 0;
    int channels = 0;
    std::vector<std::uint8_t> bytes;

    std::int64_t count() const { return std::ssize(bytes) / (std::int64_t{width} * height * channels); }

    void append(Pixels more)
    {
        if (bytes.empty())
            *this = std::move(more);
        else
            bytes.insert(bytes.end(), more.bytes.begin(), more.bytes.end());
    }
};

/// A term for each feature of each item, item after item; -1 where it is unknown or left free.
struct Terms {
    std::vector<std::int64_t> choices; ///< How many values each feature has.
    std::vector<std::int64_t> values;
};

struct Training {
    std::string device;
    int threads = 1;
    std::uint64_t seed = 0;
    /// Scales the number of steps.
    double effort = 1;
    /// Running sums of how often each item is drawn.
    std::vector<double> runningShares;
    Job job;
};

bool hasDevice(const std::string& device);
/// "bfloat16" where the device is fast at it, else "float32". Subjects are not affected.
std::string precisionOn(const std::string& device);

} // namespace assay::neural
