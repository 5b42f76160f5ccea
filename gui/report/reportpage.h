#pragma once

#include "gui/shell/widgets.h"
#include "gui/shell/workspace.h"

#include <QCheckBox>
#include <QStackedWidget>
#include <QTextBrowser>

namespace assay {

/// A preview of the shown run's report, and the commands that write reports and exports.
class ReportPage : public QStackedWidget {
public:
    ReportPage(Workspace& workspace, const Menus& menus, QAction* run);

protected:
    void showEvent(QShowEvent* event) override;

private:
    std::optional<int> shownRun() const;
    void outdatePreview();
    void preview();
    void saveReport();
    void exportTests(bool failuresOnly);
    void exportRequirements();
    void write(const std::filesystem::path& target, const std::function<void(const Project&, const Job&)>& work);

    Workspace& m_workspace;
    QTextBrowser* m_browser = new QTextBrowser;
    QCheckBox* m_withInputs;
    QCheckBox* m_withLikeness;
    QList<QAction*> m_needingRun;
    bool m_current = false;
    Worker m_renderer;
};

} // namespace assay
