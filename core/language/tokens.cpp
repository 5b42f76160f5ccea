#include "language/tokens.h"

#include "base/text.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace assay {
namespace {

// Blanks and quotation marks, as keyboards and word processors make them.
constexpr std::array<std::string_view, 15> ignored{" ",      "\t",     "\r",     "\n",     "\"",
                                                   "'",      "\u00a0", "\u202f", "\u200b", "\ufeff",
                                                   "\u201c", "\u201d", "\u201e", "\u2018", "\u2019"};
constexpr std::array<std::string_view, 4> dashes{"-", "\u2011", "\u2013", "\u2212"};
constexpr std::array<std::string_view, 2> contractedNots{"n't", "n\u2019t"};

bool isDigit(char letter)
{
    return letter >= '0' && letter <= '9';
}

std::size_t prefixLength(std::string_view text, std::span<const std::string_view> prefixes)
{
    const auto found =
        std::ranges::find_if(prefixes, [text](std::string_view prefix) { return text.starts_with(prefix); });
    return found == prefixes.end() ? 0 : found->size();
}

bool startsWithLetter(std::string_view text)
{
    if (text.empty())
        return false;
    const auto byte = static_cast<unsigned char>(text.front());
    if (byte >= 0x80)
        return prefixLength(text, ignored) + prefixLength(text, dashes) == 0;
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte == '_';
}

std::string normalised(std::string_view source)
{
    static const std::map<std::string, std::string> forms{
        {"zero", "0"}, {"one", "1"},  {"two", "2"},    {"three", "3"}, {"four", "4"},
        {"five", "5"}, {"six", "6"},  {"seven", "7"},  {"eight", "8"}, {"nine", "9"},
        {"ten", "10"}, {"are", "is"}, {"have", "has"}, {"do", "does"}, {"percent", "%"}};
    std::string word = lowered(source);
    const auto form = forms.find(word);
    return form == forms.end() ? word : form->second;
}

class Scanner {
public:
    explicit Scanner(std::string_view text) : m_rest(text) {}

    std::vector<Token> scan() &&
    {
        while (!m_rest.empty())
            step();
        return std::move(m_tokens);
    }

private:
    void step()
    {
        const std::size_t dash = prefixLength(m_rest, dashes);
        if (m_rest.front() == '#')
            skip(std::min(m_rest.find_first_of("\r\n"), m_rest.size()));
        else if (const std::size_t blank = ignoredLength(m_rest))
            skip(blank);
        else if (const std::size_t id = idLength())
            scanId(id);
        else if (dash > 0 && followsToken())
            skip(dash); // "left-leaning" is two words.
        else if (const std::size_t digits = numberLength(m_rest.substr(dash)))
            emit(Token::Kind::Word, dash + digits, (dash > 0 ? "-" : "") + std::string(m_rest.substr(dash, digits)));
        else if (const std::size_t contraction = prefixLength(m_rest, contractedNots);
                 contraction > 0 && followsToken())
            emit(Token::Kind::Word, contraction, "not");
        else
            scanWord();
    }

    void scanId(std::size_t length)
    {
        emit(Token::Kind::Id, length, std::string(m_rest.substr(0, length)));
        skip(m_rest.find(':') + 1);
    }

    void scanWord()
    {
        std::size_t length = 1;
        const auto continues = [](std::string_view rest) {
            return !rest.empty() && (startsWithLetter(rest) || isDigit(rest.front()))
                   && prefixLength(rest, contractedNots) == 0;
        };
        while (startsWithLetter(m_rest) && continues(m_rest.substr(length)))
            ++length;
        const bool stop = m_rest.front() == '.' && !continues(m_rest.substr(1));
        emit(stop ? Token::Kind::Stop : Token::Kind::Word, length, normalised(m_rest.substr(0, length)));
    }

    bool followsToken() const
    {
        return !m_tokens.empty() && m_tokens.back().source.end() == m_rest.begin() && m_tokens.back().word != "(";
    }

    /// An id stands before a colon, at the start of a line or after a full stop.
    std::size_t idLength() const
    {
        if (!m_tokens.empty() && m_tokens.back().kind != Token::Kind::Stop && m_tokens.back().line == m_line)
            return 0;
        const std::size_t length = m_rest.find_first_of(" \t\r\n:#,()");
        const std::size_t colon = m_rest.find_first_not_of(" \t", length);
        const std::string_view id = m_rest.substr(0, length);
        const bool opensWindow = id.contains('[') && !id.contains(']'); // "always[0:5]"
        return colon != std::string_view::npos && m_rest[colon] == ':' && !opensWindow ? length : 0;
    }

    static std::size_t numberLength(std::string_view text)
    {
        std::size_t length = 0;
        const auto digitAt = [text](std::size_t at) { return at < text.size() && isDigit(text[at]); };
        while (digitAt(length) || (digitAt(length + 1) && text[length] == '.'))
            ++length;
        return length;
    }

    void emit(Token::Kind kind, std::size_t length, std::string word)
    {
        m_tokens.push_back({.kind = kind,
                            .word = std::move(word),
                            .source = m_rest.substr(0, length),
                            .line = m_line,
                            .column = m_column});
        skip(length);
    }

    void skip(std::size_t length)
    {
        const bool lineEnds = m_rest.front() == '\n' || (m_rest.front() == '\r' && !m_rest.starts_with("\r\n"));
        m_line += lineEnds ? 1 : 0;
        m_column = lineEnds ? 1 : m_column + characterCount(m_rest.substr(0, length));
        m_rest.remove_prefix(length);
    }

    std::string_view m_rest;
    int m_line = 1;
    int m_column = 1;
    std::vector<Token> m_tokens;
};

} // namespace

int characterCount(std::string_view text)
{
    return static_cast<int>(std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xc0U) != 0x80U; }));
}

std::size_t ignoredLength(std::string_view text)
{
    return prefixLength(text, ignored);
}

std::vector<Token> tokenize(std::string_view text)
{
    return Scanner(text).scan();
}

std::string_view Cursor::peek(std::size_t ahead) const
{
    return m_position + ahead < m_tokens.size() ? m_tokens[m_position + ahead].word : std::string_view();
}

bool Cursor::at(std::initializer_list<std::string_view> words) const
{
    return std::ranges::contains(words, peek());
}

bool Cursor::atBoundary() const
{
    return at({"", ",", "and", "or", "but", "nor", ")"});
}

bool Cursor::accept(std::string_view words)
{
    std::size_t count = 0;
    for (const auto word : std::views::split(words, ' '))
        if (peek(count++) != std::string_view(word))
            return false;
    m_position += count;
    return true;
}

bool Cursor::acceptAny(std::initializer_list<std::string_view> choices)
{
    return std::ranges::any_of(choices, [this](std::string_view words) { return accept(words); });
}

bool Cursor::acceptArticle()
{
    Cursor next = *this;
    if (!next.acceptAny({"a", "an", "the"}) || next.atBoundary())
        return false;
    *this = next;
    return true;
}

std::optional<double> Cursor::acceptNumber()
{
    const std::optional<double> number = toNumber(peek());
    if (number)
        advance();
    return number;
}

void Cursor::expect(std::string_view words)
{
    if (!accept(words))
        fail(location(), "expected '%1' here", words);
}

void Cursor::expectEnd() const
{
    if (!atEnd())
        throw Error({.location = locationTo(itemEnd()),
                     .message = Message("'%1' is left over", textTo(itemEnd())),
                     .fixes = {""}});
}

std::string Cursor::textTo(const Cursor& end) const
{
    std::string text;
    for (std::size_t at = m_position; at < std::min(end.m_position, m_tokens.size()); ++at) {
        const char* gap = at == m_position ? m_tokens[at].source.data() : m_tokens[at - 1].source.end();
        const std::string_view between(gap, m_tokens[at].source.data());
        text.append(between.find_first_of("\r\n") == std::string_view::npos ? between : " ")
            .append(m_tokens[at].source);
    }
    return text;
}

Cursor Cursor::itemEnd() const
{
    Cursor end = *this;
    end.advance();
    while (!end.atBoundary())
        end.advance();
    return end;
}

Location Cursor::locationTo(const Cursor& end) const
{
    Location place = location();
    if (const std::size_t last = std::min(end.m_position, m_tokens.size()); last > m_position)
        place.length = characterCount({m_tokens[m_position].source.begin(), m_tokens[last - 1].source.end()});
    return place;
}

Location Cursor::location() const
{
    if (m_tokens.empty())
        return {.file = std::string(m_file)};
    const Token& token = m_tokens[std::min(m_position, m_tokens.size() - 1)];
    return {.file = std::string(m_file),
            .line = token.line,
            .column = token.column,
            .length = characterCount(token.source)};
}

} // namespace assay
