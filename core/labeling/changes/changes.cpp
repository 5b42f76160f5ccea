#include "labeling/changes/changes.h"

#include "base/text.h"
#include "labeling/transformations.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <ranges>

namespace assay {

namespace {

/// One of `usualTransformations` alone, as far towards one of its limits as the severity says.
template <Medium medium, std::size_t position> Stimulus usual(const Stimulus& input, double severity, Random& random)
{
    const Transformations all = usualTransformations(medium);
    std::vector amounts(std::from_range, all | std::views::transform(&Transformation::neutral));
    const Transformation& own = all[position];
    amounts[position] =
        std::lerp(own.neutral, own.low < own.neutral && random.below(2) == 0 ? own.low : own.high, severity);
    return transformed(input, amounts, random);
}

} // namespace

const std::vector<InputChange>& inputChanges()
{
    static const std::vector<InputChange> all = [] {
        using enum Medium;
        std::vector<InputChange> changes = imageChanges();
        changes.insert(changes.end(), {{"rotation", "rotation", Images, usual<Images, 0>, true},
                                       {"scale", "scaling", Images, usual<Images, 1>, true},
                                       {"speed", "speed change", Clips, usual<Clips, 0>},
                                       {"pitch", "pitch change", Clips, usual<Clips, 1>},
                                       {"noise", "noise", Clips, usual<Clips, 2>},
                                       {"noise", "noise", Series, usual<Series, 1>}});
        changes.append_range(textChanges());
        return changes;
    }();
    return all;
}

std::optional<int> findChange(const std::string& name, Medium medium)
{
    for (const auto& [position, change] : std::views::enumerate(inputChanges()))
        if (change.name == name && change.medium == medium)
            return static_cast<int>(position);
    return std::nullopt;
}

std::vector<std::string> changeNames(Medium medium)
{
    std::vector<std::string> names;
    for (const InputChange& change : inputChanges())
        if (change.medium == medium)
            names.push_back(change.name);
    return names;
}

std::vector<double> ChangeRecipe::numbers() const
{
    std::vector<double> all{static_cast<double>(seed)};
    for (const auto& [change, amount] : severities)
        all.insert(all.end(), {static_cast<double>(change), amount});
    return all;
}

ChangeRecipe ChangeRecipe::of(std::span<const double> numbers)
{
    ChangeRecipe recipe{.seed = static_cast<std::uint32_t>(numbers.front())};
    for (const auto pair : numbers.subspan(1) | std::views::chunk(2))
        recipe.severities[static_cast<int>(pair[0])] = pair[1];
    return recipe;
}

Stimulus ChangeRecipe::applyTo(Stimulus input) const
{
    for (const auto& [position, amount] : severities) {
        const InputChange& change = inputChanges().at(position);
        Random random(seed, change.name);
        input = change.apply(input, amount, random);
    }
    return input;
}

double ChangeRecipe::severity() const
{
    return std::ranges::fold_left(severities | std::views::values, 0.0, std::ranges::max);
}

std::string ChangeRecipe::text() const
{
    std::vector<std::string> parts;
    parts.reserve(severities.size());
    for (const auto& [position, amount] : severities)
        parts.push_back(std::format("{} {:.2g}", inputChanges().at(position).name, amount));
    return join(parts, ", ");
}

} // namespace assay
