#pragma once

#include "data/scenes/scene.h"

#include <QImage>
#include <QWidget>

namespace assay {

/// An image with its scene's boxes, above the scene's graph. Pointing at a box or a node shows that node's edges.
class SceneView : public QWidget {
public:
    SceneView();

    /// A detector's boxes are drawn dashed, and the node named `target` stands out.
    void present(const QImage& image, Scene scene, std::vector<std::pair<Box, QString>> detections,
                 const std::string& target);

    int heightForWidth(int width) const override;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF imageArea(int width) const;
    QRectF placeOf(const Box& box) const;
    QRectF placeOf(int node) const;
    int rowHeight() const { return fontMetrics().height() + 9; }
    QString edgesOfChosen() const;
    void choose(int node);
    void paintBox(QPainter& painter, const Box& box, const QPen& pen, const QString& caption, Qt::Edge edge) const;
    void paintBoxes(QPainter& painter) const;
    void paintGraph(QPainter& painter) const;

    QImage m_image;
    Scene m_scene;
    std::vector<std::pair<Box, QString>> m_detections;
    /// The nodes by their distance from the ego; empty without edges.
    std::vector<std::vector<int>> m_columns;
    int m_chosen = 0;
};

} // namespace assay
