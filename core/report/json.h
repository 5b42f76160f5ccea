#pragma once

#include "campaign/results.h"

#include <nlohmann/json.hpp>

namespace assay {

using Json = nlohmann::ordered_json;

template <typename Value> Json orNull(const std::optional<Value>& value)
{
    return value ? Json(*value) : Json();
}

/// What `assay run --json` prints. docs/commands.md lists the keys.
Json resultsJson(const Results& results);
/// Bytes that are not UTF-8, as in some file names, become U+FFFD.
std::string jsonText(const Json& json);

Json agreementJson(const std::vector<Agreement>& agreements);

} // namespace assay
