#include "analysis/coverage/constructions.h"

#include <algorithm>
#include <ranges>

namespace assay {
namespace {

/// Kleitman and Spencer's, which is the smallest for two values: a row of zeros, and below it distinct columns that
/// each have ones in over half of their places.
std::vector<Values> ofTwoValues(std::size_t features)
{
    for (std::size_t count = 4;; ++count) {
        Values column(count - 1);
        std::fill_n(column.begin(), (count + 1) / 2, 1);
        std::vector<Values> rows(count);
        do
            for (std::size_t row = 0; row < count; ++row)
                rows[row].push_back(row == 0 ? Value{0} : column[row - 1]);
        while (rows.front().size() < features && std::ranges::prev_permutation(column).found);
        if (rows.front().size() == features)
            return rows;
    }
}

int primeFrom(int least)
{
    const auto divides = [&least](int divisor) { return least % divisor == 0; };
    while (std::ranges::any_of(std::views::iota(2, least), divides))
        ++least;
    return least;
}

/// The lines a x + b modulo a prime, at x for each digit of a feature's number. Two features differ in some digit, and
/// one line goes through any two points. Values that a feature lacks are spare, and a search makes use of them.
std::vector<Values> ofLines(const std::vector<int>& sizes, int prime, std::size_t most)
{
    std::vector<Values> rows;
    const auto features = static_cast<int>(sizes.size());
    for (int unit = 1; unit < features; unit *= prime) {
        // The level lines are the same for every digit. With one digit, the slope can be a feature too.
        for (int line = unit == 1 ? 0 : prime; line < prime * prime; ++line) {
            if (rows.size() == most)
                return {};
            Values& row = rows.emplace_back();
            for (int feature = 0; feature < features; ++feature) {
                const int slope = line / prime;
                const bool isSlope = features == prime + 1 && feature == prime;
                const int value = isSlope ? slope : ((slope * (feature / unit % prime)) + line) % prime;
                row.push_back(static_cast<Value>(value % sizes[feature]));
            }
        }
        if (features == prime + 1)
            break;
    }
    return rows;
}

} // namespace

std::vector<Values> pairwiseConstruction(const Cells& cells, std::size_t most)
{
    const std::vector<int>& sizes = cells.sizes();
    if (cells.projections().empty()
        || !std::ranges::all_of(cells.projections(), [](const Projection& each) { return each.features.size() == 2; }))
        return {};
    if (std::ranges::all_of(sizes, [](int size) { return size == 2; }))
        return ofTwoValues(sizes.size());
    return ofLines(sizes, primeFrom(std::max(std::ranges::max(sizes), 2)), most);
}

} // namespace assay
