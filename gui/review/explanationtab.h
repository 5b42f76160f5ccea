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

Q_SIGNALS:
    void attentionWanted();
    void regionWanted(const assay::Region& region);

private:
    void explain();
    void present(const std::vector<Region>& regions);
    QWidget* cardOf(const Region& region);
    void dropRegions();

    Workspace& m_workspace;
};

} // namespace assay
