#include "gui/plots/svgview.h"

#include "gui/plots/plotstyle.h"
#include "gui/shell/translation.h"

#include <QFile>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgRenderer>

namespace assay {

SvgView::SvgView(const QString& accessibleName)
{
    setAccessibleName(accessibleName);
    setMinimumSize(300, 240);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(ui("Save the plot…"), this,
              [this] { askToSavePlot(this, [this](const QString& file, bool pdf) { return save(file, pdf); }); });
}

void SvgView::draw(QPaintDevice& device) const
{
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), palette().base());
    if (const std::string picture = svg(); !picture.empty())
        QSvgRenderer(QByteArray::fromStdString(picture), nullptr).render(&painter, rect());
}

bool SvgView::save(const QString& file, bool pdf) const
{
    if (!pdf) {
        QImage image(2 * size(), QImage::Format_RGB32);
        image.setDevicePixelRatio(2);
        draw(image);
        return image.save(file, "PNG");
    }
    QFile output(file);
    if (!output.open(QIODevice::WriteOnly))
        return false;
    QPdfWriter writer(&output);
    writer.setResolution(72);
    writer.setPageLayout({QPageSize(size(), {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
    draw(writer);
    return output.flush();
}

void SvgView::paintEvent(QPaintEvent* /*event*/)
{
    draw(*this);
}

} // namespace assay
