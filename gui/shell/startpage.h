#pragma once

#include "gui/shell/widgets.h"

namespace assay {

/// The folders that were opened last and are still there, newest first.
QStringList recentProjects();
void rememberProject(const std::filesystem::path& folder);

/// What the window shows while no project is open.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage(QAction* newProject, QAction* openProject);

    void showProblem(const QString& text) { m_banner->present(text); }

Q_SIGNALS:
    void projectChosen(const std::filesystem::path& folder);
    void exampleChosen(const std::string& name);

private:
    QTreeWidget* recentList();
    QTreeWidget* exampleList();

    Banner* m_banner = new Banner;
};

} // namespace assay
