#pragma once

#include "gui/shell/widgets.h"
#include "gui/shell/workspace.h"

#include <QProgressBar>

namespace assay {

/// Below the pages: the job under way, and a list of problems that opens when something fails.
class JobPanel : public QWidget {
public:
    JobPanel(Workspace& workspace, const Menus& menus);

private:
    void showBusy();
    void addTrouble(const Diagnostic& diagnostic);
    void listProblems();

    Workspace& m_workspace;
    /// What went wrong since the last job began or the project was read.
    std::vector<Diagnostic> m_troubles;
    std::vector<Location> m_places;
    QLabel* m_status = label();
    QProgressBar* m_progress = new QProgressBar;
    QTreeWidget* m_problems;
    QAction* m_cancel;
    QWidget* m_cancelButton;
    QAction* m_toggle;
    QTimer m_listing;
};

} // namespace assay
