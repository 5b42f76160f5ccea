#pragma once

#include <optional>
#include <string>
#include <vector>

namespace assay {

/// The [coverage] table of assay.toml.
struct CoverageSettings {
    int k = 2;
    /// How many inputs a cell needs to count as covered.
    int quota = 1;
    /// Empty for all.
    std::vector<std::string> features;
};

/// What a command asks for in place of the settings.
struct CoverageOptions {
    std::optional<int> k;
    std::optional<int> quota;
    std::vector<std::string> features;

    CoverageSettings over(const CoverageSettings& settings) const
    {
        const int most = features.empty() ? settings.k : std::min(settings.k, static_cast<int>(features.size()));
        return {.k = k.value_or(most),
                .quota = quota.value_or(settings.quota),
                .features = features.empty() ? settings.features : features};
    }
};

} // namespace assay
