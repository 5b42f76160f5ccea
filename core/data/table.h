#pragma once

#include "base/diagnostic.h"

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
    std::vector<Row> rows;

    /// Letter case does not count, and a space equals an underscore.
    std::optional<std::size_t> column(std::string_view name) const;
    /// The first of these that the table has.
    std::optional<std::size_t> firstColumn(const std::vector<std::string>& names) const;
    /// Takes a decimal comma where commas do not separate cells, and refuses one that could mark thousands.
    std::optional<double> number(std::size_t row, std::size_t column) const;
    Location location(std::size_t row) const { return {.file = file, .line = rows[row].line}; }
};

/// The header is the first row that, split at commas, semicolons or tabs, has a cell named as one of `keyColumns`.
Table parseTable(std::string_view text, const std::string& file, const std::vector<std::string>& keyColumns);

/// As `parseTable`, but without such a row the header is the first that is as long as any of the first rows.
Table parseAnyTable(std::string_view text, const std::string& file, const std::vector<std::string>& likelyColumns);

/// Whether the cell is empty, or says "NA" or the like.
bool isBlankCell(const std::string& cell);
/// Yes, true or 1; or no, false, 0 or -1.
std::optional<bool> flagIn(const std::string& cell);

/// One line of CSV. Text that a spreadsheet would run as a formula gets an apostrophe before it.
std::string csvLine(const std::vector<std::string>& cells);

} // namespace assay
