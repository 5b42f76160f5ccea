#include "gui/plots/cloudview.h"

#include "data/files.h"
#include "gui/plots/plotstyle.h"
#include "gui/shell/theme.h"
#include "gui/shell/translation.h"

#include <QLibrary>
#include <QMouseEvent>
#include <QOpenGLContext>
#include <QPainter>
#include <QPdfWriter>

namespace assay {

CloudView::CloudView(const QString& accessibleName)
{
    setAccessibleName(accessibleName);
    setMinimumSize(200, 160);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(ui("Save the plot…"), this,
              [this] { askToSavePlot(this, [this](const QString& file, bool pdf) { return save(file, pdf); }); });
}

bool CloudView::isAvailable()
{
    // Qt finds out without harm whether there is OpenGL, where VTK may end the program.
    if (!std::exchange(m_tried, true) && QOpenGLContext().create())
        if (const QFunctionPointer make =
                QLibrary::resolve(qs(programFolder() / "libassay-vtk.so"), makeCloudRendererName))
            m_renderer.reset(reinterpret_cast<MakeCloudRenderer>(make)());
    return m_renderer != nullptr;
}

void CloudView::present(Cloud cloud)
{
    cloud.background = rgbOf(palette().base().color());
    cloud.ink = rgbOf(quietColour());
    m_ranges.fill({INFINITY, -INFINITY});
    for (const Cloud::Point& point : cloud.points)
        for (auto [range, value] : std::views::zip(m_ranges, point.place))
            range = {std::min(range.first, value), std::max(range.second, value)};
    for (Cloud::Point& point : cloud.points)
        for (auto [range, value] : std::views::zip(m_ranges, point.place))
            value = range.second > range.first ? (value - range.first) / (range.second - range.first) : 0.5;
    m_cloud = std::move(cloud);
    m_renderer->setCloud(m_cloud);
    turn(0, 0);
}

void CloudView::turn(double azimuth, double elevation)
{
    m_renderer->turn(azimuth, elevation);
    m_picture = {};
    update();
}

QImage CloudView::rendered(double pixelRatio) const
{
    const QSize pixels = size() * pixelRatio;
    const std::vector<unsigned char> bytes = m_renderer->render(pixels.width(), pixels.height(), pixelRatio);
    QImage picture =
        QImage(bytes.data(), pixels.width(), pixels.height(), qsizetype{3} * pixels.width(), QImage::Format_RGB888)
            .flipped();
    picture.setDevicePixelRatio(pixelRatio);
    QPainter painter(&picture);
    painter.setFont(font());
    painter.setPen(quietColour());
    for (int axis = 0; axis < 3; ++axis)
        labelAxis(painter, axis, pixelRatio);
    painter.end();
    return picture;
}

QPointF CloudView::pixelOf(const Place& place, double pixelRatio) const
{
    const Place shown = m_renderer->project(place);
    return {shown[0] / pixelRatio, height() - (shown[1] / pixelRatio)};
}

/// Beside the lowest of the cube's edges along that axis, or the leftmost of the upright ones.
void CloudView::labelAxis(QPainter& painter, int axis, double pixelRatio) const
{
    const auto along = [=, this](int edge, double share) {
        Place place{};
        place[axis] = share;
        place[(axis + 1) % 3] = edge & 1;
        place[(axis + 2) % 3] = edge >> 1;
        return pixelOf(place, pixelRatio);
    };
    const int edge = std::ranges::max(
        std::views::iota(0, 4), {}, [&](int each) { return axis == 2 ? -along(each, 0.5).x() : along(each, 0.5).y(); });
    const bool left = axis == 2 || along(edge, 0.5).x() < pixelOf({0.5, 0.5, 0.5}, pixelRatio).x();
    const auto number = [this, axis](double share) {
        return QLocale().toString(std::lerp(m_ranges[axis].first, m_ranges[axis].second, share), 'g', 3);
    };
    const auto write = [&](double share, const QString& text, QPointF away) {
        const QPointF anchor = along(edge, share) + QPointF(left ? -away.x() : away.x(), axis == 2 ? 0 : away.y());
        painter.drawText(QRectF(anchor, QSizeF()),
                         Qt::TextDontClip | Qt::AlignVCenter | (left ? Qt::AlignRight : Qt::AlignLeft), text);
    };
    write(0.06, number(0), {4, 9});
    write(0.94, number(1), {4, 9});
    write(0.5, qs(m_cloud.labels[axis]), {10, 15});
}

bool CloudView::save(const QString& file, bool pdf)
{
    const QImage picture = rendered(3);
    turn(0, 0); // Places are projected at the size that was last drawn.
    if (!pdf)
        return picture.save(file);
    QPdfWriter writer(file);
    writer.setPageSize(QPageSize(size(), {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    QPainter painter(&writer);
    painter.drawImage(painter.viewport(), picture);
    return painter.end();
}

void CloudView::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_renderer)
        return;
    if (m_picture.size() != size() * devicePixelRatioF())
        m_picture = rendered(devicePixelRatioF());
    QPainter(this).drawImage(0, 0, m_picture);
}

int CloudView::pointNear(const QPointF& pixel) const
{
    int nearest = -1;
    double reach = 10;
    for (const auto& [at, point] : std::views::enumerate(m_cloud.points))
        if (const double distance = QLineF(pixel, pixelOf(point.place, devicePixelRatioF())).length();
            distance <= reach)
            std::tie(nearest, reach) = std::pair(at, distance);
    return nearest;
}

void CloudView::mousePressEvent(QMouseEvent* event)
{
    m_pressed = m_last = event->position();
}

void CloudView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF moved = event->position() - std::exchange(m_last, event->position());
    turn(-moved.x() / 2, moved.y() / 2);
}

void CloudView::mouseReleaseEvent(QMouseEvent* event)
{
    if (const int point = pointNear(event->position()); point >= 0 && QLineF(m_pressed, event->position()).length() < 4)
        Q_EMIT pointChosen(point);
}

void CloudView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const int point = pointNear(event->position()); point >= 0)
        Q_EMIT pointActivated(point);
}

void CloudView::wheelEvent(QWheelEvent* event)
{
    m_renderer->zoom(std::pow(1.001, event->angleDelta().y()));
    turn(0, 0);
}

void CloudView::keyPressEvent(QKeyEvent* event)
{
    const std::map<int, QPointF> turns{
        {Qt::Key_Left, {10, 0}}, {Qt::Key_Right, {-10, 0}}, {Qt::Key_Up, {0, -10}}, {Qt::Key_Down, {0, 10}}};
    if (turns.contains(event->key()))
        turn(turns.at(event->key()).x(), turns.at(event->key()).y());
    else
        QWidget::keyPressEvent(event);
}

} // namespace assay
