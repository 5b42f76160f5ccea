#pragma once

#include "campaign/explanation.h"
#include "gui/shell/widgets.h"
#include "gui/shell/workspace.h"

#include <QStackedWidget>

namespace assay {

/// The regions where the shown run fails, each as a sentence that can become a requirement.
class ExplanationTab : public QStackedWidget {
    Q_OBJECT

public:
    ExplanationTab(Workspace& workspace, const Menus& menus);

    QAction* explainAction() const { return m_explain; }

Q_SIGNALS:
    void attentionWanted();
    void regionWanted(const assay::Region& region);

private:
    void explain();
    void present(const std::vector<Region>& regions);
    void dropRegions();

    Workspace& m_workspace;
    QAction* m_explain;
};

} // namespace assay
