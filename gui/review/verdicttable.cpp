#include "gui/review/verdicttable.h"

#include "base/text.h"
#include "gui/shell/theme.h"
#include "gui/shell/translation.h"
#include "gui/shell/widgets.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

#include <ranges>

namespace assay {
namespace {

enum Column { Id, Word, Sentence, Reason, Rate };
constexpr int intervalRole = Qt::UserRole;
constexpr int demandRole = Qt::UserRole + 1;

/// Draws the interval on a track from 0% to 100%, with a tick at the rate that is demanded.
class RowDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return {QStyledItemDelegate::sizeHint(option, index).width() + (index.column() == Rate ? trackWidth + 20 : 10),
                option.fontMetrics.height() + 8};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        if (!index.data(intervalRole).isValid())
            return;
        const QRectF track(option.rect.left() + 6, option.rect.center().y() - 1, trackWidth, 4);
        const QPointF interval = index.data(intervalRole).toPointF();
        painter->fillRect(track, option.palette.mid());
        painter->fillRect(QRectF(track.left() + (interval.x() * trackWidth) - 1, track.top() - 3,
                                 ((interval.y() - interval.x()) * trackWidth) + 2, 10),
                          index.siblingAtColumn(Word).data(Qt::ForegroundRole).value<QBrush>());
        if (index.data(demandRole).isValid())
            painter->fillRect(
                QRectF(track.left() + (index.data(demandRole).toDouble() * trackWidth), track.top() - 5, 1, 14),
                option.palette.text());
    }

private:
    static constexpr int trackWidth = 84;
};

void fill(QTreeWidgetItem& item, const RunRequirement& requirement, const RequirementResult& result)
{
    const auto& [verdict, reason, interval] = result.ruling;
    const Verdict before = result.beforeReview.verdict;
    item.setText(Id, qs(requirement.id));
    item.setText(Word, before == verdict ? titleOf(verdict)
                                         : ui("%1 (before review: %2)", titleOf(verdict), titleOf(before)));
    item.setIcon(Word, iconOf(verdict));
    item.setForeground(Word, colourOf(verdict));
    item.setText(Sentence, qs(requirement.sentence));
    item.setText(Reason, translated(reason));
    for (const Column column : {Sentence, Reason})
        item.setToolTip(column, toolTipOf(item.text(column)));
    item.setText(Rate, interval ? qs(percent(interval->low) + " – " + percent(interval->high)) : "");
    item.setTextAlignment(Rate, Qt::AlignRight | Qt::AlignVCenter);
    item.setData(Rate, intervalRole, interval ? QPointF(interval->low, interval->high) : QVariant());
    item.setData(Rate, demandRole, requirement.rate ? *requirement.rate : QVariant());
}

} // namespace

VerdictTable::VerdictTable()
{
    setAccessibleName(ui("Verdicts"));
    setHeaderLabels({ui("Id"), ui("Verdict"), ui("Requirement"), ui("Reason"), ui("Pass rate, 95% interval")});
    setItemDelegate(new RowDelegate(this));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(ExtendedSelection);
    header()->setStretchLastSection(false);
    header()->setResizeContentsPrecision(50);
    header()->setSectionResizeMode(Sentence, QHeaderView::Stretch);
}

void VerdictTable::present(const Results& results)
{
    while (topLevelItemCount() > std::ssize(results.requirements))
        delete topLevelItem(topLevelItemCount() - 1);
    for (int at = 0;
         const auto& [requirement, result] : std::views::zip(results.run.requirements, results.requirements))
        fill(at++ < topLevelItemCount() ? *topLevelItem(at - 1) : *new QTreeWidgetItem(this), requirement, result);
    for (const Column column : {Id, Word, Reason, Rate})
        resizeColumnToContents(column);
    setColumnWidth(Reason, std::min(columnWidth(Reason), 45 * fontMetrics().averageCharWidth()));
    updateGeometry();
}

std::vector<int> VerdictTable::chosen() const
{
    std::vector<int> rows;
    for (const QModelIndex& index : selectionModel()->selectedRows())
        rows.push_back(index.row());
    return rows;
}

void VerdictTable::choose(std::optional<int> requirement)
{
    if (requirement)
        setCurrentItem(topLevelItem(*requirement), 0, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    else
        clearSelection();
}

QSize VerdictTable::sizeHint() const
{
    return {600,
            header()->sizeHint().height() + (std::clamp(topLevelItemCount(), 3, 8) * (fontMetrics().height() + 8)) + 2};
}

} // namespace assay
