#include "gui/states/criteriatab.h"

#include "base/text.h"
#include "campaign/states/charts.h"
#include "gui/shell/theme.h"
#include "gui/shell/translation.h"

#include <QHeaderView>

namespace assay {

CriteriaTab::CriteriaTab()
    : m_table(table(ui("Criteria"), {ui("Criterion"), ui("It asks for"), ui("These inputs"), ui("Test data"),
                                     ui("Transformed"), ui("The inputs that it targets")})),
      m_select(button(ui("Show a small suite that keeps the coverage"),
                      [this] { Q_EMIT inputsWanted(ui("A small suite"), m_suite->smallSuite()); }))
{
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->setToolTip(ui("Double-click a criterion to see the inputs that reach it."));
    QBoxLayout* bottom = row({m_note, m_select});
    bottom->setStretch(0, 1);
    setLayout(column({m_table, bottom}));
    connect(m_table, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) {
        if (m_suite)
            Q_EMIT inputsWanted(item->text(0), m_suite->byRisk(m_suite->targetedBy(
                                                   static_cast<Criterion>(m_table->indexOfTopLevelItem(item)))));
    });
}

void CriteriaTab::present(const StateStudy& study, std::shared_ptr<const SuiteView> suite)
{
    m_suite = std::move(suite);
    m_select->setEnabled(m_suite != nullptr);
    m_table->clear();
    for (std::size_t at = 0; at < criterionCount; ++at) {
        const auto criterion = static_cast<Criterion>(at);
        auto* item = new QTreeWidgetItem(m_table, {qs(nameOf(criterion)), translated(describe(criterion)),
                                                   m_suite ? translated(m_suite->coverage[at].text()) : ""});
        for (const int column : {2, 3, 4})
            item->setTextAlignment(column, Qt::AlignCenter);
        if (!study.trial)
            continue;
        const Relevance& relevance = study.trial->relevance[at];
        item->setText(3, translated(study.trial->plainCoverage[at].text()));
        item->setText(4, translated(study.trial->transformedCoverage[at].text()));
        item->setText(5, translated(findingOf(relevance, study.trial->accuracy)));
        item->setToolTip(5, ui("%1 inputs; KS distance %2, p = %3", countText(relevance.inputs),
                               QLocale().toString(relevance.distance, 'f', 3),
                               QLocale().toString(relevance.pValue, 'g', 2)));
        if (relevance.significant() && relevance.accuracy < study.trial->accuracy)
            item->setForeground(5, badColour());
    }
    m_note->setText(study.trial
                        ? ui("The model labels %1 of the transformed copies right. A criterion matters where a "
                             "Kolmogorov–Smirnov test finds "
                             "that the inputs which it targets fare differently.",
                             percent(study.trial->accuracy))
                        : ui("Finding out which criteria matter needs labelled test data, and a new extraction."));
}

} // namespace assay
