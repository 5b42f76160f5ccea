#pragma once

#include "gui/plots/histogram.h"
#include "gui/shell/runcommands.h"

namespace assay {

/// What stands behind the verdicts: the wiring check, the labelers' record, the generator's measures and the margins.
class MeasuresTab : public QWidget {
    Q_OBJECT

public:
    MeasuresTab(Workspace& workspace, const Menus& menus, RunCommands& commands);

    /// Those whose margins are plotted; all, if none is given.
    void setRequirements(std::vector<int> requirements);

Q_SIGNALS:
    void marginWanted(double margin);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void present();
    void measure();

    Workspace& m_workspace;
    std::vector<int> m_requirements;
    QLabel* m_summary = label();
    QTreeWidget* m_table;
    QPushButton* m_measure;
    Histogram* m_margins;
};

} // namespace assay
