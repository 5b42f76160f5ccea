#include "gui/review/textpictures.h"

#include "gui/shell/translation.h"
#include "report/colouredtext.h"
#include "store/textlabelers.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QTextDocument>

namespace assay {
namespace {

QString htmlOf(const Stretch& stretch)
{
    const QString text = qs(stretch.text).toHtmlEscaped();
    return stretch.colour.empty()
               ? text
               : QString("<span style='background-color: %1; color: black'>%2</span>").arg(qs(stretch.colour), text);
}

} // namespace

TextReader::TextReader(std::shared_ptr<const Project> project, const Run& run)
    : m_project(std::move(project)), m_glossary(run.glossary()), m_inputs(m_project)
{
}

QString TextReader::coloured(const Test& test)
{
    if (!m_words)
        m_words = openWordReader(*m_project, m_glossary);
    QString html;
    for (const Stretch& stretch : stretchesOf(std::get<Text>(m_inputs.input(test)).content, m_words->get(), m_glossary))
        html += htmlOf(stretch);
    return html;
}

QString TextReader::legend() const
{
    QStringList parts;
    for (const Stretch& stretch : legendOf(m_glossary))
        parts += htmlOf(stretch);
    return parts.join(' ');
}

Thumbnailer textThumbnailer(const std::shared_ptr<const Project>& project, const Run& run)
{
    if (project->subject.medium != Medium::Texts)
        return {};
    return [reader = std::make_shared<TextReader>(project, run)](const Test& test, int side) {
        QTextDocument document;
        QImage tile(side * 7 / 4, side, QImage::Format_RGB32);
        QFont font = document.defaultFont();
        font.setPixelSize(side / 7);
        document.setDefaultFont(font);
        document.setHtml("<div>" + reader->coloured(test) + "</div>");
        document.setTextWidth(tile.width());
        // The tile is paper, whatever the theme.
        tile.fill(QColor(246, 247, 249));
        QPainter painter(&tile);
        QAbstractTextDocumentLayout::PaintContext context;
        context.palette.setColor(QPalette::Text, Qt::black);
        document.documentLayout()->draw(&painter, context);
        painter.end();
        return tile;
    };
}

} // namespace assay
