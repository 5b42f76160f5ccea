#include "data/table.h"

#include "base/text.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace assay {
namespace {

constexpr std::size_t rowsBeforeHeader = 20;

std::string columnKey(std::string_view name)
{
    std::string key = lowered(name);
    std::ranges::replace(key, ' ', '_');
    return key;
}

/// RFC 4180, with any line ending.
class RowReader {
public:
    RowReader(std::string_view text, char separator) : m_rest(text), m_separator(separator) {}

    std::optional<Table::Row> next()
    {
        while (!m_rest.empty()) {
            Table::Row row{.line = m_line, .cells = {cell()}};
            while (accept({&m_separator, 1}))
                row.cells.push_back(cell());
            if (accept("\r\n") || accept("\n") || accept("\r"))
                ++m_line;
            while (!row.cells.empty() && row.cells.back().empty())
                row.cells.pop_back();
            if (!row.cells.empty())
                return row;
        }
        return std::nullopt;
    }

    bool endedInsideQuotes() const { return m_quoted; }

private:
    bool accept(std::string_view text)
    {
        const bool found = m_rest.starts_with(text);
        m_rest.remove_prefix(found ? text.size() : 0);
        return found;
    }

    std::string cell()
    {
        while (accept(" ")) {
        }
        std::string text;
        m_quoted = accept("\"");
        while (!m_rest.empty()
               && (m_quoted || (m_rest.front() != m_separator && m_rest.front() != '\n' && m_rest.front() != '\r'))) {
            if (m_quoted && accept("\"\"")) {
                text += '"';
            } else if (m_quoted && accept("\"")) {
                m_quoted = false;
            } else if (accept("\u00a0")) {
                text += ' ';
            } else {
                m_line += m_rest.front() == '\n' ? 1 : 0;
                text += m_rest.front();
                m_rest.remove_prefix(1);
            }
        }
        return std::string(trimmed(text));
    }

    std::string_view m_rest;
    char m_separator;
    int m_line = 1;
    bool m_quoted = false;
};

/// A row that may be the header, and a reader of the rows after it.
struct Start {
    Table table;
    RowReader reader;
};

std::vector<Start> possibleStarts(std::string_view text, const std::string& file)
{
    std::vector<Start> starts;
    for (const char separator : {',', ';', '\t'}) {
        RowReader reader(text, separator);
        for (std::size_t skipped = 0; skipped < rowsBeforeHeader; ++skipped) {
            Table table{.file = file, .separator = separator, .header = reader.next().value_or(Table::Row()).cells};
            starts.push_back({.table = std::move(table), .reader = reader});
        }
    }
    return starts;
}

Table readRows(Table table, RowReader reader)
{
    for (const std::string& name : table.header)
        if (!name.empty() && std::ranges::count(table.header, columnKey(name), columnKey) > 1)
            fail({table.file}, "two columns are named '%1'", name);
    while (std::optional<Table::Row> row = reader.next()) {
        if (reader.endedInsideQuotes())
            fail({.file = table.file, .line = row->line}, "a quotation mark is never closed");
        if (row->cells.size() > table.header.size())
            fail({.file = table.file, .line = row->line}, "the row has %1 cells, and the header has %2",
                 row->cells.size(), table.header.size());
        row->cells.resize(table.header.size());
        table.rows.push_back(std::move(*row));
    }
    return table;
}

std::string csvCell(std::string text)
{
    if (text.find_first_of("=+-@\t\r") == 0 && !toNumber(text))
        text.insert(0, "'");
    if (text.find_first_of(",;\"\r\n") == std::string::npos)
        return text;
    std::string quoted = "\"";
    for (const char letter : text)
        quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

} // namespace

std::optional<std::size_t> Table::column(std::string_view name) const
{
    const auto found = std::ranges::find(header, columnKey(name), columnKey);
    return found == header.end() ? std::nullopt : std::optional<std::size_t>(found - header.begin());
}

std::optional<std::size_t> Table::firstColumn(const std::vector<std::string>& names) const
{
    for (const std::string& name : names)
        if (const auto found = column(name))
            return found;
    return std::nullopt;
}

std::optional<double> Table::number(std::size_t row, std::size_t column) const
{
    std::string text = rows[row].cells[column];
    const std::size_t comma = text.find(',');
    if (comma != std::string::npos && separator != ',') {
        if (text.size() == comma + 4 && !text.starts_with("0,") && !text.starts_with("-0,"))
            fail(location(row), "the comma in '%1' may mark thousands or decimals; write it with a decimal point",
                 text);
        text[comma] = '.';
    }
    return toNumber(text);
}

Table parseTable(std::string_view text, const std::string& file, const std::vector<std::string>& keyColumns)
{
    for (Start& start : possibleStarts(text, file))
        if (start.table.firstColumn(keyColumns))
            return readRows(std::move(start.table), start.reader);
    fail({file}, "found no header with a column named %1", join(keyColumns, " or "));
}

Table parseAnyTable(std::string_view text, const std::string& file, const std::vector<std::string>& likelyColumns)
{
    std::vector<Start> starts = possibleStarts(text, file);
    auto start = std::ranges::find_if(starts, [&](const Start& each) {
        return each.table.header.size() > 1 && each.table.firstColumn(likelyColumns);
    });
    if (start == starts.end())
        start = std::ranges::max_element(starts, {}, [](const Start& each) { return each.table.header.size(); });
    return readRows(std::move(start->table), start->reader);
}

bool isBlankCell(const std::string& cell)
{
    return std::ranges::contains(std::array{"", "na", "n/a", "#n/a", "nan", "null", "?"}, lowered(cell));
}

std::optional<bool> flagIn(const std::string& cell)
{
    const std::optional<double> number = toNumber(cell);
    if (number == 1 || std::ranges::contains(std::array{"true", "yes", "y"}, lowered(cell)))
        return true;
    if (number == 0 || number == -1 || std::ranges::contains(std::array{"false", "no", "n"}, lowered(cell)))
        return false;
    return std::nullopt;
}

std::string csvLine(const std::vector<std::string>& cells)
{
    return join(cells | std::views::transform(csvCell), ",") + '\n';
}

} // namespace assay
