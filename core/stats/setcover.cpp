#include "stats/setcover.h"

#include <algorithm>
#include <queue>
#include <ranges>

namespace assay {

std::vector<std::size_t> chooseCover(const std::vector<std::vector<std::uint32_t>>& sets,
                                     const std::vector<std::uint32_t>& needs)
{
    // What a set adds can only shrink, so it is counted again only when it is in the lead.
    std::priority_queue<std::pair<std::ptrdiff_t, std::ptrdiff_t>> offers;
    for (const auto& [position, set] : std::views::enumerate(sets))
        if (!set.empty())
            offers.emplace(std::ssize(set), -position);
    std::vector<std::uint32_t> held(needs.size());
    std::vector<std::size_t> chosen;
    while (!offers.empty()) {
        const auto [offered, negated] = offers.top();
        offers.pop();
        const auto gain = std::ranges::count_if(sets[-negated],
                                                [&](std::uint32_t element) { return held[element] < needs[element]; });
        if (gain == offered) {
            chosen.push_back(-negated);
            for (const std::uint32_t element : sets[-negated])
                ++held[element];
        } else if (gain > 0) {
            offers.emplace(gain, negated);
        }
    }
    std::vector<std::size_t> kept;
    for (const std::size_t position : chosen) {
        if (std::ranges::any_of(sets[position], [&](std::uint32_t element) { return held[element] <= needs[element]; }))
            kept.push_back(position);
        else
            for (const std::uint32_t element : sets[position])
                --held[element];
    }
    return kept;
}

} // namespace assay
