#pragma once

#include <QWidget>

class QCustomPlot;

namespace assay {

/// A histogram whose bars take the colour of the band they lie in. Its context menu saves it as PNG or PDF.
class Histogram : public QWidget {
    Q_OBJECT

public:
    struct Band {
        QString name;
        QColor colour;
        double upper; ///< Infinite for the last.
    };
    enum class Edges { Fixed, Draggable };

    Histogram(const QString& accessibleName, Edges edges);

    /// The numbers are sorted.
    void present(std::vector<double> numbers, std::vector<Band> bands, const QString& axis);
    /// Where a value lies, in this widget's pixels.
    int pixelOf(double value) const;
    void askToSave();

Q_SIGNALS:
    /// The user let go of a band's upper edge.
    void edgeMoved(int band, double value);
    void clicked(double value);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void draw();
    void drawBand(int band, double lower);
    int edgeNear(double pixel) const;
    void dragTo(double pixel);

    QCustomPlot* m_plot;
    Edges m_edges;
    std::vector<double> m_numbers;
    std::vector<Band> m_bands;
    int m_dragged = -1;
    double m_dragStart = 0;
};

} // namespace assay
