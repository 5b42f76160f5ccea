#pragma once

#include "gui/shell/runcommands.h"

#include <QStackedWidget>
#include <QToolBar>

namespace assay {

class TestsPage;

/// An open project: the mode bar, the pages and the job panel.
class ProjectView : public QWidget {
public:
    ProjectView(Project project, const Menus& menus);
    ~ProjectView() override;

    Workspace& workspace() { return m_workspace; }
    RunCommands& commands() { return *m_commands; }
    /// Asks about unsaved text and a job under way.
    bool mayClose();

private:
    void addSearchPage(const TestsPage& testsPage, const Menus& menus);
    QAction* addMode(QWidget* page, const QString& title, const std::string& iconName, int number, const Menus& menus);

    Workspace m_workspace;
    RunCommands* m_commands;
    QToolBar* m_modeBar = new QToolBar;
    QActionGroup* m_modes;
    QStackedWidget* m_pages = new QStackedWidget;
};

} // namespace assay
