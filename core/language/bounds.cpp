#include "language/bounds.h"

#include "base/text.h"
#include "language/temporal/finding.h"

#include <format>
#include <ranges>

namespace assay {
namespace {

using enum Formula::Kind;

/// The smallest interval that holds all values of the one variable that meet the condition.
struct Hull {
    double low = -INFINITY;
    double high = INFINITY;
    bool exact = false;
};

Hull hullOf(const Formula& condition)
{
    if (condition.kind == And || condition.kind == Or) {
        const Hull one = hullOf(condition.parts[0]);
        const Hull other = hullOf(condition.parts[1]);
        const auto [outerLow, innerLow] = std::minmax(one.low, other.low);
        const auto [innerHigh, outerHigh] = std::minmax(one.high, other.high);
        return condition.kind == And ? Hull{innerLow, innerHigh, one.exact && other.exact} : Hull{outerLow, outerHigh};
    }
    if (!condition.isComparison() || condition.kind == Unequal || condition.parts[0].kind != Variable
        || condition.parts[1].kind != Number)
        return {};
    double bound = condition.parts[1].number;
    if (condition.kind == Below || condition.kind == Above)
        bound = std::nextafter(bound, condition.kind == Below ? -INFINITY : INFINITY);
    return {.low = condition.kind <= AtMost ? -INFINITY : bound,
            .high = condition.kind == Above || condition.kind == AtLeast ? INFINITY : bound,
            .exact = true};
}

/// Whether a control point alone decides the signal at some time of the window.
bool liesIn(const Input& input, int point, const Formula& window, double step)
{
    const double start = input.kind == Input::Kind::Signal ? input.timeOf(point) : 0;
    const double slack = input.shape == Input::Shape::Constant ? 1e-9 : step;
    double end = input.shape == Input::Shape::Constant ? input.timeOf(point + 1) - (2 * slack) : start;
    end = point + 1 == input.points ? INFINITY : end;
    return start <= window.to + slack && end >= window.from - slack;
}

std::string spoken(std::string name)
{
    std::ranges::replace(name, '_', ' ');
    return name;
}

std::string rangePhrase(const Input& input, const Bounds::Side& side, const Bounds::Side& whole)
{
    if (input.kind == Input::Kind::Category)
        return join(side.categories | std::views::transform([&input](int each) { return input.categories[each]; }),
                    " or ");
    const std::string unit = input.unit.empty() ? "" : " " + input.unit;
    if (side.low == side.high)
        return std::format("{}{}", side.low, unit);
    if (side.low > whole.low && side.high < whole.high)
        return std::format("between {} and {}{}", side.low, side.high, unit);
    return side.low > whole.low ? std::format("at least {}{}", side.low, unit)
                                : std::format("at most {}{}", side.high, unit);
}

std::string periodPhrase(const Input& input, int point, double step)
{
    if (input.points == 1)
        return "";
    const double start = input.timeOf(point);
    if (input.shape != Input::Shape::Constant)
        return std::format(" at {:.10g} s", std::round(start / step) * step);
    const auto onGrid = [step](double time) { return std::abs(std::ceil((time / step) - 1e-9)) * step; };
    if (point + 1 == input.points)
        return std::format(" after {:.10g} s", onGrid(start));
    return std::format(" from {:.10g} to {:.10g} s", onGrid(start), onGrid(input.timeOf(point + 1)) - step);
}

} // namespace

bool Bounds::Side::contains(double value) const
{
    return value >= low && value <= high && (categories.empty() || std::ranges::contains(categories, value));
}

Bounds::Bounds(const Space& space)
{
    for (const auto& [input, point] : space.coordinates())
        sides.push_back(
            {.low = input->low,
             .high = input->high,
             .categories = {std::from_range, std::views::iota(0, static_cast<int>(input->categories.size()))}});
}

bool Bounds::narrow(const Formula& scope, const Space& space)
{
    if (scope.kind == And) {
        const bool first = narrow(scope.parts[0], space);
        return narrow(scope.parts[1], space) && first;
    }
    const Formula& condition = scope.kind == Always ? scope.parts[0] : scope;
    const std::vector<std::string> names = variablesIn(condition);
    if (names.size() != 1)
        return false;
    const Hull hull = hullOf(condition);
    bool exact = hull.exact;
    for (auto [side, coordinate] : std::views::zip(sides, space.coordinates())) {
        const Input& input = *coordinate.input;
        if (input.name != names.front() || !liesIn(input, coordinate.point, scope, space.step))
            continue;
        side.low = std::max(side.low, input.isDiscrete() ? std::ceil(hull.low) : hull.low);
        side.high = std::min(side.high, input.isDiscrete() ? std::floor(hull.high) : hull.high);
        std::erase_if(side.categories, [&](double category) {
            return !holdsOn(condition, {.time = {0}, .columns = {{.name = input.name, .values = {category}}}});
        });
        if (input.kind == Input::Kind::Category && side.categories.empty())
            side.high = -1;
        exact = exact || input.kind == Input::Kind::Category;
    }
    const Input* input = space.find(names.front());
    const bool wholeSignal = scope.from == 0 && std::isinf(scope.to);
    return exact && input != nullptr && (wholeSignal || input->shape == Input::Shape::Constant);
}

bool Bounds::empty() const
{
    return std::ranges::any_of(sides, [](const Side& side) { return side.low > side.high; });
}

bool Bounds::contains(const Point& point) const
{
    return std::ranges::equal(sides, point, [](const Side& side, double value) { return side.contains(value); });
}

Point Bounds::lowest() const
{
    return {std::from_range, sides | std::views::transform([](const Side& side) {
                                 return side.categories.empty() ? side.low : side.categories.front();
                             })};
}

Point Bounds::highest() const
{
    return {std::from_range, sides | std::views::transform([](const Side& side) {
                                 return side.categories.empty() ? side.high : side.categories.back();
                             })};
}

std::string phraseOf(const Bounds& box, const Bounds& whole, const Space& space)
{
    std::vector<std::string> clauses;
    for (const auto& [side, all, coordinate] : std::views::zip(box.sides, whole.sides, space.coordinates()))
        if (side != all)
            clauses.push_back(std::format("the {} is {}{}", spoken(coordinate.input->name),
                                          rangePhrase(*coordinate.input, side, all),
                                          periodPhrase(*coordinate.input, coordinate.point, space.step)));
    return join(clauses, " and ");
}

} // namespace assay
