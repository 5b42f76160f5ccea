#include "data/series.h"

#include "base/limits.h"
#include "base/text.h"
#include "data/files.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace assay {
namespace {

const std::vector<std::string>& timeNames()
{
    static const std::vector<std::string> names{"time", "t", "step", "timestep", "timestamp"};
    return names;
}

void requireFit(std::size_t steps, std::size_t width, const Location& origin)
{
    if (steps == 0 || width == 0)
        fail(origin, "the series is empty");
    if (steps * width > limits::seriesValues)
        fail(origin, "the series has %1 values; the limit is %2", steps * width, limits::seriesValues);
}

void requireRisingTimes(const Table& table, std::span<const std::size_t> rows)
{
    const std::optional<std::size_t> column = table.firstColumn(timeNames());
    double latest = -INFINITY;
    for (const std::size_t row : column ? rows : rows.first(0)) {
        const double time = table.number(row, *column).value_or(latest);
        if (time < std::exchange(latest, time))
            fail(table.location(row), "the time goes back here; sort the rows of each series by time");
    }
}

} // namespace

Series seriesIn(const Array& array, std::size_t first, std::size_t steps, int width, const Location& origin)
{
    requireFit(steps, width, origin);
    Series series{.width = width, .values = std::vector<float>(steps * width)};
    array.copyFloats(first, series.values);
    const auto isPadding = [](float value) { return std::isnan(value); };
    while (series.steps() > 0 && std::ranges::all_of(std::span(series.values).last(width), isPadding))
        series.values.resize(series.values.size() - width);
    requireFit(series.steps(), width, origin);
    if (!std::ranges::all_of(series.values, [](float value) { return std::isfinite(value); }))
        fail(origin, "a series holds NaN or infinity; only whole rows of NaN at its end count as padding");
    return series;
}

Series decodeSeries(std::string bytes, const std::filesystem::path& origin)
{
    const Array array = parseArray(std::move(bytes), origin);
    if (array.shape.size() > 2)
        fail({origin}, "one series is an array of steps, or of steps x columns, and this has %1 dimensions",
             array.shape.size());
    return seriesIn(array, 0, array.shape.front(), static_cast<int>(array.size() / array.shape.front()), {origin});
}

std::string encodeNpy(const Series& series)
{
    constexpr char headerLength = 118; // The data starts at byte 128.
    const std::string header =
        std::format("{{'descr': '<f4', 'fortran_order': False, 'shape': ({}, {}), }}", series.steps(), series.width);
    return std::format("\x93NUMPY\x01{0}{1}{0}{2:117}\n", '\0', headerLength, header)
        .append(reinterpret_cast<const char*>(series.values.data()), series.values.size() * sizeof(float));
}

std::vector<std::size_t> valueColumns(const Table& table, std::span<const std::size_t> others)
{
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < table.header.size(); ++column)
        if (!table.header[column].empty() && column != table.firstColumn(timeNames())
            && !std::ranges::contains(others, column))
            columns.push_back(column);
    return columns;
}

Series seriesIn(const Table& table, std::span<const std::size_t> rows, std::span<const std::size_t> columns)
{
    requireFit(rows.size(), columns.size(), {table.file});
    requireRisingTimes(table, rows);
    Series series{.width = static_cast<int>(columns.size())};
    for (const std::size_t row : rows) {
        for (const std::size_t column : columns) {
            const std::optional<double> number = table.number(row, column);
            if (!number || !std::isfinite(static_cast<float>(*number)))
                fail(table.location(row), "'%1' in the column '%2' is not a number", table.rows[row].cells[column],
                     table.header[column]);
            series.values.push_back(static_cast<float>(*number));
        }
    }
    return series;
}

Series readSeriesTable(const std::filesystem::path& path)
{
    const Table table = parseAnyTable(readText(path), path, timeNames());
    const auto isPosition = [&table](std::size_t column) { return table.header[column] == std::to_string(column); };
    const auto isNumber = [](std::string name) { return std::ranges::replace(name, ',', '.'), toNumber(name); };
    // pandas names its columns 0, 1, 2 and so on.
    if (std::ranges::all_of(table.header, [&](const std::string& name) { return isNumber(name).has_value(); })
        && !std::ranges::all_of(std::views::iota(0UZ, table.header.size()), isPosition))
        fail({path}, "the first row must name the columns");
    return seriesIn(table, std::vector(std::from_range, std::views::iota(0UZ, table.rows.size())), valueColumns(table));
}

} // namespace assay
