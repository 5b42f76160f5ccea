#include "gui/plots/plotstyle.h"

#include "gui/shell/theme.h"
#include "gui/shell/translation.h"
#include "gui/shell/widgets.h"

#include <qcustomplot.h>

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
    if (!file.isEmpty() && !save(file, file.endsWith(".pdf", Qt::CaseInsensitive)))
        ask(parent, ui("The plot could not be saved."), file, {});
}

void askToSavePlot(QCustomPlot& plot)
{
    askToSavePlot(&plot, [&plot](const QString& file, bool pdf) {
        return pdf ? plot.savePdf(file) : plot.savePng(file, 0, 0, 2);
    });
}

} // namespace assay
