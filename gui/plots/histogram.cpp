#include "gui/plots/histogram.h"

#include "gui/plots/plotstyle.h"
#include "gui/shell/theme.h"
#include "gui/shell/translation.h"
#include "gui/shell/widgets.h"

#include <QApplication>
#include <qcustomplot.h>

namespace assay {
namespace {

constexpr int binCount = 80;
constexpr double gripPixels = 7;

} // namespace

Histogram::Histogram(const QString& accessibleName, Edges edges) : m_plot(new QCustomPlot), m_edges(edges)
{
    setAccessibleName(accessibleName);
    setLayout(column({m_plot}));
    setMinimumSize(240, 150);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->installEventFilter(this);
    // Rare values matter most here, and would vanish on a linear scale.
    m_plot->yAxis->setScaleType(QCPAxis::stLogarithmic);
    m_plot->yAxis->setTicker(QSharedPointer<QCPAxisTickerLog>::create());
    m_plot->yAxis->setLabel(ui("Count"));
    m_plot->xAxis->grid()->setVisible(false);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(ui("Save the plot…"), this, &Histogram::askToSave);
}

void Histogram::askToSave()
{
    askToSavePlot(*m_plot);
}

int Histogram::pixelOf(double value) const
{
    return static_cast<int>(m_plot->xAxis->coordToPixel(value));
}

void Histogram::present(std::vector<double> numbers, std::vector<Band> bands, const QString& axis)
{
    m_numbers = std::move(numbers);
    m_bands = std::move(bands);
    m_dragged = -1;
    QCPRange range(m_bands.front().upper, m_bands[m_bands.size() - 2].upper);
    // A few outliers would squeeze the bands together.
    const std::size_t outliers = m_edges == Edges::Draggable ? m_numbers.size() / 500 : 0;
    if (!m_numbers.empty())
        range.expand({m_numbers[outliers], m_numbers[m_numbers.size() - 1 - outliers]});
    const double padding = range.size() > 0 ? range.size() * (m_numbers.empty() ? 0.3 : 0.04) : 1;
    m_plot->xAxis->setRange(range.lower - padding, range.upper + padding);
    m_plot->xAxis->setLabel(axis);
    stylePlot(*m_plot);
    draw();
}

void Histogram::draw()
{
    m_plot->clearPlottables();
    m_plot->clearItems();
    for (int band = 0; band < std::ssize(m_bands); ++band)
        drawBand(band, band == 0 ? -INFINITY : m_bands[band - 1].upper);
    m_plot->yAxis->setRange(0.6, std::max(static_cast<double>(m_numbers.size()), 10.0) * 8);
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void Histogram::drawBand(int band, double lower)
{
    const QCPRange range = m_plot->xAxis->range();
    const double width = range.size() / binCount;
    const double upper = m_bands[band].upper;
    const auto countIn = [this](double from, double to) {
        return std::ranges::lower_bound(m_numbers, to) - std::ranges::lower_bound(m_numbers, from);
    };
    auto* bars = new QCPBars(m_plot->xAxis, m_plot->yAxis);
    bars->setWidth(0.9 * width);
    bars->setBaseValue(0.6);
    bars->setPen(Qt::NoPen);
    QColor fill = m_bands[band].colour;
    fill.setAlphaF(band % 2 == 0 ? 0.7F : 0.4F);
    bars->setBrush(fill);
    // No bar straddles a fixed edge, which parts failures from passes.
    const double origin = m_edges == Edges::Fixed ? m_bands.front().upper : range.lower;
    const double firstBin = std::floor((range.lower - origin) / width);
    for (int bin = 0; bin <= binCount; ++bin) {
        const double from = origin + ((firstBin + bin) * width);
        if (const auto count = countIn(from, origin + ((firstBin + bin + 1) * width));
            count > 0 && from + (width / 2) >= lower && from + (width / 2) < upper)
            bars->addData(from + (width / 2), static_cast<double>(count));
    }

    const auto pin = [](QCPItemPosition* position, double key, double share) {
        position->setTypeY(QCPItemPosition::ptAxisRectRatio);
        position->setCoords(key, share);
    };
    auto* name = new QCPItemText(m_plot);
    name->setText(m_bands[band].name + "\n" + countText(countIn(lower, upper)));
    name->setFont(font());
    name->setColor(m_bands[band].colour);
    name->setBrush(QApplication::palette().base());
    name->setPositionAlignment(Qt::AlignTop | Qt::AlignHCenter);
    name->setLayer("axes");
    name->setClipToAxisRect(false);
    pin(name->position, (std::max(lower, range.lower) + std::min(upper, range.upper)) / 2,
        m_edges == Edges::Draggable && band % 2 == 1 ? 0.14 : 0);
    if (band + 1 < std::ssize(m_bands)) {
        auto* edge = new QCPItemLine(m_plot);
        edge->setLayer("axes");
        edge->setPen(QPen(QApplication::palette().text(), band == m_dragged ? 2 : 1));
        if (m_edges == Edges::Draggable)
            edge->setHead(QCPLineEnding(QCPLineEnding::esDiamond, 12));
        pin(edge->start, upper, 1);
        pin(edge->end, upper, m_edges == Edges::Draggable ? 0.3 : 0);
    }
}

int Histogram::edgeNear(double pixel) const
{
    const auto distance = [&](const Band& band) { return std::abs(m_plot->xAxis->coordToPixel(band.upper) - pixel); };
    const auto nearest = std::ranges::min_element(m_bands, {}, distance);
    return m_edges == Edges::Draggable && nearest != m_bands.end() && distance(*nearest) <= gripPixels
               ? static_cast<int>(nearest - m_bands.begin())
               : -1;
}

/// An edge snaps to round values, and cannot pass its neighbours.
void Histogram::dragTo(double pixel)
{
    const QCPRange range = m_plot->xAxis->range();
    const double scale = std::pow(10, std::ceil(-std::log10(range.size() / 50)));
    const double value = std::round(m_plot->xAxis->pixelToCoord(pixel) * scale) / scale;
    if (value > (m_dragged == 0 ? range.lower : m_bands[m_dragged - 1].upper)
        && value < std::min(m_bands[m_dragged + 1].upper, range.upper))
        m_bands[m_dragged].upper = value;
    draw();
}

bool Histogram::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const auto* mouse = dynamic_cast<const QMouseEvent*>(event);
    if (mouse == nullptr || mouse->button() == Qt::RightButton)
        return false;
    const double pixel = mouse->position().x();
    if (event->type() == QEvent::MouseButtonPress) {
        m_dragged = edgeNear(pixel);
        m_dragStart = m_dragged >= 0 ? m_bands[m_dragged].upper : 0;
    } else if (event->type() == QEvent::MouseMove && m_dragged >= 0) {
        dragTo(pixel);
    } else if (event->type() == QEvent::MouseMove) {
        m_plot->setCursor(edgeNear(pixel) >= 0 ? Qt::SplitHCursor : Qt::ArrowCursor);
    } else if (const int band = std::exchange(m_dragged, -1); band < 0) {
        Q_EMIT clicked(m_plot->xAxis->pixelToCoord(pixel));
    } else if (m_bands[band].upper != m_dragStart) {
        Q_EMIT edgeMoved(band, m_bands[band].upper);
    }
    return true;
}

} // namespace assay
