#pragma once

#include "campaign/states/suiteview.h"
#include "gui/plots/chartview.h"
#include "gui/shell/widgets.h"

#include <QComboBox>
#include <QStackedWidget>

namespace assay {

/// How well errors are predicted, the tree, and a suite's riskiest inputs.
class ErrorsTab : public QStackedWidget {
    Q_OBJECT

public:
    ErrorsTab();

    /// The suite may be null.
    void present(std::shared_ptr<const StateStudy> study, std::shared_ptr<const SuiteView> suite);

Q_SIGNALS:
    void inputsWanted(const QString& title, const std::vector<std::size_t>& inputs);

private:
    void showCurves();
    void listRules();
    void listRiskiest();

    std::shared_ptr<const StateStudy> m_study;
    std::shared_ptr<const SuiteView> m_suite;
    std::vector<Rule> m_rules;
    std::vector<std::size_t> m_ranking;
    QLabel* m_obstacle = quietLabel();
    QComboBox* m_heldOut = new QComboBox;
    ChartView* m_curves;
    QLabel* m_importances = quietLabel();
    QTreeWidget* m_tree;
    QTreeWidget* m_riskiest;
};

} // namespace assay
