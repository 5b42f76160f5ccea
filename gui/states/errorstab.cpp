#include "gui/states/errorstab.h"

#include "base/text.h"
#include "campaign/states/charts.h"
#include "gui/shell/theme.h"
#include "gui/shell/translation.h"

#include <QHeaderView>

namespace assay {

ErrorsTab::ErrorsTab()
    : m_curves(new ChartView(ui("ROC curves"))),
      m_tree(table(ui("Tree of errors"), {ui("Where"), ui("Inputs"), ui("Labelled wrong")})),
      m_riskiest(table(ui("Riskiest inputs"), {ui("Riskiest inputs"), ui("Label"), ui("Risk"), ui("Reason")}))
{
    m_obstacle->setAlignment(Qt::AlignCenter);
    m_heldOut->setAccessibleName(ui("Held-out inputs"));
    m_tree->setRootIsDecorated(true);
    m_tree->setIndentation(12);
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->setToolTip(ui("Double-click a branch to see its inputs."));
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_riskiest->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_riskiest->setToolTip(ui("Double-click an input to follow its path."));
    QBoxLayout* left = column({m_heldOut, m_curves, m_riskiest});
    left->setStretch(1, 3);
    left->setStretch(2, 2);
    QBoxLayout* sides = row({left, column({m_tree, m_importances})});
    sides->setStretch(0, 1);
    sides->setStretch(1, 1);
    addWidget(m_obstacle);
    addWidget(widgetWith(sides));

    connect(m_heldOut, &QComboBox::activated, this, &ErrorsTab::showCurves);
    connect(m_tree, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        if (m_suite)
            Q_EMIT inputsWanted(item->text(0),
                                m_suite->byRisk(m_suite->under(*m_rules.at(item->data(0, Qt::UserRole).toInt()).node)));
    });
    connect(m_riskiest, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) {
        Q_EMIT inputsWanted(ui("Riskiest inputs"),
                            {m_ranking.begin() + m_riskiest->indexOfTopLevelItem(item), m_ranking.end()});
    });
}

void ErrorsTab::present(std::shared_ptr<const StateStudy> study, std::shared_ptr<const SuiteView> suite)
{
    m_study = std::move(study);
    m_suite = std::move(suite);
    const std::optional<Message> obstacle = m_study->predictorObstacle();
    setCurrentIndex(obstacle ? 0 : 1);
    if (obstacle) {
        m_obstacle->setText(ui("Note: %1.", *obstacle));
        return;
    }
    const TransformationTrial& trial = *m_study->trial;
    m_heldOut->clear();
    m_heldOut->addItem(ui("Held-out transformed inputs: %1, with %2 errors", countText(trial.transformedScores->inputs),
                          countText(trial.transformedScores->errors)));
    if (trial.plainScores)
        m_heldOut->addItem(ui("Held-out plain inputs: %1, with %2 errors", countText(trial.plainScores->inputs),
                              countText(trial.plainScores->errors)));
    showCurves();
    listRules();
    listRiskiest();
}

void ErrorsTab::showCurves()
{
    m_curves->present(
        rocChart(m_heldOut->currentIndex() == 0 ? *m_study->trial->transformedScores : *m_study->trial->plainScores));
}

void ErrorsTab::listRules()
{
    const TreeNode& tree = m_study->predictor()->tree;
    m_rules = rulesOf(tree);
    m_tree->clear();
    std::vector<QTreeWidgetItem*> parents{m_tree->invisibleRootItem()};
    for (const auto& [at, rule] : std::views::enumerate(m_rules)) {
        parents.resize(rule.depth + 1);
        auto* item = new QTreeWidgetItem(
            parents.back(), {translated(rule.condition), countText(rule.node->rows), qs(percent(rule.node->rate()))});
        item->setData(0, Qt::UserRole, static_cast<int>(at));
        for (const int column : {1, 2})
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        if (rule.node->rate() > 0.5)
            item->setForeground(2, badColour());
        parents.push_back(item);
    }
    m_tree->expandAll();
    QStringList shares;
    for (const auto [sign, share] : std::views::enumerate(importances(tree, signCount)))
        shares += ui("%1 %2", describe(static_cast<Sign>(sign)), percent(share));
    m_importances->setText(ui("Importances: %1", shares.join(" · ")));
}

void ErrorsTab::listRiskiest()
{
    constexpr std::size_t mostListed = 100;
    m_riskiest->clear();
    if (!m_suite)
        return;
    m_ranking = m_suite->byRisk(m_suite->all());
    m_ranking.resize(std::min(m_ranking.size(), mostListed));
    const std::vector<std::string>& classes = m_suite->project->subject.outputs.classes;
    for (const std::size_t input : m_ranking) {
        const Passage& passage = m_suite->passages[input];
        m_riskiest->addTopLevelItem(
            new QTreeWidgetItem({qs(m_suite->suite.nameOf(input)), qs(classes.at(passage.path.label)),
                                 qs(percent(passage.risk->best)), translated(passage.risk->reason(classes))}));
    }
}

} // namespace assay
