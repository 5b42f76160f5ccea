#pragma once

#include "base/diagnostic.h"

#include <nlohmann/json.hpp>

namespace assay {

/// Refuses nesting past the limit, which copying or printing the value would follow until the stack ran out. `place`
/// has the line that the text starts on, if that is not the first.
nlohmann::json parseJson(std::string_view text, Location place);
/// Null where `parseJson` would fail.
nlohmann::json jsonOrNull(std::string_view text);

} // namespace assay
