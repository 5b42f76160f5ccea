#pragma once

#include "language/glossary.h"

#include <string_view>

namespace assay {

/// The feature as a [[feature]] table.
std::string featureToml(const Feature& feature, const std::vector<Entity>& entities);

/// A glossary's text with its `index`th [[feature]] table replaced, or removed if `table` is empty. An index past the
/// last adds one. The rest of the text, and the comment lines of a replaced table, stay as they were typed.
std::string withFeatureTable(std::string_view text, int index, const std::string& table);

/// A new band takes the lower half of the one at `beside`. Any other term goes after it.
Feature withTermAdded(Feature feature, int beside, const std::string& name);
/// A band's values go to the one above it, or to the one below the last.
Feature withTermRemoved(Feature feature, int term);

/// The phrases that all terms share, with {} for each one's name. Empty if they share none.
std::vector<std::string> phrasePatterns(const Feature& feature);
std::vector<std::string> filledPatterns(std::vector<std::string> patterns, const std::string& name);

} // namespace assay
