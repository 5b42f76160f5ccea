#pragma once

#include "campaign/comparison.h"
#include "gui/review/gallery.h"
#include "gui/shell/widgets.h"
#include "gui/shell/workspace.h"

#include <QComboBox>
#include <QStackedWidget>

namespace assay {

/// The shown run beside another: what is fixed, what is newly broken, and whether that is more than chance.
class ComparisonTab : public QStackedWidget {
public:
    ComparisonTab(Workspace& workspace, QAction* replay);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listRuns();
    void compare();
    void present(Comparison comparison);
    void showChanges();

    Workspace& m_workspace;
    std::optional<Comparison> m_comparison;
    QComboBox* m_baseline = new QComboBox;
    QLabel* m_remarks = quietLabel();
    QTreeWidget* m_table;
    Gallery* m_fixed;
    Gallery* m_broken;
    Worker m_worker;
};

} // namespace assay
