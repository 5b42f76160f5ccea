#pragma once

#include "gui/editor/findbar.h"
#include "gui/editor/meaningpanel.h"
#include "gui/editor/snleditor.h"

namespace assay {

class EditorPage : public QWidget {
    Q_OBJECT

public:
    EditorPage(Workspace& workspace, const Menus& menus, const Callback& download);

Q_SIGNALS:
    /// The page has something to show, and should come to the front.
    void attentionWanted();

private:
    void addCommands(const Menus& menus);
    void showAlert();
    void showProblem();
    void goTo(const QTextCursor& cursor);
    void goToNextProblem();
    void renameTermUnderCursor();
    void importRequirements();

    Workspace& m_workspace;
    RequirementsDocument& m_document;
    SnlEditor* m_editor;
    FindBar* m_findBar;
    MeaningPanel* m_meaning;
    Banner* m_alert = new Banner;
    Banner* m_problem = new Banner;
    /// For the problem at the cursor.
    std::vector<Choice> m_fixes;
    QTimer m_catchUp;
};

} // namespace assay
