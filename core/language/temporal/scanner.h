#pragma once

#include "base/diagnostic.h"

#include <optional>

namespace assay {

/// A position in a formula's text. It works on characters, as SNL's tokens drop the signs and the letter case that
/// arithmetic needs. Copy it to look ahead.
class FormulaScanner {
public:
    /// `origin` is where the text starts.
    FormulaScanner(std::string_view text, Location origin);

    bool atEnd() const { return m_rest.empty(); }
    std::string_view rest() const { return m_rest; }
    /// Of the next word.
    Location location() const;
    std::string_view nextWord() const;

    /// Steps over a sign, or over whole words in any letter case.
    bool accept(std::string_view words);
    bool acceptAny(std::initializer_list<std::string_view> choices);
    bool at(std::initializer_list<std::string_view> choices) const { return FormulaScanner(*this).acceptAny(choices); }
    /// The longest of the names that comes next. A space may stand for an underscore, and the exact case wins.
    std::optional<std::size_t> acceptName(const std::vector<std::string>& names);
    /// Without a sign.
    std::optional<double> acceptNumber();
    /// A unit of time, in seconds.
    std::optional<double> acceptTimeUnit();
    void expect(std::string_view words);
    void expectEnd() const;
    void skip(std::size_t length);

private:
    /// Zero if the words do not come next.
    std::size_t lengthOf(std::string_view words) const;

    std::string_view m_text;
    std::string_view m_rest;
    Location m_origin;
};

} // namespace assay
