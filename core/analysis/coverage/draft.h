#pragma once

#include "analysis/coverage/cells.h"

namespace assay {

/// Rows of values, with a running account of the cells that they leave short.
class Draft {
public:
    /// The cells must outlive it. `needs` says how many rows each wants.
    Draft(const Cells& cells, const Counts& needs);

    const std::vector<Values>& rows() const { return m_rows; }
    const std::vector<std::uint32_t>& shortCells() const { return m_short; }
    /// How many cells one feature of a row is in.
    std::size_t breadthOf(int feature) const { return m_links[feature].size(); }

    void add(const Values& row);
    void remove(std::size_t row);
    void set(std::size_t row, int feature, Value value);
    /// The weight of the cells that the change would help, less that of those it would leave short.
    std::int64_t gainOf(std::size_t row, int feature, Value value) const;
    /// How many cells would be short without the row.
    std::size_t worthOf(std::size_t row) const;
    /// Cells that stay short come to count more, which drives the search out of dead ends.
    void stress(std::uint32_t cell) { ++m_accounts[cell].weight; }
    void relax();

private:
    struct Account {
        std::int32_t surplus;
        std::int32_t weight;
    };
    struct Link {
        std::uint32_t projection;
        std::int32_t stride;
    };

    void enter(std::uint32_t cell);
    void leave(std::uint32_t cell);

    const Cells& m_cells;
    std::vector<std::vector<Link>> m_links;
    std::vector<Account> m_accounts;
    std::vector<Values> m_rows;
    /// Each row's cell in each projection.
    std::vector<std::vector<std::uint32_t>> m_places;
    std::vector<std::uint32_t> m_short;
    std::vector<std::uint32_t> m_positionsInShort;
};

} // namespace assay
