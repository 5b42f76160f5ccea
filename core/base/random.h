#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace assay {

/// A SplitMix64 stream. The standard library's distributions differ between vendors, and runs must repeat.
class Random {
public:
    /// Streams that differ in any argument are independent.
    Random(std::uint64_t seed, std::string_view name, std::uint64_t index = 0);

    std::uint64_t next();
    double uniform(); ///< In [0, 1).
    double normal();
    std::size_t below(std::size_t count);
    /// An index, drawn with the weights whose running sums are given.
    std::size_t weighted(std::span<const double> runningSums);
    /// The numbers below `count`, shuffled.
    std::vector<std::size_t> permutation(std::size_t count);

private:
    std::uint64_t m_state;
};

} // namespace assay
