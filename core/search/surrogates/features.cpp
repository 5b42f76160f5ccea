#include "search/surrogates/features.h"

#include <numbers>

namespace assay {

std::vector<Coordinate> featureSources(const Domain& domain)
{
    std::vector<Coordinate> sources;
    for (std::size_t at = 0; at < domain.size(); ++at)
        sources.insert(sources.end(), domain.isCategory(at) ? static_cast<std::size_t>(domain.levels(at)) : 1,
                       domain.coordinates()[at]);
    return sources;
}

FloatArray featuresOf(const Domain& domain, std::span<const Unit> units)
{
    FloatArray features{.shape = {std::ssize(units), std::ssize(featureSources(domain))}};
    for (const Unit& unit : units) {
        for (std::size_t at = 0; at < domain.size(); ++at) {
            if (!domain.isCategory(at))
                features.values.push_back(static_cast<float>(unit[at] - 0.5));
            for (int level = 0; domain.isCategory(at) && level < domain.levels(at); ++level)
                features.values.push_back(
                    level == static_cast<int>(unit[at] * domain.levels(at)) ? 1 / std::numbers::sqrt2_v<float> : 0);
        }
    }
    return features;
}

} // namespace assay
