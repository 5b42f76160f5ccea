#include "gui/review/regioncard.h"

#include "gui/shell/translation.h"

namespace assay {

QWidget* regionCard(Workspace& workspace, const Region& region, const Callback& showTests)
{
    const auto [tests, failed] = region.count;
    const QString counts =
        QStringList{ui("%1: %2 of %3 held-out tests fail", region.requirement, failed, tests),
                    ui("%1: %2 of %3 fresh tests fail", region.requirement, failed, tests),
                    ui("%1: %2 of the search's %3 tests here fail", region.requirement, failed, tests)}
            .at(std::to_underlying(region.evidence));
    QLabel* rate = heading(QString::number(std::lround(100 * region.count.rate())) + "%", 1.5);
    rate->setFixedWidth(rate->fontMetrics().horizontalAdvance("100% "));
    rate->setAlignment(Qt::AlignCenter);
    QPushButton* add = button(
        ui("Add as a requirement"),
        [&workspace, region] {
            Q_EMIT workspace.requirementWanted(workspace.requirements().append(region.requirement, region.sentence));
        },
        "add");
    QBoxLayout* footer = row({quietLabel(region.detail ? counts + "; " + translated(*region.detail) : counts),
                              button(ui("Show tests"), showTests, "tests"), add});
    footer->setStretch(0, 1);
    QBoxLayout* layout = row({rate, column({label(qs(region.sentence)), footer})});
    layout->setStretch(1, 1);
    layout->setSpacing(8);
    QWidget* card = widgetWith(layout, 8);
    card->setBackgroundRole(QPalette::Base);
    card->setAutoFillBackground(true);
    return card;
}

} // namespace assay
