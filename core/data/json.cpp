#include "data/json.h"

#include "base/limits.h"

#include <algorithm>

namespace assay {
namespace {

bool nestsTooDeep(std::string_view text)
{
    int depth = 0;
    bool quoted = false;
    for (std::size_t at = 0; at < text.size() && depth <= limits::nesting; ++at) {
        const char letter = text[at];
        if (letter == '\\')
            ++at;
        else if (letter == '"')
            quoted = !quoted;
        else if (!quoted && (letter == '[' || letter == '{'))
            ++depth;
        else if (!quoted && (letter == ']' || letter == '}'))
            --depth;
    }
    return depth > limits::nesting;
}

/// Without the library's id and place.
std::string reasonOf(const nlohmann::json::exception& error)
{
    std::string_view text = error.what();
    text.remove_prefix(text.find(text.contains(" - ") ? " - " : "] ") + 2);
    return std::string(text.substr(text.starts_with(' ') ? 1 : 0, 200));
}

} // namespace

nlohmann::json parseJson(std::string_view text, Location place)
{
    if (nestsTooDeep(text))
        fail(place, "this is nested deeper than the limit of %1 levels", limits::nesting);
    try {
        return nlohmann::json::parse(text);
    } catch (const nlohmann::json::parse_error& error) {
        place.line =
            std::max(place.line, 1) + static_cast<int>(std::ranges::count(text.substr(0, error.byte - 1), '\n'));
        fail(place, "this is not valid JSON: %1", reasonOf(error));
    } catch (const nlohmann::json::exception& error) {
        fail(place, "this is not valid JSON: %1", reasonOf(error));
    }
}

nlohmann::json jsonOrNull(std::string_view text)
{
    nlohmann::json value = nestsTooDeep(text) ? nlohmann::json() : nlohmann::json::parse(text, nullptr, false);
    return value.is_discarded() ? nlohmann::json() : std::move(value);
}

} // namespace assay
