#pragma once

#include "campaign/states/suiteview.h"
#include "gui/shell/widgets.h"

namespace assay {

/// The eleven criteria: how far a suite meets them, and which matter for the model.
class CriteriaTab : public QWidget {
    Q_OBJECT

public:
    CriteriaTab();

    /// The suite may be null.
    void present(const StateStudy& study, std::shared_ptr<const SuiteView> suite);

Q_SIGNALS:
    void inputsWanted(const QString& title, const std::vector<std::size_t>& inputs);

private:
    std::shared_ptr<const SuiteView> m_suite;
    QTreeWidget* m_table;
    QLabel* m_note = quietLabel();
    QPushButton* m_select;
};

} // namespace assay
