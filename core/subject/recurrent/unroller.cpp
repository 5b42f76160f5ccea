#include "subject/recurrent/unroller.h"

#include "base/limits.h"

#include <ranges>

namespace assay {

void Unrolled::arrange(const std::vector<int>& lengths, std::size_t width)
{
    std::vector order(std::from_range, std::views::iota(0UZ, lengths.size()));
    std::ranges::stable_sort(order, std::greater(), [&lengths](std::size_t input) { return lengths[input]; });
    if (const std::size_t values = lengths[order.front()] * width; values > limits::stateValues)
        fail({}, "one input has %1 values of state over its steps; the limit is %2", values, limits::stateValues);
    rows.resize(order.size());
    std::vector<int> sorted(order.size());
    for (const auto [row, input] : std::views::enumerate(order)) {
        rows[input] = row;
        sorted[row] = lengths[input];
    }
    states.reshape(std::move(sorted), width);
}

} // namespace assay
