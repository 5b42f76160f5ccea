#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace assay {

template <typename Range> std::string join(Range&& parts, std::string_view separator)
{
    std::string text;
    bool first = true;
    for (const auto& part : std::forward<Range>(parts)) {
        text.append(first ? "" : separator).append(part);
        first = false;
    }
    return text;
}

std::string lowered(std::string_view text); ///< ASCII letters only.
std::string_view trimmed(std::string_view text);
/// With spaces for the control characters that XML cannot hold, not even escaped.
std::string printable(std::string text);
/// The whole text as a finite number, whatever the locale.
std::optional<double> toNumber(std::string_view text);
/// 0.1234 as "12.3%". Only 0 and 1 themselves are shown as 0% and 100%.
std::string percent(double share);
/// Such as "0.3 ms", "42 s" or "2.5 h".
std::string durationText(double seconds);

std::size_t editDistance(std::string_view from, std::string_view to);

} // namespace assay
