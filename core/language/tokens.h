#pragma once

#include "base/diagnostic.h"

#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>

namespace assay {

struct Token {
    enum class Kind { Word, Id, Stop };

    Kind kind = Kind::Word;
    /// In lower case, with "two" as "2", "are" as "is" and so on. Brackets and commas are words too. An id is as typed.
    std::string word;
    std::string_view source; ///< A view of the text that was tokenized.
    int line = 0;
    int column = 0;
};

std::vector<Token> tokenize(std::string_view text);
/// The bytes of the blank or quotation mark that the text starts with, if it does.
std::size_t ignoredLength(std::string_view text);
int characterCount(std::string_view text);

/// A position in a stretch of tokens. Copy it to look ahead.
class Cursor {
public:
    Cursor(std::span<const Token> tokens, std::string_view file) : m_tokens(tokens), m_file(file) {}

    bool atEnd() const { return m_position >= m_tokens.size(); }
    std::size_t position() const { return m_position; }
    /// The word so many places ahead; empty past the end.
    std::string_view peek(std::size_t ahead = 0) const;
    bool at(std::initializer_list<std::string_view> words) const;
    /// Whether a list's item must end here.
    bool atBoundary() const;
    void advance() { ++m_position; }

    /// Steps over the words, given with spaces between, if they come next.
    bool accept(std::string_view words);
    bool acceptAny(std::initializer_list<std::string_view> choices);
    /// Steps over "a", "an" or "the", unless it ends an item, as the class "A" does.
    bool acceptArticle();
    std::optional<double> acceptNumber();
    void expect(std::string_view words);
    void expectEnd() const;

    /// The text as typed from here to just before `end`.
    std::string textTo(const Cursor& end) const;
    /// The next boundary after this word.
    Cursor itemEnd() const;
    /// The text from here to just before `end`.
    Location locationTo(const Cursor& end) const;
    Location location() const;

private:
    std::span<const Token> m_tokens;
    std::string_view m_file;
    std::size_t m_position = 0;
};

} // namespace assay
