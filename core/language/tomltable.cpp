#include "language/tomltable.h"

#include "base/limits.h"
#include "base/text.h"

#include <toml++/toml.h>

#include <algorithm>
#include <ranges>
#include <sstream>

namespace assay {

struct TomlTable::Contents {
    /// Shares the document: toml++ forgets the place of a node that is copied.
    std::shared_ptr<const toml::table> table;
    Location location;
};

namespace {

Location placeOf(const toml::source_region& region, const Location& fallback)
{
    if (!region.begin)
        return fallback;
    return {.file = fallback.file,
            .line = static_cast<int>(region.begin.line),
            .column = static_cast<int>(region.begin.column)};
}

std::vector<const toml::node*> itemsOf(const toml::node* node)
{
    std::vector<const toml::node*> items;
    if (node != nullptr && node->is_array())
        for (const toml::node& item : *node->as_array())
            items.push_back(&item);
    else if (node != nullptr)
        items.push_back(node);
    return items;
}

/// toml++ limits the depth of brackets, and not that of dotted keys.
bool hasEndlessKey(std::string_view text)
{
    int dots = 0;
    char quote = 0;
    for (std::size_t at = 0; at < text.size() && dots <= limits::nesting; ++at) {
        const char letter = text[at];
        if (letter == '\n' || (quote == 0 && (letter == ',' || letter == '=')))
            std::tie(dots, quote) = std::pair(0, '\0');
        else if (quote == '"' && letter == '\\')
            ++at;
        else if (quote == 0 && (letter == '"' || letter == '\'' || letter == '#'))
            quote = letter == '#' ? '\n' : letter;
        else if (letter == quote)
            quote = 0;
        else if (quote == 0 && letter == '.')
            ++dots;
    }
    return dots > limits::nesting;
}

} // namespace

TomlTable::TomlTable(Contents contents) : m_contents(std::make_shared<Contents>(std::move(contents))) {}

TomlTable TomlTable::parse(std::string_view text, const std::string& file)
{
    if (hasEndlessKey(text))
        fail({file}, "this is nested deeper than the limit of %1 levels", limits::nesting);
    try {
        return TomlTable({.table = std::make_shared<toml::table>(toml::parse(text)), .location = {file}});
    } catch (const toml::parse_error& error) {
        fail(placeOf(error.source(), {file}), "this is not valid TOML: %1", error.description());
    }
}

void TomlTable::allowOnly(std::initializer_list<std::string_view> keys) const
{
    for (const auto& [key, value] : *m_contents->table)
        if (!std::ranges::contains(keys, key.str()))
            fail(placeOf(key.source(), location()), "unknown key '%1'; the keys here are %2", key.str(),
                 join(keys, ", "));
}

bool TomlTable::has(std::string_view key) const
{
    return m_contents->table->contains(key);
}

bool TomlTable::isTable(std::string_view key) const
{
    return (*m_contents->table)[key].is_table();
}

bool TomlTable::isNumber(std::string_view key) const
{
    return (*m_contents->table)[key].is_number();
}

Location TomlTable::location(std::string_view key) const
{
    return has(key) ? placeOf(m_contents->table->get(key)->source(), m_contents->location) : m_contents->location;
}

std::string TomlTable::requiredText(std::string_view key) const
{
    std::string value = text(key).value_or("");
    if (trimmed(value).empty())
        fail(location(key), "'%1' is missing", key);
    return value;
}

std::optional<std::string> TomlTable::text(std::string_view key) const
{
    auto value = (*m_contents->table)[key].value_exact<std::string>();
    if (has(key) && !value)
        fail(location(key), "'%1' must be text in quotes", key);
    return value;
}

std::optional<bool> TomlTable::flag(std::string_view key) const
{
    const auto value = (*m_contents->table)[key].value_exact<bool>();
    if (has(key) && !value)
        fail(location(key), "'%1' must be true or false", key);
    return value;
}

std::optional<double> TomlTable::number(std::string_view key, double lowest, double highest) const
{
    if (!has(key))
        return std::nullopt;
    if (!isNumber(key))
        fail(location(key), "'%1' must be a number", key);
    const double value = numbers(key).front();
    if (value < lowest || value > highest)
        fail(location(key), "'%1' must be from %2 to %3, not %4", key, lowest, highest, value);
    return value;
}

std::optional<int> TomlTable::integer(std::string_view key, int lowest, int highest) const
{
    if (has(key) && !(*m_contents->table)[key].is_integer())
        fail(location(key), "'%1' must be a whole number", key);
    return number(key, lowest, highest).transform([](double value) { return static_cast<int>(value); });
}

std::optional<int> TomlTable::choice(std::string_view key, const std::vector<std::string_view>& choices) const
{
    return text(key).transform([&](const std::string& value) {
        const auto found = std::ranges::find(choices, lowered(value));
        if (found == choices.end())
            fail(location(key), "'%1' must be one of %2, not '%3'", key, join(choices, ", "), value);
        return static_cast<int>(found - choices.begin());
    });
}

std::vector<std::string> TomlTable::texts(std::string_view key) const
{
    std::vector<std::string> values;
    for (const toml::node* item : itemsOf(m_contents->table->get(key))) {
        if (!item->is_string() && !item->is_integer())
            fail(placeOf(item->source(), location()), "'%1' must be a list of texts in quotes", key);
        values.push_back(item->is_string() ? item->as_string()->get() : std::to_string(item->as_integer()->get()));
    }
    return values;
}

std::vector<double> TomlTable::numbers(std::string_view key) const
{
    std::vector<double> values;
    for (const toml::node* item : itemsOf(m_contents->table->get(key))) {
        values.push_back(item->value<double>().value_or(NAN));
        if (!std::isfinite(values.back()))
            fail(placeOf(item->source(), location()), "'%1' takes finite numbers only", key);
    }
    return values;
}

TomlTable TomlTable::table(std::string_view key) const
{
    if (!has(key))
        return TomlTable({.table = std::make_shared<toml::table>(), .location = location()});
    if (!isTable(key))
        fail(location(key), "'%1' must be a table", key);
    return TomlTable(
        {.table = {m_contents->table, m_contents->table->get(key)->as_table()}, .location = location(key)});
}

std::vector<TomlTable> TomlTable::tables(std::string_view key) const
{
    std::vector<TomlTable> values;
    for (const toml::node* item : itemsOf(m_contents->table->get(key))) {
        Contents contents{.table = {m_contents->table, item->as_table()},
                          .location = placeOf(item->source(), location())};
        if (item->is_string())
            contents.table = std::make_shared<toml::table>(toml::table{{"name", item->as_string()->get()}});
        else if (!item->is_table())
            fail(contents.location, "'%1' must be a list of tables or of names in quotes", key);
        values.push_back(TomlTable(std::move(contents)));
    }
    return values;
}

std::string tomlText(std::string_view text)
{
    const toml::value<std::string> value(text);
    toml::toml_formatter formatter(value, toml::format_flags::allow_unicode_strings);
    std::ostringstream stream;
    stream << formatter;
    return stream.str();
}

std::string tomlList(const std::vector<std::string>& texts)
{
    return "[" + join(texts | std::views::transform(tomlText), ", ") + "]";
}

} // namespace assay
