#include "language/glossary.h"

#include <algorithm>

namespace assay {

Value Feature::band(double number) const
{
    const auto term = std::ranges::find_if(terms, [number](const Term& candidate) {
        return candidate.includesUpper ? number <= candidate.upper : number < candidate.upper;
    });
    return term == terms.end() ? unknownValue : static_cast<Value>(term - terms.begin());
}

std::string Feature::nameOf(Value value) const
{
    if (value == unknownValue)
        return {};
    return value < std::ssize(terms) ? terms[value].name : "none";
}

ValueSet Feature::range(int first, int last) const
{
    ValueSet values(valueCount());
    std::fill(values.begin() + first, values.begin() + std::max(first, last), true);
    return values;
}

Value termAmong(const std::vector<std::optional<bool>>& flags, const Feature& feature)
{
    const auto claimed = std::ranges::count(flags, std::optional(true));
    if (claimed > 1 || (claimed == 0 && (!feature.optional || std::ranges::contains(flags, std::optional<bool>()))))
        return unknownValue;
    return static_cast<Value>(std::ranges::find(flags, std::optional(true)) - flags.begin());
}

bool Glossary::hasChanges() const
{
    return std::ranges::contains(features, Feature::Source::Change, &Feature::source);
}

bool Glossary::isToldByEye(int feature) const
{
    const Feature::Source source = features[feature].source;
    return (source == Feature::Source::Column || source == Feature::Source::Scene) && !isOfMany(feature);
}

std::optional<int> Glossary::classFeature() const
{
    const auto feature = std::ranges::find(features, Feature::Source::Class, &Feature::source);
    return feature == features.end() ? std::nullopt : std::optional(static_cast<int>(feature - features.begin()));
}

} // namespace assay
