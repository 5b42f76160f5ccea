#include "language/temporal/scanner.h"

#include "base/text.h"
#include "language/tokens.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace assay {
namespace {

bool isLetterOrDigit(char letter)
{
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

std::size_t blankLength(std::string_view text)
{
    std::string_view rest = text;
    while (const std::size_t length =
               rest.starts_with('#') ? std::min(rest.find_first_of("\r\n"), rest.size()) : ignoredLength(rest))
        rest.remove_prefix(length);
    return text.size() - rest.size();
}

} // namespace

FormulaScanner::FormulaScanner(std::string_view text, Location origin)
    : m_text(text), m_rest(text), m_origin(std::move(origin))
{
    skip(0);
}

void FormulaScanner::skip(std::size_t length)
{
    m_rest.remove_prefix(length);
    m_rest.remove_prefix(blankLength(m_rest));
}

std::string_view FormulaScanner::nextWord() const
{
    const auto continues = [](char letter) { return isLetterOrDigit(letter) || (letter & 0x80) != 0; };
    return m_rest.substr(0, std::max<std::size_t>(std::ranges::find_if_not(m_rest, continues) - m_rest.begin(), 1));
}

Location FormulaScanner::location() const
{
    const std::string_view before = m_text.substr(0, m_text.size() - m_rest.size());
    const std::size_t lineStart = before.rfind('\n') + 1;
    return {.file = m_origin.file,
            .line = m_origin.line + static_cast<int>(std::ranges::count(before, '\n')),
            .column = (lineStart == 0 ? m_origin.column : 1) + characterCount(before.substr(lineStart)),
            .length = characterCount(nextWord())};
}

std::size_t FormulaScanner::lengthOf(std::string_view words) const
{
    std::size_t length = 0;
    for (const char letter : words) {
        const std::size_t blank = letter == ' ' || letter == '_' ? blankLength(m_rest.substr(length)) : 0;
        if (blank == 0 && (length >= m_rest.size() || lowered({&letter, 1}) != lowered(m_rest.substr(length, 1))))
            return 0;
        length += std::max<std::size_t>(blank, 1);
    }
    const bool cutsWord =
        length > 0 && length < m_rest.size() && isLetterOrDigit(words.back()) && isLetterOrDigit(m_rest[length]);
    return cutsWord ? 0 : length;
}

bool FormulaScanner::accept(std::string_view words)
{
    const std::size_t length = lengthOf(words);
    skip(length);
    return length > 0;
}

bool FormulaScanner::acceptAny(std::initializer_list<std::string_view> choices)
{
    return std::ranges::any_of(choices, [this](std::string_view words) { return accept(words); });
}

std::optional<std::size_t> FormulaScanner::acceptName(const std::vector<std::string>& names)
{
    const auto best = std::ranges::max_element(
        names, {}, [this](const std::string& name) { return std::pair(lengthOf(name), m_rest.starts_with(name)); });
    return best != names.end() && accept(*best) ? std::optional<std::size_t>(best - names.begin()) : std::nullopt;
}

std::optional<double> FormulaScanner::acceptNumber()
{
    double number = 0;
    if (m_rest.find_first_of("0123456789.") != 0)
        return std::nullopt;
    const auto [end, error] = std::from_chars(m_rest.begin(), m_rest.end(), number);
    if (error != std::errc())
        return std::nullopt;
    skip(end - m_rest.begin());
    return number;
}

std::optional<double> FormulaScanner::acceptTimeUnit()
{
    if (acceptAny({"s", "sec", "second", "seconds"}))
        return 1;
    if (acceptAny({"ms", "millisecond", "milliseconds"}))
        return 1e-3;
    if (acceptAny({"min", "minute", "minutes"}))
        return 60;
    if (acceptAny({"h", "hour", "hours"}))
        return 3600;
    if (accept("us"))
        return 1e-6;
    return accept("ns") ? std::optional(1e-9) : std::nullopt;
}

void FormulaScanner::expect(std::string_view words)
{
    if (!accept(words))
        fail(location(), "expected '%1' here", words);
}

void FormulaScanner::expectEnd() const
{
    if (!atEnd())
        fail(location(), "'%1' is left over", nextWord());
}

} // namespace assay
