#pragma once

#include "base/diagnostic.h"

#include <functional>
#include <optional>
#include <string_view>

namespace assay {

/// A CSV file. Cells are trimmed, blank rows are dropped, and every row is as long as the header.
struct Table {
    struct Row {
        int line;
        std::vector<std::string> cells;
    };

    std::string file;
    char separator = ',';
    std::vector<std::string> header;
    /// Whether some number's comma cannot mark thousands, which settles it for all.
    bool decimalCommas = false;
    std::vector<Row> rows;

    /// Letter case does not count, and a space equals an underscore.
    std::optional<std::size_t> column(std::string_view name) const;
    /// The first of these that the table has.
    std::optional<std::size_t> firstColumn(const std::vector<std::string>& names) const;
    /// Takes a decimal comma where commas do not separate cells, and refuses one that could mark thousands.
    std::optional<double> number(const Row& row, std::size_t column) const;
    std::optional<double> number(std::size_t row, std::size_t column) const { return number(rows[row], column); }
    /// For records whose fields have names. It adds the column if it is new, and leaves other rows short.
    void setInLastRow(const std::string& name, std::string text);
    Location location(std::size_t row) const { return {.file = file, .line = rows[row].line}; }
};

/// Reads a table's rows one at a time, for files too long to keep as text cells. The text must outlive it.
class TableReader {
public:
    enum class Names { IgnoreCase, CaseCounts };

    /// The header is the first row that, split at commas, semicolons or tabs, has a cell named as one of `keyColumns`.
    static TableReader of(std::string_view text, const std::string& file, const std::vector<std::string>& keyColumns);
    /// Without such a row, the header is the first that is as long as any of the first rows.
    static TableReader ofAny(std::string_view text, const std::string& file,
                             const std::vector<std::string>& likelyColumns, Names names = Names::IgnoreCase);

    /// It has no rows.
    const Table& head() const { return m_head; }
    void forEachRow(const std::function<void(const Table::Row&)>& visit) const;
    Table whole() const;
    /// With quotation marks as plain characters.
    TableReader unquoted() const;
    /// Readers of consecutive rows, for threads to share. There is one if a quoted cell might span lines.
    std::vector<TableReader> parts(std::size_t count) const;

private:
    TableReader(Table head, std::string_view body, int line, Names names);

    Table m_head;
    std::string_view m_body;
    int m_line;
    bool m_quoting = true;
};

Table parseTable(std::string_view text, const std::string& file, const std::vector<std::string>& keyColumns);
Table parseAnyTable(std::string_view text, const std::string& file, const std::vector<std::string>& likelyColumns);

/// Equal for names that count as the same column.
std::string columnKey(std::string_view name);
/// Whether the cell is empty, or says "NA" or the like.
bool isBlankCell(const std::string& cell);
/// Yes, true or 1; or no, false, 0 or -1.
std::optional<bool> flagIn(const std::string& cell);

/// One line of CSV. Text that a spreadsheet would run as a formula gets an apostrophe before it.
std::string csvLine(const std::vector<std::string>& cells);

} // namespace assay
