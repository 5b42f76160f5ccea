#include "gui/review/sceneview.h"

#include "base/text.h"
#include "gui/shell/imagestrip.h"
#include "gui/shell/theme.h"
#include "gui/shell/translation.h"
#include "gui/shell/widgets.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <ranges>

namespace assay {

namespace {

constexpr int columnCount = 3;
constexpr int captionLines = 3;

/// The ego, its neighbours, and all the rest.
std::vector<std::vector<int>> columnsOf(const Scene& scene)
{
    if (scene.edges.empty())
        return {};
    const auto found =
        std::ranges::find(scene.nodes, "ego", [](const Scene::Node& node) { return lowered(node.type); });
    const int ego = found == scene.nodes.end() ? 0 : static_cast<int>(found - scene.nodes.begin());
    std::vector<std::vector<int>> columns(columnCount);
    for (int node = 0; node < std::ssize(scene.nodes); ++node) {
        const bool beside = std::ranges::any_of(scene.edges, [&](const Scene::Edge& edge) {
            return std::minmax(edge.from, edge.to) == std::minmax(ego, node);
        });
        columns[node == ego ? 0 : 2 - static_cast<int>(beside)].push_back(node);
    }
    return columns;
}

int rowsIn(const std::vector<std::vector<int>>& columns)
{
    return static_cast<int>(std::ranges::max(columns | std::views::transform(std::ranges::size)));
}

} // namespace

SceneView::SceneView()
{
    setAccessibleName(ui("Scene"));
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void SceneView::present(const QImage& image, Scene scene, std::vector<std::pair<Box, QString>> detections,
                        const std::string& target)
{
    m_image = image;
    m_scene = std::move(scene);
    m_columns = columnsOf(m_scene);
    m_detections = std::move(detections);
    const int usual = m_columns.empty() ? -1 : m_columns.front().front();
    choose(target.empty() ? usual : m_scene.nodeNamed(target));
    updateGeometry();
}

void SceneView::choose(int node)
{
    m_chosen = node;
    setAccessibleDescription(edgesOfChosen());
    update();
}

QRectF SceneView::imageArea(int width) const
{
    return {QPointF(), m_image.size().scaled(width, width, Qt::KeepAspectRatio)};
}

int SceneView::heightForWidth(int width) const
{
    const int graph =
        m_columns.empty() ? 0 : 6 + (rowsIn(m_columns) * rowHeight()) + (captionLines * fontMetrics().height());
    return static_cast<int>(imageArea(width).height()) + graph;
}

QSize SceneView::sizeHint() const
{
    return {200, heightForWidth(200)};
}

QRectF SceneView::placeOf(const Box& box) const
{
    const QSizeF size = imageArea(width()).size();
    return {QPointF(box.left * size.width(), box.top * size.height()),
            QPointF(box.right * size.width(), box.bottom * size.height())};
}

QRectF SceneView::placeOf(int node) const
{
    constexpr std::array<std::pair<double, double>, columnCount> spans{{{0, 0.15}, {0.25, 0.27}, {0.62, 0.31}}};
    for (const auto& [nodes, span] : std::views::zip(m_columns, spans)) {
        if (const auto found = std::ranges::find(nodes, node); found != nodes.end()) {
            const double row = static_cast<double>(found - nodes.begin())
                               + (static_cast<double>(rowsIn(m_columns) - std::ssize(nodes)) / 2);
            return {1 + (span.first * width()), imageArea(width()).bottom() + 6 + (row * rowHeight()),
                    span.second * width(), rowHeight() - 5.0};
        }
    }
    return {};
}

QString SceneView::edgesOfChosen() const
{
    if (m_chosen < 0)
        return {};
    QStringList parts;
    for (const auto& [key, value] : m_scene.nodes[m_chosen].attributes)
        parts += qs(key) + " = " + qs(value);
    std::map<std::pair<int, int>, QStringList> labels;
    for (const Scene::Edge& edge : m_scene.edges)
        if (edge.from == m_chosen || edge.to == m_chosen)
            labels[{edge.from, edge.to}] += qs(edge.label);
    for (const auto& [ends, names] : labels)
        parts +=
            qs(m_scene.nodes[ends.first].name) + " " + names.join(", ") + " " + qs(m_scene.nodes[ends.second].name);
    return parts.join("; ");
}

void SceneView::paintBox(QPainter& painter, const Box& box, const QPen& pen, const QString& caption,
                         Qt::Edge edge) const
{
    const QRectF place = placeOf(box);
    QPainterPath outline;
    outline.addRect(place);
    // A dark rim keeps a box visible on any picture.
    painter.strokePath(outline, QPen(QColor(0, 0, 0, 150), 3));
    painter.strokePath(outline, pen);
    if (caption.isEmpty())
        return;
    QRectF tag(QPointF(), painter.fontMetrics().size(0, caption) + QSize(6, 0));
    tag.moveTo(std::min(place.left(), width() - tag.width()),
               std::max(std::min(edge == Qt::TopEdge ? place.top() - tag.height() : place.bottom(),
                                 imageArea(width()).bottom() - tag.height()),
                        0.0));
    painter.fillRect(tag, QColor(0, 0, 0, 170));
    painter.setPen(pen.color());
    painter.drawText(tag, Qt::AlignCenter, caption);
}

/// Only large boxes, and those at the chosen thing, have room for captions.
void SceneView::paintBoxes(QPainter& painter) const
{
    const Box chosen = m_chosen < 0 ? Box() : m_scene.nodes[m_chosen].box.value_or(Box());
    const auto isLarge = [this](const Box& box) { return placeOf(box).width() >= 36; };
    for (bool first = true; const auto& [box, caption] : m_detections)
        paintBox(painter, box, QPen(QColor(90, 200, 250), 1.2, Qt::DashLine),
                 isLarge(box) || (box.overlap(chosen) > 0 && std::exchange(first, false)) ? caption : QString(),
                 Qt::BottomEdge);
    for (const Scene::Node& node : m_scene.nodes)
        if (node.box)
            paintBox(painter, *node.box, QPen(node.box == chosen ? QColor(255, 214, 10) : QColor(Qt::white), 1.2),
                     node.box == chosen || isLarge(*node.box) ? qs(node.name) : QString(), Qt::TopEdge);
}

void SceneView::paintGraph(QPainter& painter) const
{
    const QColor accent = palette().highlight().color();
    for (const Scene::Edge& edge : m_scene.edges) {
        QRectF first = placeOf(edge.from);
        QRectF second = placeOf(edge.to);
        if (first.left() > second.left())
            std::swap(first, second);
        const bool stacked = first.left() == second.left();
        const QPointF start(first.right(), first.center().y());
        const QPointF end(stacked ? second.right() : second.left(), second.center().y());
        QPainterPath curve(start);
        curve.cubicTo(start + QPointF(18, 0), end + QPointF(stacked ? 18 : -18, 0), end);
        const bool own = edge.from == m_chosen || edge.to == m_chosen;
        painter.strokePath(curve, own ? QPen(accent, 1.8) : QPen(quietColour(), 0.6));
    }
    for (const int node : m_columns | std::views::join) {
        const QRectF place = placeOf(node);
        painter.setPen(node == m_chosen ? QPen(accent, 1.8) : QPen(quietColour(), 0.8));
        painter.setBrush(palette().base());
        painter.drawRoundedRect(place, 5, 5);
        painter.setPen(palette().text().color());
        painter.drawText(place, Qt::AlignCenter,
                         painter.fontMetrics().elidedText(qs(m_scene.nodes[node].name), Qt::ElideMiddle,
                                                          static_cast<int>(place.width()) - 4));
    }
    painter.setPen(quietColour());
    painter.drawText(QRectF(0, heightForWidth(width()) - (captionLines * fontMetrics().height()), width(),
                            captionLines * fontMetrics().height()),
                     Qt::TextWordWrap, edgesOfChosen());
}

void SceneView::paintEvent(QPaintEvent* /*event*/)
{
    if (m_image.isNull())
        return;
    QPainter painter(this);
    drawFitted(painter, imageArea(width()).toRect(), m_image);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setPointSizeF(0.85 * small.pointSizeF());
    painter.setFont(small);
    paintBoxes(painter);
    if (!m_columns.empty())
        paintGraph(painter);
}

/// Where boxes overlap, the smallest is meant.
void SceneView::mouseMoveEvent(QMouseEvent* event)
{
    double least = INFINITY;
    for (const auto& [position, node] : std::views::enumerate(m_scene.nodes)) {
        const bool inBox = node.box && placeOf(*node.box).adjusted(-2, -2, 2, 2).contains(event->position());
        if (const double area = inBox ? node.box->area() : 0;
            (inBox || placeOf(static_cast<int>(position)).contains(event->position())) && area < least) {
            least = area;
            choose(static_cast<int>(position));
        }
    }
    setToolTip(toolTipOf(edgesOfChosen()));
}

void SceneView::keyPressEvent(QKeyEvent* event)
{
    const auto count = static_cast<int>(m_scene.nodes.size());
    if (count > 0 && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right))
        choose((std::max(m_chosen, 0) + (event->key() == Qt::Key_Right ? 1 : count - 1)) % count);
    else
        QWidget::keyPressEvent(event);
}

} // namespace assay
