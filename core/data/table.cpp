#include "data/table.h"

#include "base/limits.h"
#include "base/text.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <set>

namespace assay {
namespace {

constexpr std::size_t rowsBeforeHeader = 20;

/// RFC 4180, with any line ending.
class RowReader {
public:
    RowReader(std::string_view text, char separator, int line = 1, bool quoting = true)
        : m_rest(text), m_separator(separator), m_line(line), m_quoting(quoting)
    {
    }

    /// Fills the row, or empties it at the end.
    bool next(Table::Row& row)
    {
        for (row.cells.clear(); row.cells.empty() && !m_rest.empty();) {
            row.line = m_line;
            do {
                // One past the limit is enough for the row to be refused.
                if (std::string text = cell(); row.cells.size() <= limits::tableColumns)
                    row.cells.push_back(std::move(text));
                else if (!text.empty())
                    row.cells.back() = std::move(text);
            } while (accept({&m_separator, 1}));
            if (accept("\r\n") || accept("\n") || accept("\r"))
                ++m_line;
            while (!row.cells.empty() && row.cells.back().empty())
                row.cells.pop_back();
        }
        return !row.cells.empty();
    }

    bool endedInsideQuotes() const { return m_quoted; }
    std::string_view rest() const { return m_rest; }
    int line() const { return m_line; }

private:
    bool accept(std::string_view text)
    {
        const bool found = m_rest.starts_with(text);
        m_rest.remove_prefix(found ? text.size() : 0);
        return found;
    }

    bool endsCell(char letter) const { return letter == m_separator || letter == '\n' || letter == '\r'; }

    std::string cell()
    {
        // Most cells are plain, and are taken whole.
        const auto* end = std::ranges::find_if(
            m_rest, [this](char letter) { return endsCell(letter) || letter == '"' || letter == '\xc2'; });
        if (end == m_rest.end() || endsCell(*end)) {
            const std::string_view plain(m_rest.begin(), end);
            m_rest.remove_prefix(plain.size());
            return std::string(trimmed(plain));
        }
        while (accept(" ")) {
        }
        std::string text;
        m_quoted = m_quoting && accept("\"");
        while (!m_rest.empty() && (m_quoted || !endsCell(m_rest.front()))) {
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
    int m_line;
    bool m_quoting;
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
            Table::Row row{};
            reader.next(row);
            Table table{.file = file, .separator = separator, .header = std::move(row.cells)};
            starts.push_back({.table = std::move(table), .reader = reader});
        }
    }
    return starts;
}

bool mayMarkThousands(std::string_view number, std::size_t comma)
{
    return number.size() == comma + 4 && !number.starts_with("0,") && !number.starts_with("-0,");
}

/// Looks for a cell such as 0,125 or 2,5, in which the comma cannot mark thousands.
bool showsDecimalComma(std::string_view body, char separator)
{
    RowReader reader(body, separator);
    Table::Row row{};
    for (int rows = 0; separator != ',' && rows < 1000 && reader.next(row); ++rows) {
        for (std::string& cell : row.cells) {
            const std::size_t comma = cell.find(',');
            if (comma != std::string::npos && !mayMarkThousands(cell, comma) && toNumber(cell.replace(comma, 1, ".")))
                return true;
        }
    }
    return false;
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

std::string columnKey(std::string_view name)
{
    std::string key = lowered(name);
    std::ranges::replace(key, ' ', '_');
    return key;
}

std::optional<std::size_t> Table::column(std::string_view name) const
{
    const auto found = std::ranges::find(header, columnKey(name), columnKey);
    return found == header.end() ? std::nullopt : std::optional<std::size_t>(found - header.begin());
}

void Table::setInLastRow(const std::string& name, std::string text)
{
    const std::size_t position = std::ranges::find(header, name) - header.begin();
    if (position == header.size())
        header.push_back(name);
    if (header.size() > limits::namedFields)
        fail({.file = file, .line = rows.back().line}, "the table has more than the limit of %1 columns",
             limits::namedFields);
    std::vector<std::string>& cells = rows.back().cells;
    cells.resize(std::max(cells.size(), position + 1));
    cells[position] = std::move(text);
}

std::optional<std::size_t> Table::firstColumn(const std::vector<std::string>& names) const
{
    for (const std::string& name : names)
        if (const auto found = column(name))
            return found;
    return std::nullopt;
}

std::optional<double> Table::number(const Row& row, std::size_t column) const
{
    const std::string& cell = row.cells[column];
    const std::size_t comma = separator == ',' ? std::string::npos : cell.find(',');
    if (comma == std::string::npos)
        return toNumber(cell);
    if (!decimalCommas && mayMarkThousands(cell, comma))
        fail({.file = file, .line = row.line},
             "the comma in '%1' may mark thousands or decimals; write it with a decimal point", cell);
    return toNumber(std::string(cell).replace(comma, 1, "."));
}

TableReader::TableReader(Table head, std::string_view body, int line, Names names)
    : m_head(std::move(head)), m_body(body), m_line(line)
{
    if (m_head.header.size() > limits::tableColumns)
        fail({m_head.file}, "the table has more than the limit of %1 columns", limits::tableColumns);
    std::set<std::string> seen;
    for (const std::string& name : m_head.header)
        if (!name.empty() && !seen.insert(names == Names::CaseCounts ? name : columnKey(name)).second)
            fail({m_head.file}, "two columns are named '%1'", name);
    m_head.decimalCommas = showsDecimalComma(body, m_head.separator);
}

TableReader TableReader::of(std::string_view text, const std::string& file, const std::vector<std::string>& keyColumns)
{
    for (Start& start : possibleStarts(text, file))
        if (start.table.firstColumn(keyColumns))
            return {std::move(start.table), start.reader.rest(), start.reader.line(), Names::IgnoreCase};
    fail({file}, "found no header with a column named %1", join(keyColumns, " or "));
}

TableReader TableReader::ofAny(std::string_view text, const std::string& file,
                               const std::vector<std::string>& likelyColumns, Names names)
{
    std::vector<Start> starts = possibleStarts(text, file);
    auto start = std::ranges::find_if(starts, [&](const Start& each) {
        return each.table.header.size() > 1 && each.table.firstColumn(likelyColumns);
    });
    if (start == starts.end())
        start = std::ranges::max_element(starts, {}, [](const Start& each) { return each.table.header.size(); });
    return {std::move(start->table), start->reader.rest(), start->reader.line(), names};
}

void TableReader::forEachRow(const std::function<void(const Table::Row&)>& visit) const
{
    RowReader reader(m_body, m_head.separator, m_line, m_quoting);
    std::size_t omitted = 0;
    for (Table::Row row{}; reader.next(row); visit(row)) {
        if (reader.endedInsideQuotes())
            fail({.file = m_head.file, .line = row.line}, "a quotation mark is never closed");
        if (row.cells.size() > m_head.header.size())
            fail({.file = m_head.file, .line = row.line}, "the row has %1 cells, and the header has %2",
                 row.cells.size(), m_head.header.size());
        omitted += m_head.header.size() - row.cells.size();
        if (omitted > limits::omittedCells + m_body.size())
            fail({.file = m_head.file, .line = row.line}, "the rows are far shorter than the header");
        row.cells.resize(m_head.header.size());
    }
}

Table TableReader::whole() const
{
    Table table = m_head;
    forEachRow([&table](const Table::Row& row) { table.rows.push_back(row); });
    return table;
}

TableReader TableReader::unquoted() const
{
    TableReader reader = *this;
    reader.m_quoting = false;
    return reader;
}

std::vector<TableReader> TableReader::parts(std::size_t count) const
{
    std::vector readers{*this};
    for (const std::size_t size = m_body.contains('"') ? m_body.size() : m_body.size() / count;
         readers.size() < count;) {
        TableReader rest = readers.back();
        const std::size_t end = rest.m_body.find('\n', size);
        if (end == std::string_view::npos)
            break;
        readers.back().m_body = rest.m_body.substr(0, end + 1);
        rest.m_line += static_cast<int>(std::ranges::count(readers.back().m_body, '\n'));
        rest.m_body.remove_prefix(end + 1);
        readers.push_back(std::move(rest));
    }
    return readers;
}

Table parseTable(std::string_view text, const std::string& file, const std::vector<std::string>& keyColumns)
{
    return TableReader::of(text, file, keyColumns).whole();
}

Table parseAnyTable(std::string_view text, const std::string& file, const std::vector<std::string>& likelyColumns)
{
    return TableReader::ofAny(text, file, likelyColumns).whole();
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
