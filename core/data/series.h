#pragma once

#include "data/array.h"
#include "data/table.h"

#include <span>

namespace assay {

/// A row of `width` numbers for each step in time.
struct Series {
    int width = 0;
    std::vector<float> values;

    int steps() const { return width == 0 ? 0 : static_cast<int>(values.size() / width); }
    bool operator==(const Series&) const = default;
};

/// Rows of NaN at the end are padding, and are dropped. Any other value that is not finite is an error.
Series seriesIn(const Array& array, std::size_t first, std::size_t steps, int width, const Location& origin);
/// A NumPy array of steps, or of steps x columns.
Series decodeSeries(std::string bytes, const std::filesystem::path& origin = {});
std::string encodeNpy(const Series& series);

/// The columns that hold the series: all but the time, a nameless index and those in `others`.
std::vector<std::size_t> valueColumns(const Table& table, std::span<const std::size_t> others = {});
/// Rows of a table as a series. Their times, if the table has any, must not go back.
Series seriesIn(const Table& table, std::span<const std::size_t> rows, std::span<const std::size_t> columns);
/// A CSV file with a header, and a row for each step.
Series readSeriesTable(const std::filesystem::path& path);

} // namespace assay
