#include "analysis/coverage/coveringarray.h"

#include "analysis/coverage/draft.h"
#include "analysis/coverage/planner.h"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <set>

namespace assay {
namespace {

Cells cellsOf(const PictModel& model, int k)
{
    std::vector<int> sizes(std::from_range,
                           model.parameters | std::views::transform([](const PictModel::Parameter& each) {
                               return static_cast<int>(each.choices.size());
                           }));
    std::set subsets(std::from_range,
                     subsetsOf({std::from_range, std::views::iota(0, static_cast<int>(sizes.size()))}, k));
    for (const PictModel::Submodel& submodel : model.submodels)
        if (submodel.order > k)
            subsets.insert_range(subsetsOf(submodel.parameters, submodel.order));
    return {std::move(sizes), {std::from_range, subsets}};
}

/// That just this parameter has an invalid value, or with -1 that none has.
Condition invalidOnlyIn(const PictModel& model, int chosen)
{
    std::vector parts{model.constraints};
    for (const auto& [position, parameter] : std::views::enumerate(model.parameters))
        if (std::ranges::any_of(parameter.choices, &PictModel::Choice::invalid))
            parts.push_back(isOneOf(
                static_cast<int>(position),
                {std::from_range, parameter.choices | std::views::transform([&](const PictModel::Choice& choice) {
                                      return choice.invalid == (position == chosen);
                                  })}));
    return {.parts = std::move(parts)};
}

/// Where a row's value does not matter, weights choose it.
std::vector<Values> weighted(const std::vector<Values>& rows, const PictModel& model, const Cells& cells,
                             const Counts& needs, const Constraints& constraints, Random random)
{
    Draft draft(cells, needs);
    for (const Values& row : rows)
        draft.add(row);
    for (int position = 0; const PictModel::Parameter& parameter : model.parameters) {
        std::vector sums(std::from_range, parameter.choices | std::views::transform(&PictModel::Choice::weight));
        const bool even = std::ranges::min(sums) == std::ranges::max(sums);
        std::partial_sum(sums.begin(), sums.end(), sums.begin());
        for (std::size_t row = 0; !even && row < rows.size(); ++row) {
            Values changed = draft.rows()[row];
            changed[position] = static_cast<Value>(random.weighted(sums));
            if (draft.gainOf(row, position, changed[position]) == 0 && constraints.stillAllow(changed, position))
                draft.set(row, position, changed[position]);
        }
        ++position;
    }
    return draft.rows();
}

void nameRows(const std::vector<Values>& rows, const PictModel& model, CoveringArray& array)
{
    array.rows.resize(rows.size());
    for (const auto& [position, parameter] : std::views::enumerate(model.parameters)) {
        std::vector<std::size_t> uses(parameter.choices.size());
        for (auto [row, names] : std::views::zip(rows, array.rows)) {
            const PictModel::Choice& choice = parameter.choices[row[position]];
            names.push_back((choice.invalid ? "~" : "")
                            + choice.aliases[uses[row[position]]++ % choice.aliases.size()]);
        }
        for (const auto& [choice, count] : std::views::zip(parameter.choices, uses))
            if (count == 0)
                array.impossibleValues.push_back(parameter.name + ": " + choice.aliases.front());
    }
}

} // namespace

CoveringArray coverModel(const PictModel& model, int k, double effort, std::uint64_t seed, const Job& job)
{
    const Cells cells = cellsOf(model, k);
    std::vector parts{-1};
    for (const auto& [position, parameter] : std::views::enumerate(model.parameters))
        if (std::ranges::any_of(parameter.choices, &PictModel::Choice::invalid))
            parts.push_back(static_cast<int>(position));
    CoveringArray array;
    std::vector<Values> rows;
    for (const int invalid : parts) {
        Constraints constraints(cells.sizes(), invalidOnlyIn(model, invalid));
        Counts needs(std::from_range, constraints.feasible(cells, job));
        for (const Projection& projection : cells.projections())
            if (invalid >= 0 && !std::ranges::contains(projection.features, invalid))
                std::fill_n(&needs[projection.first], projection.count, 0);
        array.feasible += std::ranges::count(needs, 1);
        if (array.feasible == 0)
            fail({model.file}, "the constraints leave no row of valid values");
        const double share = invalid < 0 ? 1 : 0.2 / static_cast<double>(parts.size());
        rows.append_range(weighted(planRows(cells, needs, constraints, effort * share, seed, job), model, cells, needs,
                                   constraints, Random(seed, "weights")));
    }
    array.ruledOut = cells.size() - array.feasible;
    nameRows(rows, model, array);
    return array;
}

} // namespace assay
