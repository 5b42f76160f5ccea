#include "analysis/states/signs.h"

#include <cmath>
#include <ranges>
#include <set>

namespace assay {

std::string nameOf(Sign sign)
{
    return std::array{"NT", "NS", "FSSR", "CFS", "TP", "TPM"}.at(std::to_underlying(sign));
}

Message describe(Sign sign)
{
    return std::array{Message("new transitions"),        Message("new states"),
                      Message("final state share rate"), Message("count at final state"),
                      Message("log trace probability"),  Message("mean transition probability")}
        .at(std::to_underlying(sign));
}

SignReader::SignReader(const StateMachine& machine) : m_machine(machine)
{
    for (int from = 0; from < machine.size(); ++from) {
        const auto departures = static_cast<double>(std::max<std::int64_t>(machine.departures(from), 1));
        for (int to = 0; to < machine.size(); ++to) {
            const double chance = static_cast<double>(machine.count(from, to)) / departures;
            m_chancesAndLogarithms.emplace_back(chance, std::log(chance));
        }
    }
}

Signs SignReader::operator()(const Walk& walk) const
{
    const Path path = Frontier(m_machine).pathOf(walk);
    std::set<std::pair<int, int>> newTransitions;
    double logarithms = 0;
    double chances = 0;
    for (const auto [from, to] : path.states | std::views::pairwise) {
        if (m_machine.count(from, to) == 0) {
            newTransitions.emplace(from, to);
            logarithms = -INFINITY;
            continue;
        }
        const auto [chance, logarithm] = m_chancesAndLogarithms[(from * m_machine.states.size()) + to];
        chances += chance;
        logarithms += logarithm;
    }
    const int last = path.states.back();
    const double alike = m_machine.knows(last) ? m_machine.states[last].finalsWith(path.label) : 0;
    return {static_cast<double>(newTransitions.size()),
            std::max(std::ranges::max(path.states) + 1.0 - m_machine.size(), 0.0),
            alike > 0 ? alike / m_machine.states[last].finalCount() : 0,
            alike,
            logarithms,
            chances / std::max(static_cast<double>(path.states.size() - 1), 1.0)};
}

} // namespace assay
