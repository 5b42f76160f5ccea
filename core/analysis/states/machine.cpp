#include "analysis/states/machine.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

namespace assay {
namespace {

template <typename Counts> auto totalOf(const Counts& counts)
{
    return std::ranges::fold_left(counts | std::views::values, typename Counts::mapped_type{}, std::plus());
}

template <typename Counts> std::pair<int, double> leaderOf(const Counts& counts)
{
    const auto leader = std::ranges::max_element(counts, {}, &Counts::value_type::second);
    return {leader->first, static_cast<double>(leader->second) / static_cast<double>(totalOf(counts))};
}

} // namespace

const std::vector<std::string>& abstractionNames()
{
    static const std::vector<std::string> names{"kmeans", "ends", "pca", "lda"};
    return names;
}

std::string nameOf(Abstraction abstraction)
{
    return abstractionNames().at(std::to_underlying(abstraction));
}

int State::finalCount() const
{
    return totalOf(finals);
}

int State::finalsWith(int label) const
{
    const auto found = finals.find(label);
    return found == finals.end() ? 0 : found->second;
}

std::pair<int, double> State::leading() const
{
    return leaderOf(outcomes);
}

std::pair<int, double> State::leadingFinal() const
{
    return leaderOf(finals);
}

double Quality::goodness(double exponent) const
{
    return std::pow(purity, exponent) * richness;
}

Quality qualityOf(const std::vector<State>& states, std::size_t classes)
{
    double finals = 0;
    double agreeing = 0;
    double finalStates = 0;
    for (const State& state : states) {
        if (state.finals.empty())
            continue;
        finals += state.finalCount();
        agreeing += state.finalsWith(state.leadingFinal().first);
        ++finalStates;
    }
    return {.purity = agreeing / finals,
            .richness = finals / finalStates,
            .scale = finalStates / static_cast<double>(classes)};
}

} // namespace assay
