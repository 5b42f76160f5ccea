#include "analysis/coverage/cellgrid.h"

#include "base/text.h"

#include <map>
#include <ranges>
#include <set>
#include <utility>

namespace assay {
namespace {

/// A text that lacks a part of speech covers nothing of it, where "none" is a cell of any other optional feature.
std::vector<int> sizesOf(const Glossary& glossary)
{
    return {std::from_range, glossary.features | std::views::transform([](const Feature& feature) {
                                 return feature.source == Feature::Source::Words
                                            ? static_cast<int>(feature.terms.size())
                                            : feature.valueCount();
                             })};
}

std::vector<int> chosenFeatures(const Glossary& glossary, const CoverageSettings& settings)
{
    const std::set features(std::from_range, featuresNamed(glossary, settings.features));
    if (std::cmp_greater(settings.k, features.size()))
        fail({}, "coverage for k = %1 needs as many features, and there are %2", settings.k, features.size());
    return {std::from_range, features};
}

Condition possibleIn(const Glossary& glossary)
{
    std::vector parts{glossary.background};
    for (const auto& [position, feature] : std::views::enumerate(glossary.features))
        if (const Input* input = glossary.system ? glossary.system->spaces.front().find(feature.key) : nullptr)
            parts.push_back(isOneOf(static_cast<int>(position), reachableValues(feature, *input)));
    return allOf(std::move(parts));
}

} // namespace

CellGrid::CellGrid(const Glossary& glossary, const CoverageSettings& settings, const Job& job)
    : m_features(chosenFeatures(glossary, settings)), m_cells(sizesOf(glossary), subsetsOf(m_features, settings.k)),
      m_possible(possibleIn(glossary)), m_quota(settings.quota), m_feasible(constraints().feasible(m_cells, job))
{
}

Counts CellGrid::needsOf(const Counts& counts) const
{
    Counts needs(m_cells.size());
    for (std::size_t cell = 0; cell < needs.size(); ++cell)
        needs[cell] = m_feasible[cell] ? m_quota - std::min(counts[cell], m_quota) : 0;
    return needs;
}

std::size_t CellGrid::coveredBy(const Counts& counts) const
{
    return std::ranges::count_if(std::views::iota(0UZ, m_cells.size()),
                                 [&](std::size_t cell) { return m_feasible[cell] && counts[cell] >= m_quota; });
}

std::vector<int> featuresNamed(const Glossary& glossary, const std::vector<std::string>& names)
{
    const auto known = glossary.features | std::views::transform(&Feature::name) | std::ranges::to<std::vector>();
    std::vector<int> features;
    for (const std::string& name : names.empty() ? known : names) {
        const auto found = std::ranges::find(known, trimmed(name));
        if (found == known.end())
            fail({}, "the glossary has no feature '%1'; its features are %2", name, join(known, ", "));
        features.push_back(static_cast<int>(found - known.begin()));
    }
    return features;
}

Condition conditionOf(const Values& values, const Glossary& glossary)
{
    std::map<int, std::vector<Condition>> byEntity;
    for (const auto& [position, feature] : std::views::enumerate(glossary.features))
        if (const Value value = values[position]; value != unknownValue)
            byEntity[feature.entity].push_back(isOneOf(static_cast<int>(position), feature.range(value, value + 1)));
    std::vector<Condition> parts;
    parts.reserve(byEntity.size());
    for (const auto& [entity, atoms] : byEntity)
        parts.push_back(glossary.entities[entity].many ? someInstance(entity, allOf(atoms)) : allOf(atoms));
    return allOf(std::move(parts));
}

Condition conditionOf(int feature, int value, const Glossary& glossary)
{
    Values values(glossary.features.size(), unknownValue);
    values[feature] = static_cast<Value>(value);
    return conditionOf(values, glossary);
}

ValueSet reachableValues(const Feature& feature, const Input& input)
{
    if (!feature.hasBands())
        return feature.range(0, feature.valueCount());
    ValueSet reached = feature.range(feature.band(input.low), feature.band(input.high) + 1);
    for (int term = 1; input.whole && term + 1 < std::ssize(feature.terms); ++term) {
        const double least = std::ceil(feature.terms[term - 1].upper);
        reached[term] = reached[term] && (feature.band(least) == term || feature.band(least + 1) == term);
    }
    return reached;
}

} // namespace assay
