#include "gui/plots/chartview.h"

#include "gui/plots/plotstyle.h"
#include "gui/shell/theme.h"
#include "gui/shell/translation.h"
#include "gui/shell/widgets.h"

#include <qcustomplot.h>

#include <ranges>

namespace assay {
namespace {

using Style = Chart::Style;

void label(QCPAxis& axis, const Chart::Axis& source)
{
    axis.setLabel(translated(source.label));
    const auto names = QSharedPointer<QCPAxisTickerText>::create();
    for (const auto& [at, name] : std::views::enumerate(source.categories))
        names->addTick(static_cast<double>(at), qs(name));
    axis.setTicker(source.categories.empty() ? QSharedPointer<QCPAxisTicker>::create()
                                             : names.staticCast<QCPAxisTicker>());
    axis.ticker()->setTickCount(4);
}

/// An endless side lies at the plot's edge.
void pin(QCPItemPosition& position, double x, double y)
{
    position.setTypeY(std::isinf(y) ? QCPItemPosition::ptAxisRectRatio : QCPItemPosition::ptPlotCoords);
    position.setCoords(x, std::isinf(y) ? static_cast<double>(y < 0) : y);
}

} // namespace

QColor colourOf(Chart::Tone tone)
{
    return std::array{goodColour(), badColour(), quietColour(), QApplication::palette().text().color()}.at(
        std::to_underlying(tone));
}

ChartView::ChartView(const QString& accessibleName) : m_plot(new QCustomPlot)
{
    setAccessibleName(accessibleName);
    setLayout(column({m_plot}));
    setMinimumSize(170, 110);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    m_plot->installEventFilter(this);
    m_plot->axisRect()->setMinimumMargins({0, 6, 8, 0});
    auto* top = new QCPLayoutGrid;
    m_plot->plotLayout()->insertRow(0);
    m_plot->plotLayout()->addElement(0, 0, top);
    m_plot->plotLayout()->setRowStretchFactor(0, 0.001);
    m_plot->plotLayout()->setRowSpacing(0);
    top->addElement(0, 0, new QCPLayoutElement(m_plot));
    top->addElement(0, 1, m_plot->legend);
    top->setColumnStretchFactor(1, 0.001);
    m_plot->legend->setVisible(true);
    m_plot->legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    m_plot->legend->setIconSize(14, 10);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(ui("Show all"), this, [this] {
        m_movedByUser = false;
        fit();
    });
    addAction(ui("Save the plot…"), this, [this] { askToSavePlot(*m_plot); });
}

void ChartView::present(Chart chart)
{
    m_movedByUser = m_movedByUser && chart.xAxis.label.text() == m_chart.xAxis.label.text()
                    && chart.yAxis.label.text() == m_chart.yAxis.label.text();
    m_chart = std::move(chart);
    draw();
}

void ChartView::mark(std::optional<int> test)
{
    m_marked = test;
    drawOverlay();
}

void ChartView::setMoment(std::optional<double> x)
{
    m_moment = x;
    drawOverlay();
}

QPointF ChartView::pixelOf(double x, double y) const
{
    return {m_plot->xAxis->coordToPixel(x), m_plot->yAxis->coordToPixel(y)};
}

void ChartView::draw()
{
    stylePlot(*m_plot);
    m_plot->clearPlottables();
    label(*m_plot->xAxis, m_chart.xAxis);
    label(*m_plot->yAxis, m_chart.yAxis);
    for (const Chart::Series& series : m_chart.series)
        drawSeries(series);
    m_plot->legend->setMargins({0, m_plot->legend->itemCount() > 0 ? 4 : 0, 8, 0});
    drawOverlay();
    fit();
}

void ChartView::drawSeries(const Chart::Series& series)
{
    QList<double> xs;
    QList<double> ys;
    for (const auto& [x, y] : std::views::zip(series.x, series.y)) {
        if (series.style == Style::Steps && !ys.empty()) {
            xs += x;
            ys += ys.back();
        }
        xs += x;
        ys += std::isfinite(y) ? y : NAN;
    }
    auto* curve = new QCPCurve(m_plot->xAxis, m_plot->yAxis);
    curve->setData(xs, ys);
    const QColor colour = colourOf(series.tone);
    curve->setPen(QPen(colour, 1, series.style == Style::Dashes ? Qt::DashLine : Qt::SolidLine));
    curve->setBrush(series.style == Style::Shape ? QBrush(colour) : QBrush());
    if (series.style <= Style::Rings) {
        curve->setLineStyle(QCPCurve::lsNone);
        curve->setScatterStyle({series.style == Style::Dots ? QCPScatterStyle::ssDisc : QCPScatterStyle::ssCircle,
                                series.tone == Chart::Tone::Strong ? 8.0 : 4.5});
    }
    curve->setName(translated(series.name));
    if (curve->name().isEmpty())
        curve->removeFromLegend();
}

void ChartView::drawOverlay()
{
    m_plot->clearItems();
    for (const Chart::Patch& patch : m_chart.patches) {
        auto* shade = new QCPItemRect(m_plot);
        QColor fill = badColour();
        fill.setAlpha(110);
        shade->setPen(fill);
        fill.setAlpha(40);
        shade->setBrush(fill);
        shade->setLayer("grid");
        pin(*shade->topLeft, patch.left, patch.top);
        pin(*shade->bottomRight, patch.right, patch.bottom);
    }
    if (m_moment) {
        auto* line = new QCPItemLine(m_plot);
        line->setPen(colourOf(Chart::Tone::Strong));
        pin(*line->start, *m_moment, INFINITY);
        pin(*line->end, *m_moment, -INFINITY);
    }
    for (const Chart::Series& series : m_chart.series) {
        if (const auto at = std::ranges::find(series.tests, m_marked); at != series.tests.end()) {
            auto* ring = new QCPItemTracer(m_plot);
            ring->setStyle(QCPItemTracer::tsCircle);
            ring->setSize(13);
            ring->setPen(QPen(colourOf(Chart::Tone::Strong), 2));
            ring->setLayer("axes");
            ring->position->setCoords(series.x[at - series.tests.begin()], series.y[at - series.tests.begin()]);
        }
    }
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void ChartView::fit()
{
    if (m_movedByUser)
        return;
    // The plot's own size is known only after it is laid out.
    if (m_chart.map)
        m_plot->replot();
    const QRect area = m_plot->axisRect()->rect();
    const auto [across, up] = m_chart.ranges(std::max(area.width(), 1) / std::max<double>(area.height(), 1));
    m_plot->xAxis->setRange(across.low, across.high);
    m_plot->yAxis->setRange(up.low, up.high);
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

std::optional<int> ChartView::testNear(const QPointF& pixel) const
{
    std::optional<int> nearest;
    double reach = 10;
    for (const Chart::Series& series : m_chart.series)
        for (const auto& [x, y, test] : std::views::zip(series.x, series.y, series.tests))
            if (const double distance = QLineF(pixel, pixelOf(x, y)).length(); distance <= reach)
                std::tie(nearest, reach) = std::pair(test, distance);
    return nearest;
}

bool ChartView::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        QTimer::singleShot(0, this, &ChartView::fit);
    if (event->type() == QEvent::Wheel) {
        // A bare wheel scrolls the page that holds the plot.
        const bool zooms = static_cast<QWheelEvent*>(event)->modifiers().testFlag(Qt::ControlModifier);
        m_movedByUser = m_movedByUser || zooms;
        event->setAccepted(zooms);
        return !zooms;
    }
    const auto* mouse = dynamic_cast<const QMouseEvent*>(event);
    if (mouse == nullptr)
        return false;
    const std::optional<int> test = testNear(mouse->position());
    m_plot->setCursor(test ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (event->type() == QEvent::MouseButtonPress)
        m_pressed = mouse->position();
    const bool dragged = QLineF(m_pressed, mouse->position()).length() > 3;
    m_movedByUser = m_movedByUser || (dragged && mouse->buttons().testFlag(Qt::LeftButton));
    if (test && mouse->button() == Qt::LeftButton && event->type() == QEvent::MouseButtonRelease && !dragged)
        Q_EMIT testChosen(*test);
    if (test && event->type() == QEvent::MouseButtonDblClick)
        Q_EMIT testActivated(*test);
    return false;
}

void ChartView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        draw();
}

} // namespace assay
