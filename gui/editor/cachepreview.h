#pragma once

#include "gui/plots/chartview.h"
#include "gui/shell/widgets.h"
#include "gui/shell/workspace.h"

namespace assay {

/// What a requirement on a system makes of the traces that are simulated already, as it is typed.
class CachePreview : public QWidget {
public:
    explicit CachePreview(Workspace& workspace);

    void setRequirement(const Requirement& requirement);

private:
    void judge();

    Workspace& m_workspace;
    std::optional<Requirement> m_requirement;
    QLabel* m_counts = quietLabel();
    ChartView* m_worst;
    Worker m_judge;
};

} // namespace assay
