#pragma once

#include "base/chart.h"

#include <QWidget>

class QCustomPlot;

namespace assay {

QColor colourOf(Chart::Tone tone);

/// Shows a chart. Dragging pans it, Ctrl and the wheel zoom, and its context menu saves it as PNG or PDF.
class ChartView : public QWidget {
    Q_OBJECT

public:
    explicit ChartView(const QString& accessibleName);

    void present(Chart chart);
    const Chart& chart() const { return m_chart; }
    /// Rings the points of a test.
    void mark(std::optional<int> test);
    /// A vertical line.
    void setMoment(std::optional<double> x);
    /// In this widget's pixels.
    QPointF pixelOf(double x, double y) const;

Q_SIGNALS:
    void testChosen(int test);
    void testActivated(int test);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void draw();
    void drawSeries(const Chart::Series& series);
    void drawOverlay();
    void fit();
    std::optional<int> testNear(const QPointF& pixel) const;

    QCustomPlot* m_plot;
    Chart m_chart;
    std::optional<int> m_marked;
    std::optional<double> m_moment;
    bool m_movedByUser = false;
    QPointF m_pressed;
};

} // namespace assay
