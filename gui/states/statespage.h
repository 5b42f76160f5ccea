#pragma once

#include "gui/shell/runcommands.h"
#include "gui/states/criteriatab.h"
#include "gui/states/errorstab.h"
#include "gui/states/machinetab.h"

#include <QTabWidget>

namespace assay {

/// The state machine of the project's model, and what the shown run or some data does in it.
class StatesPage : public QStackedWidget {
    Q_OBJECT

public:
    StatesPage(Workspace& workspace, const Menus& menus, RunCommands& commands);

Q_SIGNALS:
    void attentionWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeBar();
    void extract();
    void outdate();
    void load();
    void present(std::shared_ptr<const StateStudy> study, const std::optional<Message>& caution);
    void listSuites();
    void chooseSuite();
    void walkSuite();
    void presentSuite(const std::shared_ptr<const SuiteView>& suite);

    Workspace& m_workspace;
    RunCommands& m_commands;
    QAction* m_extract;
    bool m_current = false;
    std::shared_ptr<const StateStudy> m_study;
    QLabel* m_summary = heading();
    QLabel* m_measures = quietLabel();
    QComboBox* m_method = new QComboBox;
    QSpinBox* m_count = new QSpinBox;
    QComboBox* m_suites = new QComboBox;
    Banner* m_caution = new Banner;
    Banner* m_trouble = new Banner;
    QTabWidget* m_tabs = new QTabWidget;
    MachineTab* m_machine;
    std::array<ChartView*, 4> m_sizes{};
    CriteriaTab* m_criteria = new CriteriaTab;
    ErrorsTab* m_errors = new ErrorsTab;
    Worker m_loader;
    Worker m_walker;
};

} // namespace assay
