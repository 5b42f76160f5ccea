#include "gui/shell/theme.h"

#include "data/files.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QStyleHints>
#include <QStyleOption>
#include <QSvgRenderer>

namespace assay {
namespace {

bool isDark()
{
    return QApplication::palette().color(QPalette::Base).lightness() < 128;
}

QColor themed(const char* light, const char* dark)
{
    return QColor::fromString(isDark() ? dark : light);
}

QPalette paletteFor(bool dark)
{
    const auto pick = [dark](const char* onLight, const char* onDark) {
        return QColor::fromString(dark ? onDark : onLight);
    };
    QPalette palette(pick("#f6f7f9", "#363b43"), pick("#f1f3f5", "#262a30"));
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, pick("#1c2127", "#e6e9ed"));
        palette.setColor(QPalette::Disabled, role, pick("#9aa1a9", "#737b85"));
    }
    palette.setColor(QPalette::Base, pick("#ffffff", "#1b1e23"));
    palette.setColor(QPalette::ToolTipBase, pick("#ffffff", "#1b1e23"));
    palette.setColor(QPalette::AlternateBase, pick("#f7f8fa", "#20242a"));
    palette.setColor(QPalette::PlaceholderText, pick("#606872", "#9ba3ad"));
    palette.setColor(QPalette::Mid, pick("#d3d8de", "#454b54"));
    palette.setColor(QPalette::Highlight, pick("#cfe4f5", "#29496a"));
    palette.setColor(QPalette::HighlightedText, palette.color(QPalette::Text));
    palette.setColor(QPalette::Accent, pick("#0066a3", "#6cb8ee"));
    palette.setColor(QPalette::Link, palette.color(QPalette::Accent));
    return palette;
}

/// Fusion outlines boxes in a darker shade of the window, which is invisible on a dark one.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (!isDark() || (element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton))
            return;
        const QRectF box = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
        const double radius = element == PE_IndicatorRadioButton ? box.height() / 2 : 1;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option->palette.color(QPalette::Disabled, QPalette::Text));
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(box, radius, radius);
        painter->restore();
    }
};

/// Draws at any scale, and takes its colour when it is drawn, so that it follows the theme.
class TintedIcon : public QIconEngine {
public:
    TintedIcon(std::string name, const QColor& colour) : m_name(std::move(name)), m_colour(colour) {}

    QIconEngine* clone() const override { return new TintedIcon(m_name, m_colour); }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        return scaledPixmap(size, mode, state, 1);
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, scaledPixmap(rect.size(), mode, state, painter->device()->devicePixelRatio()));
    }

    QPixmap scaledPixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/, qreal scale) override
    {
        const QColor text = QApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Normal, QPalette::Text);
        const QString colour = (m_colour.isValid() && mode != QIcon::Disabled ? m_colour : text).name();
        const QString key = QString("assay %1 %2 %3 %4").arg(m_name.c_str(), colour).arg(size.width()).arg(scale);
        QPixmap drawn;
        if (QPixmapCache::find(key, &drawn))
            return drawn;
        drawn = QPixmap(size * scale);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        QSvgRenderer(QByteArray::fromStdString(readFile(resourceFolder() / "icons" / (m_name + ".svg")))
                         .replace("currentColor", colour.toLatin1()))
            .render(&painter);
        painter.end();
        drawn.setDevicePixelRatio(scale);
        QPixmapCache::insert(key, drawn);
        return drawn;
    }

private:
    std::string m_name;
    QColor m_colour;
};

} // namespace

void applyTheme(const QString& name)
{
    QApplication::setStyle(new Style);
    QApplication::setPalette(paletteFor(
        name.isEmpty() ? QApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark : name == "dark"));
}

QColor goodColour()
{
    return themed("#0066a3", "#6cb8ee");
}

QColor badColour()
{
    return themed("#c24a00", "#ff9552");
}

QColor cautionColour()
{
    return themed("#806200", "#e8cf5a");
}

QColor quietColour()
{
    return QApplication::palette().color(QPalette::PlaceholderText);
}

QColor colourOf(Verdict verdict)
{
    return std::array{goodColour(), goodColour(), cautionColour(), badColour()}.at(std::to_underlying(verdict));
}

QColor colourOf(Status status)
{
    return std::array{goodColour(), badColour(), quietColour(), cautionColour(), cautionColour()}.at(
        std::to_underlying(status));
}

QColor colourOf(const Glossary& glossary, int feature, int term)
{
    constexpr double goldenAngle = 137.5;
    const double along = (term + 0.5) / static_cast<double>(glossary.features[feature].terms.size());
    const double hue = std::fmod(190 + (goldenAngle * feature) + (44 * along), 360);
    return QColor::fromHslF(static_cast<float>(hue / 360), 0.75F,
                            static_cast<float>(isDark() ? 0.82 - (0.10 * along) : 0.36 - (0.10 * along)));
}

QIcon icon(const std::string& name, const QColor& colour)
{
    return QIcon(new TintedIcon(name, colour));
}

QIcon iconOf(Verdict verdict)
{
    return icon(nameOf(verdict), colourOf(verdict));
}

QIcon iconOf(Severity severity)
{
    if (severity == Severity::Note)
        return icon("note", goodColour());
    return iconOf(severity == Severity::Error ? Verdict::Violated : Verdict::Inconclusive);
}

} // namespace assay
