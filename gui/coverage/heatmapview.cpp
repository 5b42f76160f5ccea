#include "gui/coverage/heatmapview.h"

#include "gui/shell/theme.h"
#include "gui/shell/translation.h"
#include "gui/shell/widgets.h"

#include <QMouseEvent>
#include <QToolTip>

namespace assay {

HeatmapView::HeatmapView(const QString& accessibleName) : SvgView(accessibleName) {}

void HeatmapView::present(std::shared_ptr<const CoverageView> view, CoverageView::Slice slice,
                          HeatmapPicture::Shows shows)
{
    if (view != m_view)
        m_selected.clear();
    m_view = std::move(view);
    m_slice = std::move(slice);
    m_shows = shows;
    m_tiles = m_view->tilesOf(m_slice);
    m_anchor = m_current = {};
    update();
}

void HeatmapView::select(std::set<std::size_t> cells)
{
    m_selected = std::move(cells);
    update();
    Q_EMIT selectionChanged();
}

HeatmapPicture HeatmapView::picture() const
{
    // Its letters are as small as a report's, so it is drawn small and enlarged.
    return {.view = *m_view,
            .slice = m_slice,
            .shows = m_shows,
            .width = width() * 4 / 5,
            .height = height() * 4 / 5,
            .ink = palette().text().color().name().toStdString(),
            .good = goodColour().name().toStdString(),
            .bad = badColour().name().toStdString(),
            .selected = m_selected};
}

std::string HeatmapView::svg() const
{
    return m_view ? picture().svg() : "";
}

QPointF HeatmapView::centreOf(int row, int column) const
{
    const HeatmapPicture shown = picture();
    const HeatmapPicture::Box box = shown.boxOf(row, column);
    return QPointF(box.left + (box.width / 2), box.top + (box.height / 2)) * width() / shown.width;
}

std::optional<QPoint> HeatmapView::tileAt(const QPointF& pixel) const
{
    if (!m_view)
        return std::nullopt;
    const QPointF step = centreOf(1, 1) - centreOf(0, 0);
    const QPointF offset = pixel - centreOf(0, 0);
    const QPoint tile = QPointF(offset.x() / step.x(), offset.y() / step.y()).toPoint();
    return QRect(0, 0, static_cast<int>(m_tiles.front().size()), static_cast<int>(m_tiles.size())).contains(tile)
               ? std::optional(tile)
               : std::nullopt;
}

void HeatmapView::selectUpTo(QPoint tile)
{
    m_current = tile;
    std::set<std::size_t> cells = m_kept;
    for (int row = std::min(m_anchor.y(), tile.y()); row <= std::max(m_anchor.y(), tile.y()); ++row)
        for (int column = std::min(m_anchor.x(), tile.x()); column <= std::max(m_anchor.x(), tile.x()); ++column)
            cells.insert(m_tiles[row][column].cell);
    select(std::move(cells));
}

bool HeatmapView::event(QEvent* event)
{
    const auto* help = dynamic_cast<QHelpEvent*>(event);
    if (const std::optional<QPoint> place =
            help != nullptr && event->type() == QEvent::ToolTip ? tileAt(help->pos()) : std::nullopt) {
        const CoverageView::Tile& tile = m_tiles[place->y()][place->x()];
        const QString facts = tile.feasible
                                  ? ui("Inputs: %1, of which %2 fail", countText(tile.inputs), countText(tile.failed))
                                  : ui("This cannot occur.");
        QToolTip::showText(help->globalPos(), toolTipOf(qs(m_view->phraseOf(tile.cell)) + ". " + facts), this);
        return true;
    }
    return SvgView::event(event);
}

void HeatmapView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_kept = event->modifiers().testFlag(Qt::ControlModifier) ? m_selected : std::set<std::size_t>();
    if (const std::optional<QPoint> tile = tileAt(event->position()))
        selectUpTo(m_anchor = *tile);
    else
        select(m_kept);
}

void HeatmapView::mouseMoveEvent(QMouseEvent* event)
{
    if (const std::optional<QPoint> tile = tileAt(event->position()); tile && tile != m_current)
        selectUpTo(*tile);
}

void HeatmapView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const std::optional<QPoint> tile = tileAt(event->position()))
        Q_EMIT cellActivated(m_tiles[tile->y()][tile->x()].cell);
}

void HeatmapView::keyPressEvent(QKeyEvent* event)
{
    const std::map<int, QPoint> moves{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (m_view && event->key() == Qt::Key_Return) {
        Q_EMIT cellActivated(m_tiles[m_current.y()][m_current.x()].cell);
    } else if (m_view && moves.contains(event->key())) {
        const QPoint next = m_current + moves.at(event->key());
        const QPoint tile = tileAt(centreOf(next.y(), next.x())).value_or(m_current);
        m_kept.clear();
        m_anchor = event->modifiers().testFlag(Qt::ShiftModifier) ? m_anchor : tile;
        selectUpTo(tile);
    } else {
        SvgView::keyPressEvent(event);
    }
}

} // namespace assay
