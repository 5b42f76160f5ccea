#include "report/formats.h"
#include "report/html.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextCursor>

namespace assay {
namespace {

/// QTextDocument would leave a heading alone at the foot of a page.
void keepHeadingsWithTheirText(QTextDocument& document)
{
    constexpr double roomNeeded = 200;
    const double height = document.pageSize().height();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0
            && std::fmod(document.documentLayout()->blockBoundingRect(block).top(), height) > height - roomNeeded) {
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            QTextCursor(block).setBlockFormat(format);
        }
    }
}

} // namespace

std::string pdfReport(const Project& project, const ReportOptions& options)
{
    constexpr int footerHeight = 28;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setResolution(110); // So many of the page's pixels fill the width of A4.
    writer.setPageSize(QPageSize::A4);
    writer.setPageMargins({15, 15, 15, 10}, QPageLayout::Millimeter);
    writer.setCreator("Assay");

    QTextDocument document;
    document.setDocumentMargin(0);
    document.setHtml(QString::fromStdString(renderPage(project, options, true)));
    const QSizeF body(writer.width(), writer.height() - footerHeight);
    document.setPageSize(body);
    keepHeadingsWithTheirText(document);
    const QString title = document.metaInformation(QTextDocument::DocumentTitle);
    writer.setTitle(title);

    QPainter painter(&writer);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    for (int page = 0; page < document.pageCount(); ++page) {
        if (page > 0)
            writer.newPage();
        // Not drawContents, which would take the text's colour from the window's theme.
        QAbstractTextDocumentLayout::PaintContext context;
        context.palette.setColor(QPalette::Text, Qt::black);
        context.clip = QRectF(QPointF(0, page * body.height()), body);
        painter.save();
        painter.translate(-context.clip.topLeft());
        painter.setClipRect(context.clip);
        document.documentLayout()->draw(&painter, context);
        painter.restore();
        painter.setPen(Qt::darkGray);
        painter.setFont(QFont(QString(), 7));
        painter.drawText(
            QRectF(0, body.height(), body.width(), footerHeight), Qt::AlignRight | Qt::AlignBottom,
            QString("%1 · %2 / %3").arg(title, QString::number(page + 1), QString::number(document.pageCount())));
    }
    painter.end();
    return buffer.data().toStdString();
}

} // namespace assay
