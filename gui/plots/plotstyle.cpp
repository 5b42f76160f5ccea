#include "gui/plots/plotstyle.h"

#include "base/job.h"
#include "data/files.h"
#include "gui/shell/theme.h"
#include "gui/shell/translation.h"
#include "gui/shell/widgets.h"

#include <qcustomplot.h>

#include <QTemporaryDir>

namespace assay {

void stylePlot(QCustomPlot& plot)
{
    plot.setBackground(QApplication::palette().base());
    for (QCPAxis* axis : {plot.xAxis, plot.yAxis}) {
        axis->grid()->setPen(QPen(QApplication::palette().mid(), 0, Qt::DotLine));
        axis->grid()->setZeroLinePen(Qt::NoPen);
        axis->setBasePen(quietColour());
        axis->setTickPen(quietColour());
        axis->setSubTicks(false);
        axis->setTickLabelColor(quietColour());
        axis->setLabelColor(quietColour());
        axis->setLabelPadding(2);
    }
    plot.legend->setBrush(Qt::NoBrush);
    plot.legend->setBorderPen(Qt::NoPen);
    plot.legend->setTextColor(quietColour());
}

void askToSavePlot(QWidget* parent, const std::function<bool(const QString& file, bool pdf)>& save)
{
    const QString file = qs(askWhereToSave(parent, ui("Save the plot"), "plot", {"PNG (*.png)", "PDF (*.pdf)"}));
    const QTemporaryDir scratch;
    const QString draft = scratch.filePath(QFileInfo(file).fileName());
    const auto savedWhole = [&] {
        return std::holds_alternative<bool>(
            attempt([&] { return writeFile(file.toStdString(), readFile(draft.toStdString())), true; }));
    };
    if (!file.isEmpty() && !(save(draft, file.endsWith(".pdf", Qt::CaseInsensitive)) && savedWhole()))
        ask(parent, ui("The plot could not be saved."), file, {});
}

void askToSavePlot(QCustomPlot& plot)
{
    askToSavePlot(&plot, [&plot](const QString& file, bool pdf) {
        return pdf ? plot.savePdf(file) : plot.savePng(file, 0, 0, 2);
    });
}

} // namespace assay
