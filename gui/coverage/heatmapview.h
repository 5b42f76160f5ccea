#pragma once

#include "gui/plots/svgview.h"
#include "report/heatmapsvg.h"

namespace assay {

/// Shows a slice of coverage. A click, a drag or the arrow keys select cells, and Ctrl adds to them.
class HeatmapView : public SvgView {
    Q_OBJECT

public:
    explicit HeatmapView(const QString& accessibleName);

    void present(std::shared_ptr<const CoverageView> view, CoverageView::Slice slice, HeatmapPicture::Shows shows);
    const std::set<std::size_t>& selected() const { return m_selected; }
    void select(std::set<std::size_t> cells);
    QPointF centreOf(int row, int column) const;

Q_SIGNALS:
    void selectionChanged();
    void cellActivated(std::size_t cell);

protected:
    std::string svg() const override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    HeatmapPicture picture() const;
    /// As column and row.
    std::optional<QPoint> tileAt(const QPointF& pixel) const;
    void selectUpTo(QPoint tile);

    std::shared_ptr<const CoverageView> m_view;
    CoverageView::Slice m_slice{};
    HeatmapPicture::Shows m_shows = HeatmapPicture::Shows::Totals;
    std::vector<std::vector<CoverageView::Tile>> m_tiles;
    std::set<std::size_t> m_selected;
    /// What stays selected beside the rectangle from the anchor.
    std::set<std::size_t> m_kept;
    QPoint m_anchor;
    QPoint m_current;
};

} // namespace assay
