#pragma once

#include "base/trace.h"
#include "data/table.h"

#include <filesystem>
#include <functional>
#include <map>

namespace assay {

/// A CSV with a column of times, in seconds, and a column for each signal. The times are in the column `time` or `t`,
/// or else in the first.
class TraceFile {
public:
    /// The number that a cell of text stands for, if it does.
    using Decoder = std::function<std::optional<double>(const std::string& name, const std::string& cell)>;

    explicit TraceFile(const std::filesystem::path& file);
    TraceFile(const TraceFile&) = delete;
    TraceFile& operator=(const TraceFile&) = delete;

    /// Those of its signals.
    std::vector<std::string> names() const;
    bool has(const std::string& name) const { return m_table.head().column(name).has_value(); }
    /// Only these columns are read. True and false are 1 and 0, and an empty cell keeps the value above it.
    Trace read(const std::vector<std::string>& wanted, const Decoder& decode = {}) const;

private:
    std::size_t columnCalled(const std::string& name) const;
    double valueIn(const Table::Row& row, std::size_t column, const std::vector<double>& above) const;

    std::string m_text;
    TableReader m_table;
    std::size_t m_timeColumn;
};

/// For some signals, the names that their values 0, 1, 2 and so on stand for.
using Categories = std::map<std::string, std::vector<std::string>>;

std::string traceCsv(const Trace& trace, const Categories& categories = {});

} // namespace assay
