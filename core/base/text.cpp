#include "base/text.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <format>
#include <numeric>
#include <utility>
#include <vector>

namespace assay {

std::string lowered(std::string_view text)
{
    std::string result(text);
    for (char& letter : result)
        if (letter >= 'A' && letter <= 'Z')
            letter += 'a' - 'A';
    return result;
}

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(blanks) + 1 - first);
}

std::string printable(std::string text)
{
    std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' ' && letter != '\n'; }, ' ');
    return text;
}

std::optional<double> toNumber(std::string_view text)
{
    if (text.starts_with('+'))
        text.remove_prefix(1);
    double number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc() && end == text.end() && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::string percent(double share)
{
    const double nearestEnd = std::min(share, 1 - share);
    const int decimals = nearestEnd > 0 ? std::clamp(static_cast<int>(-std::log10(nearestEnd)), 1, 6) : 0;
    return std::format("{:.{}f}%", 100 * (nearestEnd > 0 ? std::clamp(share, 1e-8, 1 - 1e-8) : share), decimals);
}

std::string durationText(double seconds)
{
    const auto inUnit = [](double count, std::string_view unit) {
        return std::format("{:.{}f} {}", count, count < 10 ? 1 : 0, unit);
    };
    if (seconds < 1)
        return inUnit(1000 * seconds, "ms");
    if (seconds < 120)
        return inUnit(seconds, "s");
    return seconds < 7200 ? inUnit(seconds / 60, "min") : inUnit(seconds / 3600, "h");
}

std::size_t editDistance(std::string_view from, std::string_view to)
{
    std::vector<std::size_t> costs(to.size() + 1);
    std::ranges::iota(costs, 0);
    for (const char letter : from) {
        std::size_t diagonal = costs[0]++;
        for (std::size_t at = 0; at < to.size(); ++at) {
            const std::size_t best =
                std::min({costs[at] + 1, costs[at + 1] + 1, diagonal + (letter == to[at] ? 0 : 1)});
            diagonal = std::exchange(costs[at + 1], best);
        }
    }
    return costs.back();
}

} // namespace assay
