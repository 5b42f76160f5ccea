#pragma once

#include <cstddef>
#include <utility>
#include <vector>

namespace assay {

/// For each position below `count`, folds the elements in [first, end) = `window(position)` and hands the result to
/// `put`. Neither end may move back, and `combine` must be associative. The cost does not depend on the window's
/// length: the part that it had at its last fresh start is kept as folded suffixes, and what came since as one value.
/// `put` may overwrite an element that lies before all later windows.
template <typename Value>
void slidingFold(std::ptrdiff_t count, auto window, auto element, auto combine, Value identity, auto put)
{
    std::vector<Value> suffixes;
    std::ptrdiff_t base = 0;
    std::ptrdiff_t middle = 0;
    std::ptrdiff_t taken = 0;
    Value recent = identity;
    for (std::ptrdiff_t position = 0; position < count; ++position) {
        const auto [first, end] = window(position);
        if (first >= middle && first < end) {
            // The last window, such as that of a whole formula, needs no suffix but its own.
            const bool last = position + 1 == count;
            suffixes.resize(last ? 1 : end - first);
            Value suffix = identity;
            for (std::ptrdiff_t at = end - 1; at >= first; --at)
                suffixes[last ? 0 : at - first] = suffix = combine(element(at), suffix);
            base = first;
            middle = taken = end;
            recent = identity;
        }
        for (; taken < end; ++taken)
            recent = combine(recent, element(taken));
        put(position, first < end ? combine(suffixes[first - base], recent) : identity);
    }
}

} // namespace assay
