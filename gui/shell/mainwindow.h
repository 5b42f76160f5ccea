#pragma once

#include "gui/shell/projectview.h"

#include <QMainWindow>

namespace assay {

/// Names the application, and applies the user's theme and language. Call it before making a window.
void prepareApplication();

/// Shows the start page or one project.
class MainWindow : public QMainWindow {
public:
    MainWindow();

    /// A project that cannot be opened is reported, and changes nothing.
    bool openProject(const std::filesystem::path& folder);
    /// Null on the start page.
    ProjectView* view() const { return dynamic_cast<ProjectView*>(centralWidget()); }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void addFileCommands();
    void addChoices(const QString& title, const QString& setting, const QList<std::pair<QString, QString>>& choices,
                    const Callback& onChange) const;
    void showStartPage();
    void setCentre(QWidget* widget);
    void newProject();
    void openExample(const std::string& name);
    void complain(const Diagnostic& diagnostic);

    Menus m_menus;
    QAction* m_new = nullptr;
    QAction* m_open = nullptr;
    QAction* m_close = nullptr;
};

} // namespace assay
