#pragma once

#include "base/diagnostic.h"

#include <initializer_list>
#include <memory>
#include <optional>
#include <string_view>

namespace assay {

/// A TOML table whose every complaint has a line and a column. A key that is absent gives an empty result; one of the
/// wrong type is an error.
class TomlTable {
public:
    static TomlTable parse(std::string_view text, const std::string& file);

    /// Refuses every other key, so that a misspelt one is not ignored.
    void allowOnly(std::initializer_list<std::string_view> keys) const;
    bool has(std::string_view key) const;
    bool isTable(std::string_view key) const;
    bool isNumber(std::string_view key) const;
    /// Where the key's value is, or else the table.
    Location location(std::string_view key = {}) const;

    std::string requiredText(std::string_view key) const;
    std::optional<std::string> text(std::string_view key) const;
    std::optional<bool> flag(std::string_view key) const;
    std::optional<double> number(std::string_view key, double lowest = -1e300, double highest = 1e300) const;
    std::optional<int> integer(std::string_view key, int lowest, int highest) const;
    /// The position of the key's text among the choices.
    std::optional<int> choice(std::string_view key, const std::vector<std::string_view>& choices) const;
    /// A list, or one value alone. Whole numbers count as their digits.
    std::vector<std::string> texts(std::string_view key) const;
    std::vector<double> numbers(std::string_view key) const;
    TomlTable table(std::string_view key) const;
    /// A text in the list stands for a table that has only a name.
    std::vector<TomlTable> tables(std::string_view key) const;

private:
    struct Contents;
    explicit TomlTable(Contents contents);

    std::shared_ptr<const Contents> m_contents;
};

/// The text as a TOML string, on one line.
std::string tomlText(std::string_view text);
std::string tomlList(const std::vector<std::string>& texts);

} // namespace assay
