#pragma once

#include "gui/review/verdicttable.h"
#include "gui/shell/runcommands.h"

#include <QStackedWidget>
#include <QTabWidget>

namespace assay {

/// A run's verdicts above its tests, their explanation, a comparison and its measures.
class TestsPage : public QStackedWidget {
    Q_OBJECT

public:
    TestsPage(Workspace& workspace, const Menus& menus, RunCommands& commands);

    QAction* explainAction() const { return m_explain; }

Q_SIGNALS:
    void attentionWanted();

private:
    void addTabs(const Menus& menus, RunCommands& commands);
    void showRun();
    void showVerdicts();
    std::optional<int> positionOf(const std::string& id) const;

    Workspace& m_workspace;
    QAction* m_explain = nullptr;
    QComboBox* m_runs = new QComboBox;
    QLabel* m_overview = label();
    Banner* m_cautions = new Banner;
    VerdictTable* m_verdicts = new VerdictTable;
    QTabWidget* m_tabs = new QTabWidget;
};

} // namespace assay
