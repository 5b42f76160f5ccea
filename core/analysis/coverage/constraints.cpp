#include "analysis/coverage/constraints.h"

#include <cadical.hpp>

#include <algorithm>
#include <ranges>

namespace assay {
namespace {

using Kind = Condition::Kind;

/// "No vehicle is X" binds this one. "Some vehicle is X" may be true of another.
Condition ofOneRow(const Condition& condition)
{
    if (condition.kind == Kind::Is)
        return condition;
    if (condition.kind == Kind::Some || condition.kind == Kind::No)
        return condition.kind == Kind::No ? ofOneRow(negated(condition.parts.front())) : Condition();
    return {.kind = condition.kind, .parts = {std::from_range, condition.parts | std::views::transform(ofOneRow)}};
}

void addClauses(const Condition& condition, std::vector<Condition>& clauses)
{
    if (condition.kind != Kind::All)
        clauses.push_back(condition);
    else
        for (const Condition& part : condition.parts)
            addClauses(part, clauses);
}

} // namespace

Constraints::Constraints(std::vector<int> sizes, const Condition& condition)
    : m_sizes(std::move(sizes)), m_clausesOf(m_sizes.size()), m_firstLiterals(m_sizes.size()),
      m_solver(std::make_unique<CaDiCaL::Solver>())
{
    // These would find the same few solutions, whatever values are liked.
    for (const char* option : {"lucky", "factor", "elim"})
        m_solver->set(option, 0);
    m_solver->set("quiet", 1);
    addClauses(ofOneRow(condition), m_clauses);
    for (const auto& [position, clause] : std::views::enumerate(m_clauses))
        for (const int feature : featuresIn(clause))
            m_clausesOf[feature].push_back(position);
    for (int feature = 0; feature < std::ssize(m_sizes); ++feature) {
        if (!binds(feature))
            continue;
        // A chain of "one of the values so far holds" keeps a second from holding.
        const int size = m_sizes[feature];
        const int first = m_firstLiterals[feature] = m_solver->declare_more_variables(2 * size) - (2 * size) + 1;
        m_solver->clause({std::from_range, std::views::iota(first, first + size)});
        for (int value = first; value + 1 < first + size; ++value) {
            m_solver->clause(-value, value + size);
            m_solver->clause(-(value + size), value + size + 1);
            m_solver->clause(-(value + size), -(value + 1));
        }
    }
    for (const Condition& clause : m_clauses)
        m_solver->clause(encode(clause));
}

Constraints::~Constraints() = default;

int Constraints::encode(const Condition& condition)
{
    const int literal = m_solver->declare_one_more_variable();
    std::vector<int> alternatives{-literal};
    for (int value = 0; condition.kind == Kind::Is && value < m_sizes[condition.subject]; ++value)
        if (condition.allowed[value])
            alternatives.push_back(literalOf(condition.subject, value));
    for (const Condition& part : condition.parts) {
        alternatives.push_back(encode(part));
        if (condition.kind == Kind::All)
            m_solver->clause(-literal, alternatives.back());
    }
    if (condition.kind != Kind::All)
        m_solver->clause(alternatives);
    return literal;
}

bool Constraints::stillAllow(const Values& row, int changed) const
{
    if (!binds(changed))
        return true;
    const Facts facts{.values = row};
    return std::ranges::all_of(m_clausesOf[changed],
                               [&](std::size_t clause) { return evaluate(m_clauses[clause], facts) == Truth::True; });
}

std::optional<Values> Constraints::complete(const Values& fixed, const Values& liked)
{
    Values row = liked;
    for (int feature = 0; feature < std::ssize(row); ++feature) {
        row[feature] = fixed[feature] == unknownValue ? liked[feature] : fixed[feature];
        for (int value = 0; binds(feature) && value < m_sizes[feature]; ++value) {
            m_solver->phase(value == row[feature] ? literalOf(feature, value) : -literalOf(feature, value));
            m_solver->phase((value >= row[feature] ? 1 : -1) * literalOf(feature, value + m_sizes[feature]));
        }
        if (binds(feature) && fixed[feature] != unknownValue)
            m_solver->assume(literalOf(feature, fixed[feature]));
    }
    if (!m_clauses.empty() && m_solver->solve() != CaDiCaL::SATISFIABLE)
        return std::nullopt;
    for (int feature = 0; feature < std::ssize(row); ++feature)
        for (int value = 0; binds(feature) && value < m_sizes[feature]; ++value)
            if (m_solver->val(literalOf(feature, value)) > 0)
                row[feature] = static_cast<Value>(value);
    return row;
}

Values Constraints::anyValues(Random& random) const
{
    return {std::from_range,
            m_sizes | std::views::transform([&random](int size) { return static_cast<Value>(random.below(size)); })};
}

std::vector<bool> Constraints::feasible(const Cells& cells, const Job& job)
{
    Random random(0, "feasible");
    const bool possible = complete(Values(m_sizes.size(), unknownValue), anyValues(random)).has_value();
    std::vector<bool> result(cells.size());
    for (const Projection& projection : cells.projections()) {
        job.advance(Message("Ruling out cells"), projection.first, cells.size());
        const bool free = std::ranges::none_of(projection.features, [this](int feature) { return binds(feature); });
        for (std::size_t cell = projection.first; possible && cell < projection.first + projection.count; ++cell) {
            result[cell] = result[cell] || free;
            // One solution settles a cell of every projection.
            if (const std::optional<Values> row =
                    result[cell] ? std::nullopt : complete(cells.valuesOf(cell), anyValues(random)))
                for (const std::uint32_t reached : cells.cellsOf(*row))
                    result[reached] = true;
        }
    }
    return result;
}

} // namespace assay
