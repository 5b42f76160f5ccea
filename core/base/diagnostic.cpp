#include "base/diagnostic.h"

#include <array>
#include <string_view>
#include <utility>

namespace assay {

Message Message::argument(std::string_view text)
{
    Message plain;
    plain.m_literal = text;
    return plain;
}

Message Message::argument(double number)
{
    return argument(std::format("{}", number));
}

std::string Message::text(Translator translate) const
{
    if (m_id == nullptr)
        return m_literal;
    const std::string pattern = translate != nullptr ? translate(m_id) : m_id;
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const auto index = static_cast<std::size_t>(at + 1 < pattern.size() ? pattern[at + 1] - '1' : -1);
        if (pattern[at] == '%' && index < m_arguments.size()) {
            text += m_arguments[index].text(translate);
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

std::string nameOf(Severity severity)
{
    return std::array{"note", "warning", "error"}.at(std::to_underlying(severity));
}

std::string Diagnostic::text() const
{
    std::string place = location.file;
    for (const int number : {location.line, location.column})
        if (number > 0)
            place += std::format(":{}", number);
    return std::format("{}{}{}: {}", place, place.empty() ? "" : ": ", nameOf(severity), message.text());
}

Error::Error(Diagnostic diagnostic) : m_diagnostic(std::move(diagnostic)), m_text(m_diagnostic.text()) {}

} // namespace assay
