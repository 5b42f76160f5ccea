#include "data/subset.h"

#include "base/text.h"
#include "data/files.h"

#include <QRegularExpression>

#include <algorithm>

namespace assay {
namespace {

std::vector<std::string> groupsOf(const Dataset& dataset, const DataSource& source)
{
    const Location origin{source.inputs.path};
    const Subset& subset = source.subset;
    const Table* table = dataset.attributes();
    const std::optional<std::size_t> column = table != nullptr ? table->column(subset.groupColumn) : std::nullopt;
    if (!subset.groupColumn.empty() && !column)
        fail(origin, "there is no column '%1' to take groups from", subset.groupColumn);
    const QRegularExpression pattern(QString::fromStdString(subset.groupPattern));
    if (!pattern.isValid())
        fail(origin, "'group_pattern' is not a regular expression: %1", pattern.errorString().toStdString());
    std::vector<std::string> groups(dataset.size());
    for (std::size_t item = 0; item < groups.size(); ++item) {
        groups[item] = subset.groupColumn.empty() ? dataset.name(item) : table->rows[item].cells[*column];
        if (subset.groupPattern.empty())
            continue;
        const QRegularExpressionMatch match = pattern.match(QString::fromStdString(groups[item]).section(u'/', -1));
        groups[item] = match.captured(match.lastCapturedIndex()).toStdString();
    }
    return groups;
}

class SubsetDataset : public Dataset {
public:
    SubsetDataset(std::unique_ptr<Dataset> whole, const DataSource& source)
        : m_whole(std::move(whole)), m_groups(groupsOf(*m_whole, source)), m_choice(source.subset.text())
    {
        const Subset& subset = source.subset;
        for (std::size_t item = 0; item < m_whole->size(); ++item) {
            if (!subset.labels.empty() && !std::ranges::contains(subset.labels, m_whole->label(item)))
                continue;
            if (const auto row = static_cast<double>(item + 1);
                subset.rows && (row < subset.rows->first || row > subset.rows->second))
                continue;
            if (m_groups[item].empty())
                fail({source.inputs.path}, "'%1' has no group", m_whole->name(item));
            if (const double place = placeOfGroup(m_groups[item]); place >= subset.from && place < subset.to)
                m_items.push_back(item);
        }
        if (m_items.empty())
            fail({source.inputs.path}, "'only_labels', 'rows' and 'part' leave nothing of this data");
        if (const Table* table = m_whole->attributes()) {
            m_table = {.file = table->file,
                       .separator = table->separator,
                       .header = table->header,
                       .decimalCommas = table->decimalCommas};
            for (const std::size_t item : m_items)
                m_table->rows.push_back(table->rows[item]);
        }
    }

    std::size_t size() const override { return m_items.size(); }
    Stimulus input(std::size_t item) const override { return m_whole->input(m_items[item]); }
    std::string label(std::size_t item) const override { return m_whole->label(m_items[item]); }
    std::string name(std::size_t item) const override { return m_whole->name(m_items[item]); }
    std::string group(std::size_t item) const override { return m_groups[m_items[item]]; }
    const Table* attributes() const override { return m_table ? &*m_table : nullptr; }
    std::optional<Scene> scene(std::size_t item) const override { return m_whole->scene(m_items[item]); }
    bool hasInputs() const override { return m_whole->hasInputs(); }
    std::string fingerprint() const override { return sha256(m_whole->fingerprint() + m_choice); }

private:
    std::unique_ptr<Dataset> m_whole;
    std::vector<std::string> m_groups;
    std::string m_choice;
    std::vector<std::size_t> m_items;
    std::optional<Table> m_table;
};

} // namespace

std::string Subset::text() const
{
    return *this == Subset() ? ""
                             : std::format("{} {} {} {} {}", groupColumn, groupPattern, from, to, labels)
                                   + (rows ? std::format(" {}", *rows) : "");
}

double placeOfGroup(const std::string& group)
{
    return static_cast<double>(std::stoul(sha256(group).substr(0, 8), nullptr, 16)) / 0x1p32;
}

std::unique_ptr<Dataset> openSubset(std::unique_ptr<Dataset> whole, const DataSource& source)
{
    return std::make_unique<SubsetDataset>(std::move(whole), source);
}

} // namespace assay
