#include "analysis/coverage/draft.h"

#include <algorithm>
#include <ranges>

namespace assay {

Draft::Draft(const Cells& cells, const Counts& needs)
    : m_cells(cells), m_links(cells.sizes().size()), m_positionsInShort(cells.size())
{
    for (const auto& [position, projection] : std::views::enumerate(cells.projections()))
        for (const auto [feature, stride] : std::views::zip(projection.features, projection.strides))
            m_links[feature].emplace_back(position, stride);
    for (const auto [cell, need] : std::views::enumerate(needs)) {
        m_accounts.push_back({.surplus = -static_cast<std::int32_t>(need), .weight = 1});
        m_positionsInShort[cell] = m_short.size();
        if (need > 0)
            m_short.push_back(cell);
    }
}

void Draft::enter(std::uint32_t cell)
{
    if (++m_accounts[cell].surplus != 0)
        return;
    m_short[m_positionsInShort[m_short.back()] = m_positionsInShort[cell]] = m_short.back();
    m_short.pop_back();
}

void Draft::leave(std::uint32_t cell)
{
    if (m_accounts[cell].surplus-- != 0)
        return;
    m_positionsInShort[cell] = m_short.size();
    m_short.push_back(cell);
}

void Draft::add(const Values& row)
{
    m_rows.push_back(row);
    for (const std::uint32_t cell : m_places.emplace_back(m_cells.cellsOf(row)))
        enter(cell);
}

void Draft::remove(std::size_t row)
{
    for (const std::uint32_t cell : m_places[row])
        leave(cell);
    m_rows.erase(m_rows.begin() + static_cast<std::ptrdiff_t>(row));
    m_places.erase(m_places.begin() + static_cast<std::ptrdiff_t>(row));
}

void Draft::set(std::size_t row, int feature, Value value)
{
    const int shift = value - m_rows[row][feature];
    if (shift == 0)
        return;
    m_rows[row][feature] = value;
    for (const auto [projection, stride] : m_links[feature]) {
        std::uint32_t& cell = m_places[row][projection];
        leave(cell);
        enter(cell += shift * stride);
    }
}

std::int64_t Draft::gainOf(std::size_t row, int feature, Value value) const
{
    const int shift = value - m_rows[row][feature];
    const std::uint32_t* places = m_places[row].data();
    std::int64_t gain = 0;
    for (const auto [projection, stride] : m_links[feature]) {
        const Account left = m_accounts[places[projection]];
        const Account entered = m_accounts[places[projection] + (shift * stride)];
        // Products, as the branches could not be predicted.
        gain += (static_cast<int>(entered.surplus < 0) * entered.weight)
                - (static_cast<int>(left.surplus <= 0) * left.weight);
    }
    return gain;
}

std::size_t Draft::worthOf(std::size_t row) const
{
    return std::ranges::count_if(m_places[row], [this](std::uint32_t cell) { return m_accounts[cell].surplus <= 0; });
}

void Draft::relax()
{
    for (Account& account : m_accounts)
        account.weight = (account.weight + 1) / 2;
}

} // namespace assay
