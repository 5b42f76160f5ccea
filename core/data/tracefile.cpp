#include "data/tracefile.h"

#include "base/limits.h"
#include "base/text.h"
#include "data/files.h"

#include <array>
#include <charconv>
#include <ranges>

namespace assay {
namespace {

std::vector<std::string> timeNames()
{
    return {"time", "t", "time (s)", "time [s]", "time_s", "timestamp"};
}

} // namespace

TraceFile::TraceFile(const std::filesystem::path& file)
    : m_text(readText(file)), m_table(TableReader::ofAny(m_text, file, timeNames(), TableReader::Names::CaseCounts))
{
    // A first column of times may stand beside a temperature called T.
    const Table& head = m_table.head();
    const auto exact = std::ranges::find_first_of(head.header, timeNames());
    const std::size_t loose = head.firstColumn(timeNames()).value_or(0);
    m_timeColumn = loose < head.header.size() && head.header[loose] == "T" ? 0 : loose;
    if (exact != head.header.end())
        m_timeColumn = exact - head.header.begin();
    if (head.header.empty() || toNumber(head.header[m_timeColumn]))
        fail({file}, "a trace needs a header with a column of times and a column for each signal");
}

std::vector<std::string> TraceFile::names() const
{
    std::vector<std::string> all = m_table.head().header;
    all.erase(all.begin() + static_cast<std::ptrdiff_t>(m_timeColumn));
    std::erase(all, "");
    return all;
}

std::size_t TraceFile::columnCalled(const std::string& name) const
{
    const Table& head = m_table.head();
    if (const auto exact = std::ranges::find(head.header, name); exact != head.header.end())
        return exact - head.header.begin();
    const std::optional<std::size_t> column = head.column(name);
    if (!column || column == m_timeColumn)
        fail({head.file}, "there is no signal '%1'; the names are %2", name,
             join(names() | std::views::take(20), ", "));
    return *column;
}

double TraceFile::valueIn(const Table::Row& row, std::size_t column, const std::vector<double>& above) const
{
    const Table& head = m_table.head();
    const std::string& cell = row.cells[column];
    if (const std::optional<double> number = head.number(row, column))
        return *number;
    if (cell.empty() && !above.empty() && column != m_timeColumn)
        return above.back();
    const std::optional<bool> flag = flagIn(cell);
    if (!flag)
        fail({.file = head.file, .line = row.line}, "'%1' in the column '%2' is not a finite number", cell,
             head.header[column]);
    return *flag ? 1 : 0;
}

Trace TraceFile::read(const std::vector<std::string>& wanted, const Decoder& decode) const
{
    Trace trace;
    std::vector<std::size_t> columns;
    for (const std::string& name : wanted) {
        trace.columns.push_back({.name = name});
        columns.push_back(columnCalled(name));
    }
    const std::string& file = m_table.head().file;
    m_table.forEachRow([&](const Table::Row& row) {
        const double time = valueIn(row, m_timeColumn, trace.time);
        if (!trace.time.empty() && time < trace.time.back())
            fail({.file = file, .line = row.line}, "the time falls from %1 to %2", trace.time.back(), time);
        if (trace.time.size() >= limits::traceSamples)
            fail({file}, "a trace may have %1 samples at most", limits::traceSamples);
        trace.time.push_back(time);
        for (auto [signal, column] : std::views::zip(trace.columns, columns)) {
            const std::optional<double> decoded = decode ? decode(signal.name, row.cells[column]) : std::nullopt;
            signal.values.push_back(decoded ? *decoded : valueIn(row, column, signal.values));
        }
    });
    if (trace.time.empty())
        fail({file}, "the trace has no samples");
    return trace;
}

std::string traceCsv(const Trace& trace, const Categories& categories)
{
    std::vector<std::string> header{"time"};
    header.append_range(trace.columns | std::views::transform(&Signal::name));
    std::string text = csvLine(header);
    const auto append = [&text](double number) {
        std::array<char, 32> digits{};
        text.append(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr);
    };
    for (std::size_t sample = 0; sample < trace.time.size(); ++sample) {
        append(trace.time[sample]);
        for (const Signal& signal : trace.columns) {
            text += ',';
            if (const auto names = categories.find(signal.name); names != categories.end())
                text += trimmed(csvLine({names->second.at(static_cast<std::size_t>(signal.values[sample]))}));
            else
                append(signal.values[sample]);
        }
        text += '\n';
    }
    return text;
}

} // namespace assay
