#include "report/formats.h"
#include "report/html.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextTable>

#include <algorithm>

namespace assay {
namespace {

/// Where a page may begin: at a paragraph, a table or a long table's row, but not soon after a heading.
std::vector<double> possibleBreaks(const QTextDocument& document)
{
    constexpr double keptWithHeading = 90;
    constexpr int rowsKeptTogether = 12;
    constexpr double cellPadding = 5;
    const QAbstractTextDocumentLayout& layout = *document.documentLayout();
    std::vector<double> tops;
    double keptUntil = 0;
    const auto offer = [&](double top) {
        if (top > keptUntil)
            tops.push_back(std::floor(top));
    };
    for (auto part = document.rootFrame()->begin(); !part.atEnd(); ++part) {
        if (auto* table = qobject_cast<QTextTable*>(part.currentFrame())) {
            offer(layout.frameBoundingRect(table).top() - cellPadding);
            for (int row = 2; table->rows() > rowsKeptTogether && row < table->rows(); ++row)
                offer(layout.blockBoundingRect(table->cellAt(row, 0).firstCursorPosition().block()).top()
                      - cellPadding);
        } else if (const QTextBlock block = part.currentBlock(); block.length() > 1) {
            const double top = layout.blockBoundingRect(block).top();
            offer(top);
            keptUntil = block.blockFormat().headingLevel() > 0 ? top + keptWithHeading : keptUntil;
        }
    }
    return tops;
}

/// QTextDocument's own pages leave a heading alone at the foot of one, and part pictures from their captions.
std::vector<QRectF> pagesOf(const QTextDocument& document, double height)
{
    const QSizeF whole = document.size();
    const std::vector<double> breaks = possibleBreaks(document);
    std::vector<QRectF> pages;
    double top = 0;
    while (top < whole.height()) {
        double bottom = top + height;
        const auto tooLate = std::ranges::upper_bound(breaks, bottom);
        if (bottom < whole.height() && tooLate != breaks.begin() && *(tooLate - 1) > top)
            bottom = *(tooLate - 1);
        pages.emplace_back(0, top, whole.width(), bottom - top);
        top = bottom;
    }
    return pages;
}

/// Not drawContents, which would take the text's colour from the window's theme.
void drawPart(QPainter& painter, const QTextDocument& document, const QRectF& part)
{
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, Qt::black);
    context.clip = part;
    painter.save();
    painter.translate(-part.topLeft());
    painter.setClipRect(part);
    document.documentLayout()->draw(&painter, context);
    painter.restore();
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
    document.setTextWidth(writer.width());
    const QString title = document.metaInformation(QTextDocument::DocumentTitle);
    writer.setTitle(title);
    const std::vector<QRectF> pages = pagesOf(document, writer.height() - footerHeight);

    QPainter painter(&writer);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    for (std::size_t page = 0; page < pages.size(); ++page) {
        if (page > 0)
            writer.newPage();
        drawPart(painter, document, pages[page]);
        painter.setPen(Qt::darkGray);
        painter.setFont(QFont(QString(), 7));
        painter.drawText(QRect(0, 0, writer.width(), writer.height()), Qt::AlignRight | Qt::AlignBottom,
                         QString("%1 · %2 / %3").arg(title, QString::number(page + 1), QString::number(pages.size())));
    }
    painter.end();
    return buffer.data().toStdString();
}

} // namespace assay
