#pragma once

#include "language/condition.h"

#include <span>
#include <vector>

namespace assay {

/// Some features, seen without the others.
struct Projection {
    std::vector<int> features;
    std::vector<std::uint32_t> strides;
    /// Its cells' numbers.
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

/// All sets of `k` of the features, or the one set of them all if they are fewer. Too many are refused.
std::vector<std::vector<int>> subsetsOf(const std::vector<int>& features, int k);

/// A column for each feature, with a value for each input.
using Columns = std::vector<Values>;
using Counts = std::vector<std::uint32_t>;

/// The combinations of values in some projections, numbered. A value beyond its feature's size is in no cell.
class Cells {
public:
    /// Refuses more cells than the limit.
    Cells(std::vector<int> sizes, const std::vector<std::vector<int>>& subsets);

    std::size_t size() const
    {
        return m_projections.empty() ? 0 : m_projections.back().first + m_projections.back().count;
    }
    const std::vector<int>& sizes() const { return m_sizes; }
    const std::vector<Projection>& projections() const { return m_projections; }
    const Projection& projectionOf(std::size_t cell) const;
    /// The other features are unknown.
    Values valuesOf(std::size_t cell) const;
    /// One for each projection whose features all have a value.
    std::vector<std::uint32_t> cellsOf(const Values& row) const;

    /// Adds the inputs from `first` to just before `last`.
    void count(const Columns& columns, std::size_t first, std::size_t last, Counts& counts, int threads) const;

private:
    std::vector<int> m_sizes;
    std::vector<Projection> m_projections;
};

} // namespace assay
