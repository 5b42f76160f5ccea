#include "gui/shell/imagestrip.h"

#include <QPainter>

namespace assay {
namespace {

constexpr int gap = 3;

} // namespace

QImage toQImage(const Image& image)
{
    const auto [width, height, channels] = image.shape;
    return QImage(image.pixels.data(), width, height, qsizetype{width} * channels,
                  channels == 1 ? QImage::Format_Grayscale8 : QImage::Format_RGB888)
        .convertToFormat(QImage::Format_RGB32);
}

QRect drawFitted(QPainter& painter, const QRect& area, const QImage& image)
{
    QRect target({}, image.size().scaled(area.size(), Qt::KeepAspectRatio));
    target.moveCenter(area.center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, target.width() < 2 * image.width());
    painter.drawImage(target, image);
    return target;
}

ImageStrip::ImageStrip(const QString& accessibleName, int columns, int rows) : m_columns(columns), m_rows(rows)
{
    setAccessibleName(accessibleName);
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void ImageStrip::setImages(const std::vector<Image>& images)
{
    m_images.clear();
    for (const Image& image : images)
        m_images.push_back(toQImage(image));
    update();
}

void ImageStrip::setImage(const QImage& image)
{
    m_images.assign(image.isNull() ? 0 : 1, image);
    update();
}

int ImageStrip::heightForWidth(int width) const
{
    return (m_rows * ((width + gap) / m_columns)) - gap;
}

QSize ImageStrip::sizeHint() const
{
    return {40 * m_columns, heightForWidth(40 * m_columns)};
}

void ImageStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const int step = (width() + gap) / m_columns;
    for (int at = 0; at < m_columns * m_rows; ++at) {
        const QRect tile(at % m_columns * step, at / m_columns * step, step - gap, step - gap);
        if (at < std::ssize(m_images))
            drawFitted(painter, tile, m_images[at]);
        else
            painter.fillRect(tile, palette().alternateBase());
    }
}

} // namespace assay
