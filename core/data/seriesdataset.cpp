#include "data/seriesdataset.h"

#include "base/text.h"
#include "data/filedataset.h"
#include "data/files.h"

#include <map>

namespace assay {
namespace {

class SeriesDataset : public Dataset {
public:
    SeriesDataset(const Table& table, const DataSource& source) : m_fingerprint(sha256(readFile(table.file)))
    {
        std::vector facts{table.firstColumn(seriesIdNames()).value_or(0)};
        const std::optional<std::size_t> labelColumn = labelColumnOf(table, source);
        for (const auto column : {labelColumn, table.column(source.subset.groupColumn)})
            if (column && !table.header[*column].empty())
                facts.push_back(*column);
        m_labelled = labelColumn.has_value();
        m_facts = {.file = table.file, .separator = table.separator};
        for (const std::size_t column : facts)
            m_facts.header.push_back(table.header[column]);
        const std::vector<std::size_t> columns = valueColumns(table, facts);
        for (const std::vector<std::size_t>& rows : rowsOfEach(table, facts))
            m_series.push_back(seriesIn(table, rows, columns));
        if (const std::string last = m_series.empty() ? "" : m_facts.rows.back().cells.front();
            std::ranges::contains(std::array{"total", "totals", "sum", "summe", "gesamt"}, lowered(last))
            && m_series.back().steps() == 1)
            fail(m_facts.location(m_series.size() - 1), "'%1' looks like a row of totals; remove it", last);
    }

    std::size_t size() const override { return m_series.size(); }
    Stimulus input(std::size_t item) const override { return m_series[item]; }
    std::string label(std::size_t item) const override { return m_labelled ? m_facts.rows[item].cells[1] : ""; }
    std::string name(std::size_t item) const override { return m_facts.rows[item].cells[0]; }
    const Table* attributes() const override { return &m_facts; }
    std::string fingerprint() const override { return m_fingerprint; }

private:
    /// Gathers each series' facts too. They may be left blank after its first row.
    std::vector<std::vector<std::size_t>> rowsOfEach(const Table& table, const std::vector<std::size_t>& facts)
    {
        std::map<std::string, std::size_t> positions;
        std::vector<std::vector<std::size_t>> rows;
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            const std::vector<std::string>& cells = table.rows[row].cells;
            if (cells[facts.front()].empty())
                fail(table.location(row), "the row does not say which series it belongs to");
            const auto [entry, isNew] = positions.try_emplace(cells[facts.front()], rows.size());
            if (isNew) {
                rows.emplace_back();
                m_facts.rows.push_back({.line = table.rows[row].line, .cells = std::vector<std::string>(facts.size())});
            }
            rows[entry->second].push_back(row);
            for (std::size_t fact = 0; fact < facts.size(); ++fact) {
                std::string& known = m_facts.rows[entry->second].cells[fact];
                const std::string& cell = cells[facts[fact]];
                if (!known.empty() && !cell.empty() && known != cell)
                    fail(table.location(row), "'%1' changes within the series '%2'", m_facts.header[fact],
                         entry->first);
                known = known.empty() ? cell : known;
            }
        }
        return rows;
    }

    std::string m_fingerprint;
    /// A row for each series: its id, then its label and its group if it has them.
    Table m_facts;
    bool m_labelled = false;
    std::vector<Series> m_series;
};

} // namespace

const std::vector<std::string>& seriesIdNames()
{
    static const std::vector<std::string> names{"series", "series_id", "sequence", "sequence_id", "id"};
    return names;
}

std::unique_ptr<Dataset> openSeriesTable(const Table& table, const DataSource& source)
{
    return std::make_unique<SeriesDataset>(table, source);
}

} // namespace assay
