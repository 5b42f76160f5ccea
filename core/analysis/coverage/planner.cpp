#include "analysis/coverage/planner.h"

#include "analysis/coverage/constructions.h"
#include "analysis/coverage/draft.h"
#include "base/limits.h"

#include <algorithm>
#include <ranges>

namespace assay {
namespace {

/// No row is in two cells of one projection.
std::size_t leastRows(const Cells& cells, const Counts& needs)
{
    std::size_t least = 0;
    for (const Projection& projection : cells.projections())
        least = std::max(least, std::ranges::fold_left(std::span(needs).subspan(projection.first, projection.count),
                                                       0UZ, std::plus()));
    return least;
}

/// Covers greedily. Then it takes a row away, and changes single values until the rest cover again, for as long as it
/// may.
class Planner {
public:
    Planner(const Cells& cells, const Counts& needs, Constraints& constraints, std::uint64_t seed, const Job& job)
        : m_cells(cells), m_constraints(constraints), m_job(job), m_draft(cells, needs), m_random(seed, "planner")
    {
    }

    std::size_t cover(const std::vector<Values>& start)
    {
        for (const Values& row : start)
            m_draft.add(row);
        for (const std::size_t all = m_draft.shortCells().size(); !m_draft.shortCells().empty();) {
            m_job.advance(Message("Planning"), all - m_draft.shortCells().size(), 4 * all);
            if (m_draft.rows().size() * (m_cells.projections().size() + m_cells.sizes().size()) > limits::plannedPlaces)
                fail({}, "the plan grows past its limit at %1 rows; take a smaller k or quota, or fewer features",
                     m_draft.rows().size());
            const Values wanted = m_cells.valuesOf(anyShortCell());
            m_draft.add(m_constraints.complete(wanted, m_constraints.anyValues(m_random)).value());
            for (int sweep = 0; sweep < 2; ++sweep)
                for (const std::size_t feature : m_random.permutation(wanted.size()))
                    if (wanted[feature] == unknownValue)
                        improve(m_draft.rows().size() - 1, static_cast<int>(feature));
        }
        return m_draft.rows().size();
    }

    std::vector<Values> shrink(std::size_t least, double budget)
    {
        std::vector<Values> best = m_draft.rows();
        for (m_work = 0; best.size() > least && m_work < budget; ++m_steps) {
            if (m_steps % 4096 == 0)
                m_job.advance(Message("Planning"), static_cast<std::size_t>(budget + (3 * m_work)),
                              static_cast<std::size_t>(4 * budget));
            if (!m_draft.shortCells().empty()) {
                step();
                continue;
            }
            best = m_draft.rows();
            m_draft.remove(std::ranges::min(std::views::iota(0UZ, best.size()), {},
                                            [this](std::size_t row) { return m_draft.worthOf(row); }));
            m_changedAt.assign(best.size() * m_cells.sizes().size(), 0);
            m_work += static_cast<double>(best.size() * (m_cells.projections().size() + m_cells.sizes().size()));
        }
        return best;
    }

private:
    struct Move {
        std::int64_t gain = std::numeric_limits<std::int64_t>::min();
        std::int64_t age = 0;
        std::size_t row = 0;
        int feature = -1;
    };

    std::uint32_t anyShortCell() { return m_draft.shortCells()[m_random.below(m_draft.shortCells().size())]; }

    bool allows(std::size_t row, int feature, Value value)
    {
        if (!m_constraints.binds(feature))
            return true;
        Values changed = m_draft.rows()[row];
        changed[feature] = value;
        m_work += 150;
        return m_constraints.stillAllow(changed, feature);
    }

    void improve(std::size_t row, int feature)
    {
        Value best = m_draft.rows()[row][feature];
        std::int64_t most = 0;
        for (Value value = 0; value < m_cells.sizes()[feature] && m_draft.breadthOf(feature) > 0; ++value)
            if (const std::int64_t gain = m_draft.gainOf(row, feature, value);
                gain > most && value != m_draft.rows()[row][feature] && allows(row, feature, value))
                std::tie(best, most) = std::pair(value, gain);
        m_draft.set(row, feature, best);
    }

    /// The one feature in which the row misses the cell, or -1.
    static int onlyMiss(const Values& row, const Values& wanted, const Projection& projection)
    {
        int misses = 0;
        int miss = -1;
        for (const int feature : projection.features) {
            misses += row[feature] != wanted[feature] ? 1 : 0;
            miss = row[feature] != wanted[feature] ? feature : miss;
        }
        return misses == 1 ? miss : -1;
    }

    void step()
    {
        constexpr std::int64_t resting = 3;
        const std::uint32_t cell = anyShortCell();
        const Projection& projection = m_cells.projectionOf(cell);
        const Values wanted = m_cells.valuesOf(cell);
        Move best;
        for (std::size_t row = 0; row < m_draft.rows().size(); ++row) {
            const int feature = onlyMiss(m_draft.rows()[row], wanted, projection);
            if (feature < 0 || m_steps - m_changedAt[(row * wanted.size()) + feature] <= resting)
                continue;
            const Move move{m_draft.gainOf(row, feature, wanted[feature]),
                            m_steps - m_changedAt[(row * wanted.size()) + feature], row, feature};
            m_work += static_cast<double>(m_draft.breadthOf(feature) + 10);
            if (std::tie(move.gain, move.age) > std::tie(best.gain, best.age) && allows(row, feature, wanted[feature]))
                best = move;
        }
        m_work += static_cast<double>((3 * m_draft.rows().size()) + (4 * m_draft.breadthOf(projection.features.front()))
                                      + 100);
        if (best.feature < 0) {
            force(wanted);
        } else if (best.gain >= 0) {
            m_draft.set(best.row, best.feature, wanted[best.feature]);
            m_changedAt[(best.row * wanted.size()) + best.feature] = m_steps;
        } else {
            m_draft.stress(cell);
            if (++m_stresses % (m_cells.size() * 2) == 0)
                m_draft.relax();
        }
    }

    /// No single change is open, so now and then a row takes the whole cell, and whatever else the constraints then
    /// ask.
    void force(const Values& wanted)
    {
        if (m_random.below(8) > 0)
            return;
        const std::size_t row = m_random.below(m_draft.rows().size());
        const Values changed = m_constraints.complete(wanted, m_draft.rows()[row]).value();
        for (const auto [feature, value] : std::views::enumerate(changed)) {
            m_work += m_constraints.binds(static_cast<int>(feature)) ? 1000 : 0;
            m_draft.set(row, static_cast<int>(feature), value);
        }
    }

    const Cells& m_cells;
    Constraints& m_constraints;
    const Job& m_job;
    Draft m_draft;
    Random m_random;
    /// For each row and feature, the step that last changed it.
    std::vector<std::int64_t> m_changedAt;
    std::int64_t m_steps = 100;
    std::size_t m_stresses = 0;
    /// Roughly in nanoseconds.
    double m_work = 0;
};

} // namespace

std::vector<Values> planRows(const Cells& cells, const Counts& needs, Constraints& constraints, double effort,
                             std::uint64_t seed, const Job& job)
{
    const auto wanted = static_cast<double>(std::ranges::count_if(needs, [](std::uint32_t need) { return need > 0; }));
    const double budget = effort * std::min(4e9, 2e6 * wanted);
    Planner greedy(cells, needs, constraints, seed, job);
    const std::size_t size = greedy.cover({});
    const bool free = std::ranges::none_of(std::views::iota(0, static_cast<int>(cells.sizes().size())),
                                           [&](int feature) { return constraints.binds(feature); });
    if (const std::vector<Values> built = free ? pairwiseConstruction(cells, size + (size / 8)) : std::vector<Values>();
        !built.empty()) {
        Planner algebraic(cells, needs, constraints, seed, job);
        algebraic.cover(built);
        return std::min(greedy.shrink(leastRows(cells, needs), budget / 2),
                        algebraic.shrink(leastRows(cells, needs), budget / 2),
                        [](const auto& one, const auto& other) { return one.size() < other.size(); });
    }
    return greedy.shrink(leastRows(cells, needs), budget);
}

} // namespace assay
