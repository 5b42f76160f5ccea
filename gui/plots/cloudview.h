#pragma once

#include "gui/plots/cloudrenderer.h"

#include <QWidget>

namespace assay {

/// Points in three dimensions. Dragging or the arrow keys turn them, the wheel zooms, and the context menu saves them.
class CloudView : public QWidget {
    Q_OBJECT

public:
    explicit CloudView(const QString& accessibleName);

    /// Loads VTK the first time. False where there is no OpenGL.
    bool isAvailable();
    /// It must be available. The background and the ink come from the theme.
    void present(Cloud cloud);
    static Rgb rgbOf(const QColor& colour) { return {colour.redF(), colour.greenF(), colour.blueF()}; }

Q_SIGNALS:
    /// With its position in the cloud.
    void pointChosen(int point);
    void pointActivated(int point);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QImage rendered(double pixelRatio) const;
    QPointF pixelOf(const Place& place, double pixelRatio) const;
    void labelAxis(QPainter& painter, int axis, double pixelRatio) const;
    bool save(const QString& file, bool pdf);
    int pointNear(const QPointF& pixel) const;
    void turn(double azimuth, double elevation);

    bool m_tried = false;
    std::unique_ptr<CloudRenderer> m_renderer;
    /// Scaled from these ranges to the unit cube.
    Cloud m_cloud{};
    std::array<std::pair<double, double>, 3> m_ranges;
    QImage m_picture;
    QPointF m_pressed;
    QPointF m_last;
};

} // namespace assay
