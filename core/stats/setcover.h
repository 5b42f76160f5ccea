#pragma once

#include <cstdint>
#include <vector>

namespace assay {

/// The positions of few sets that hold each element as often as it needs, or as often as all of them do. They are
/// chosen greedily, and none is spare.
std::vector<std::size_t> chooseCover(const std::vector<std::vector<std::uint32_t>>& sets,
                                     const std::vector<std::uint32_t>& needs);

} // namespace assay
