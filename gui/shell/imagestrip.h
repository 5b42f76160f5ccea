#pragma once

#include "data/image.h"

#include <QWidget>

namespace assay {

QImage toQImage(const Image& image);
/// Fits it into the area. Small images keep their pixels sharp. Returns where it went.
QRect drawFitted(QPainter& painter, const QRect& area, const QImage& image);

/// Square tiles in rows that fill the width. It keeps its size while it has no images, so that nothing jumps.
class ImageStrip : public QWidget {
public:
    ImageStrip(const QString& accessibleName, int columns, int rows);

    void setImages(const std::vector<Image>& images);
    void setImage(const QImage& image);
    bool isBlank() const { return m_images.empty(); }

    int heightForWidth(int width) const override;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int m_columns;
    int m_rows;
    std::vector<QImage> m_images;
};

} // namespace assay
