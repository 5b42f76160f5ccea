#pragma once

#include "analysis/coverage/constraints.h"

namespace assay {

/// One attempt at the cells that are still short.
struct Round {
    /// Whether it is asked for planned rows, or for each cell alone. One cell out of reach spoils a whole row.
    bool planned;
    /// Makes inputs for the wishes, and gives the values that each valid one really has.
    std::function<std::vector<Values>(const std::vector<Values>& wishes)> make;
};

/// The positions, among all that the rounds made, of few inputs that give the cells what can be given. They come in the
/// order of how much they add.
std::vector<std::size_t> fillCells(const Cells& cells, const Counts& needs, Constraints& constraints,
                                   const std::vector<Round>& rounds, std::uint64_t seed, const Job& job);

} // namespace assay
