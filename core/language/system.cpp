#include "language/system.h"

#include "base/diagnostic.h"
#include "base/text.h"

#include <cmath>
#include <format>
#include <ranges>

namespace assay {
namespace {

/// Fritsch and Carlson's slopes on an even grid, which keep the curve between its control points.
std::vector<double> pchipSlopes(std::span<const double> controls)
{
    const auto secants = controls | std::views::pairwise_transform([](double from, double to) { return to - from; })
                         | std::ranges::to<std::vector>();
    if (secants.size() == 1)
        return {secants[0], secants[0]};
    const auto endSlope = [](double nearest, double next) {
        const double slope = ((3 * nearest) - next) / 2;
        if (slope * nearest <= 0)
            return 0.0;
        return nearest * next < 0 && std::abs(slope) > 3 * std::abs(nearest) ? 3 * nearest : slope;
    };
    std::vector<double> slopes{endSlope(secants[0], secants[1])};
    for (const auto& [before, after] : secants | std::views::pairwise)
        slopes.push_back(before * after > 0 ? 2 * before * after / (before + after) : 0);
    slopes.push_back(endSlope(secants.back(), secants[secants.size() - 2]));
    return slopes;
}

} // namespace

std::vector<double> Input::sampled(std::span<const double> controls, std::span<const double> times) const
{
    std::vector<double> values(times.size(), controls.front());
    if (points == 1)
        return values;
    const std::vector<double> slopes = shape == Shape::Pchip ? pchipSlopes(controls) : std::vector<double>();
    const int pieces = shape == Shape::Constant ? points : points - 1;
    for (auto [value, time] : std::views::zip(values, times)) {
        const double place = std::clamp(time / until, 0.0, 1.0) * pieces;
        const int piece = std::min(static_cast<int>(place + 1e-9), pieces - 1);
        const double share = place - piece;
        value = controls[piece];
        if (shape == Shape::Constant)
            continue;
        const double next = controls[piece + 1];
        const double bend = slopes.empty() ? 0
                                           : ((1 - share) * (slopes[piece] - (next - value)))
                                                 - (share * (slopes[piece + 1] - (next - value)));
        // Rounding must not take it past a bound that the control points keep.
        value = std::clamp(value + (share * (next - value)) + (share * (1 - share) * bend), std::min(value, next),
                           std::max(value, next));
    }
    return values;
}

std::string Input::valueText(double value) const
{
    return kind == Kind::Category ? categories.at(static_cast<std::size_t>(value)) : std::format("{}", value);
}

std::string Coordinate::name() const
{
    return input->points == 1 ? input->name : std::format("{}[{}]", input->name, point + 1);
}

std::vector<Coordinate> Space::coordinates() const
{
    std::vector<Coordinate> all;
    for (const Input& input : inputs)
        for (int point = 0; point < input.points; ++point)
            all.push_back({.input = &input, .point = point});
    return all;
}

const Input* Space::find(std::string_view inputName) const
{
    const auto found = std::ranges::find(inputs, inputName, &Input::name);
    return found == inputs.end() ? nullptr : &*found;
}

std::vector<double> Space::times() const
{
    const double steps = horizon > 0 ? std::ceil((horizon / step) - 1e-9) : 0;
    std::vector<double> all{0};
    // Dividing gives the times as they are typed: 0.3, and not 3 * 0.1.
    for (int at = 1; at <= steps; ++at)
        all.push_back(std::min(at / (1 / step), horizon));
    return all;
}

Trace Space::traceOf(const Point& point, std::vector<double> times) const
{
    Trace trace{.time = std::move(times)};
    std::span<const double> rest = point;
    for (const Input& input : inputs) {
        trace.columns.push_back({.name = input.name, .values = input.sampled(rest.first(input.points), trace.time)});
        rest = rest.subspan(input.points);
    }
    return trace;
}

std::size_t System::spaceFor(const std::string& id, std::size_t otherwise) const
{
    const auto own = std::ranges::find_if(
        spaces, [&id](const Space& space) { return std::ranges::contains(space.requirements, id); });
    return own == spaces.end() ? otherwise : own - spaces.begin();
}

std::size_t System::variantCalled(const std::string& name) const
{
    const auto named = std::ranges::find(spaces, name, &Space::name);
    if (named == spaces.end())
        fail({}, "there is no variant '%1'; the project has: %2", name,
             join(spaces | std::views::drop(1) | std::views::transform(&Space::name), ", "));
    return named - spaces.begin();
}

std::vector<std::string> System::names() const
{
    auto all = outputs | std::views::transform(&Output::name) | std::ranges::to<std::vector>();
    for (const Input& input : spaces.front().inputs)
        if (!std::ranges::contains(all, input.name))
            all.push_back(input.name);
    return all;
}

std::string System::unitOf(const std::string& name) const
{
    if (const Input* input = spaces.front().find(name))
        return input->unit;
    const auto output = std::ranges::find(outputs, name, &Output::name);
    return output == outputs.end() ? "" : output->unit;
}

} // namespace assay
