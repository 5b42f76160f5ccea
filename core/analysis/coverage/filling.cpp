#include "analysis/coverage/filling.h"

#include "analysis/coverage/planner.h"
#include "stats/setcover.h"

#include <ranges>

namespace assay {
namespace {

std::vector<Values> singleCells(const Cells& cells, const Counts& needs, Random random)
{
    constexpr std::size_t most = 1000;
    std::vector<Values> wishes;
    for (const std::size_t cell : random.permutation(needs.size()))
        if (needs[cell] > 0 && wishes.size() < most)
            wishes.push_back(cells.valuesOf(cell));
    return wishes;
}

} // namespace

std::vector<std::size_t> fillCells(const Cells& cells, const Counts& needs, Constraints& constraints,
                                   const std::vector<Round>& rounds, std::uint64_t seed, const Job& job)
{
    constexpr double effort = 0.1;
    Counts left = needs;
    std::vector<std::vector<std::uint32_t>> made;
    for (const auto& [number, round] : std::views::enumerate(rounds)) {
        const std::vector<Values> wishes = round.planned
                                               ? planRows(cells, left, constraints, effort, seed + number, job)
                                               : singleCells(cells, left, Random(seed, "cells", number));
        if (wishes.empty())
            break;
        for (const Values& values : round.make(wishes)) {
            std::vector<std::uint32_t>& hit = made.emplace_back(cells.cellsOf(values));
            std::erase_if(hit, [&needs](std::uint32_t cell) { return needs[cell] == 0; });
            for (const std::uint32_t cell : hit)
                left[cell] -= left[cell] > 0 ? 1 : 0;
        }
    }
    return chooseCover(made, needs);
}

} // namespace assay
