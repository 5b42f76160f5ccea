#include "language/condition.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>
#include <tuple>
#include <utility>

namespace assay {
namespace {

using Kind = Condition::Kind;

void addPart(Condition& list, Condition part)
{
    if (part.kind == list.kind) {
        for (Condition& inner : part.parts)
            addPart(list, std::move(inner));
        return;
    }
    const auto sibling = std::ranges::find_if(list.parts, [&part](const Condition& other) {
        return part.kind == Kind::Is && other.kind == Kind::Is && other.subject == part.subject;
    });
    if (sibling == list.parts.end()) {
        list.parts.push_back(std::move(part));
        return;
    }
    for (std::size_t value = 0; value < part.allowed.size(); ++value)
        if (part.allowed[value] == (list.kind == Kind::Any))
            sibling->allowed[value] = part.allowed[value];
}

Condition listOf(Kind kind, std::vector<Condition> parts)
{
    Condition list{.kind = kind};
    for (Condition& part : parts)
        addPart(list, std::move(part));
    std::ranges::sort(list.parts);
    list.parts.erase(std::ranges::unique(list.parts).begin(), list.parts.end());
    return list.parts.size() == 1 ? std::move(list.parts.front()) : std::move(list);
}

Truth evaluate(const Condition& condition, const Values& values, const Facts& facts)
{
    Truth truth = condition.kind == Kind::All ? Truth::True : Truth::False;
    switch (condition.kind) {
    case Kind::Is:
        if (values[condition.subject] == unknownValue)
            return Truth::Unknown;
        return condition.allowed[values[condition.subject]] ? Truth::True : Truth::False;
    case Kind::All:
        for (const Condition& part : condition.parts)
            truth = std::min(truth, evaluate(part, values, facts));
        return truth;
    case Kind::Any:
        for (const Condition& part : condition.parts)
            truth = std::max(truth, evaluate(part, values, facts));
        return truth;
    case Kind::Some:
    case Kind::No:
        truth = facts.listed ? Truth::False : Truth::Unknown;
        for (const Facts::Instance& instance : facts.instances)
            if (instance.entity == condition.subject)
                truth = std::max(truth,
                                 std::min(instance.present, evaluate(condition.parts.front(), instance.values, facts)));
        return condition.kind == Kind::Some ? truth : static_cast<Truth>(2 - std::to_underlying(truth));
    }
    std::unreachable();
}

} // namespace

std::strong_ordering Condition::operator<=>(const Condition& other) const
{
    if (const auto order = std::tie(kind, subject, allowed) <=> std::tie(other.kind, other.subject, other.allowed);
        std::is_neq(order))
        return order;
    return std::lexicographical_compare_three_way(parts.begin(), parts.end(), other.parts.begin(), other.parts.end());
}

Condition isOneOf(int feature, ValueSet allowed)
{
    return {.kind = Kind::Is, .subject = feature, .allowed = std::move(allowed)};
}

Condition allOf(std::vector<Condition> parts)
{
    return listOf(Kind::All, std::move(parts));
}

Condition anyOf(std::vector<Condition> parts)
{
    return listOf(Kind::Any, std::move(parts));
}

Condition someInstance(int entity, Condition body)
{
    return {.kind = Kind::Some, .subject = entity, .parts = {std::move(body)}};
}

Condition negated(Condition condition)
{
    switch (condition.kind) {
    case Kind::Is:
        condition.allowed.flip();
        return condition;
    case Kind::Some:
    case Kind::No:
        condition.kind = condition.kind == Kind::Some ? Kind::No : Kind::Some;
        return condition;
    case Kind::All:
    case Kind::Any:
        for (Condition& part : condition.parts)
            part = negated(std::move(part));
        return listOf(condition.kind == Kind::All ? Kind::Any : Kind::All, std::move(condition.parts));
    }
    std::unreachable();
}

Truth evaluate(const Condition& condition, const Facts& facts)
{
    return evaluate(condition, facts.values, facts);
}

std::vector<Values> rowsOf(const Facts& facts)
{
    constexpr std::size_t mostRows = 1000;
    std::map<int, std::set<Values>> byEntity;
    for (const Facts::Instance& instance : facts.instances)
        if (instance.present == Truth::True)
            byEntity[instance.entity].insert(instance.values);
    std::vector<Values> rows{facts.values};
    for (const auto& [entity, things] : byEntity) {
        const std::vector<Values> earlier = std::exchange(rows, {});
        for (const Values& thing : things)
            for (const Values& row : earlier | std::views::take(std::max(mostRows / things.size(), 1UZ)))
                rows.emplace_back(std::from_range, std::views::zip_transform(std::ranges::max, row, thing));
    }
    return rows;
}

std::optional<std::pair<int, Condition>> focusedOnThing(const Condition& condition)
{
    std::vector<Condition> parts = condition.kind == Kind::All ? condition.parts : std::vector<Condition>(1, condition);
    if (std::ranges::count(parts, Kind::Some, &Condition::kind) != 1)
        return std::nullopt;
    Condition& thing = *std::ranges::find(parts, Kind::Some, &Condition::kind);
    const int entity = thing.subject;
    thing = Condition(thing.parts.front());
    return std::pair(entity, allOf(std::move(parts)));
}

std::vector<int> featuresIn(const Condition& condition)
{
    if (condition.kind == Kind::Is)
        return {condition.subject};
    std::vector<int> features;
    for (const Condition& part : condition.parts)
        features.append_range(featuresIn(part));
    std::ranges::sort(features);
    features.erase(std::ranges::unique(features).begin(), features.end());
    return features;
}

} // namespace assay
