#include "labeling/kinds.h"

#include "base/limits.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace assay {

namespace {

constexpr const char* storedName = "info.kinds";

} // namespace

Kinds::Kinds(std::span<const Facts> images)
{
    std::set<std::pair<int, Values>> seen;
    for (const Facts& facts : images)
        for (const Facts::Instance& thing : facts.instances)
            if (thing.present == Truth::True)
                seen.emplace(thing.entity, thing.values);
    if (seen.size() > limits::kindsOfThing)
        fail({}, "the training images hold %1 kinds of thing, and the limit is %2; give entities fewer terms",
             seen.size(), limits::kindsOfThing);
    for (const auto& [entity, values] : seen)
        m_kinds.push_back({.entity = entity, .values = values});
}

Kinds::Kinds(const Weights& weights)
{
    const auto found = weights.find(storedName);
    for (std::int64_t kind = 0; found != weights.end() && kind < found->second.shape.front(); ++kind) {
        const std::span<const float> row = found->second.row(kind);
        m_kinds.push_back({.entity = static_cast<int>(row.front()), .values = Values(std::from_range, row.subspan(1))});
    }
}

void Kinds::addTo(Weights& weights) const
{
    for (const Facts::Instance& kind : m_kinds) {
        FloatArray& rows = weights[storedName];
        rows.shape = {std::ssize(m_kinds), 1 + std::ssize(kind.values)};
        rows.values.push_back(static_cast<float>(kind.entity));
        rows.values.append_range(kind.values);
    }
}

Values Kinds::rowOf(const Facts& facts) const
{
    Values row = facts.values;
    for (const Facts::Instance& kind : m_kinds) {
        Truth there = facts.listed ? Truth::False : Truth::Unknown;
        for (const Facts::Instance& thing : facts.instances)
            if (thing.entity == kind.entity && (thing.values == kind.values || thing.present != Truth::True))
                there = std::max(there, thing.present);
        row.push_back(there == Truth::Unknown ? unknownValue : static_cast<Value>(there == Truth::True));
    }
    return row;
}

Facts Kinds::factsOf(const Values& row) const
{
    const std::span flags = std::span(row).last(m_kinds.size());
    Facts facts{.values = Values(row.begin(), row.end() - std::ssize(flags)), .listed = !m_kinds.empty()};
    for (const auto& [kind, flag] : std::views::zip(m_kinds, flags))
        if (flag != 0)
            facts.instances.emplace_back(kind).present = flag == 1 ? Truth::True : Truth::Unknown;
    return facts;
}

neural::Terms Kinds::termsOf(std::span<const Values> rows, const Glossary& glossary,
                             const std::vector<int>& features) const
{
    neural::Terms terms;
    for (const int feature : features)
        terms.choices.push_back(glossary.features[feature].valueCount());
    terms.choices.insert(terms.choices.end(), m_kinds.size(), 2);
    for (const Values& row : rows) {
        for (const int feature : features)
            terms.values.push_back(row[feature]);
        terms.values.append_range(std::span(row).last(m_kinds.size()));
    }
    return terms;
}

} // namespace assay
