#pragma once

#include "campaign/states/suiteview.h"
#include "gui/plots/cloudview.h"
#include "gui/shell/workspace.h"
#include "gui/states/machineview.h"
#include "gui/states/replaypanel.h"

#include <QCheckBox>
#include <QListWidget>

namespace assay {

/// The machine as a graph or a cloud, beside the chosen state's members and one input's replay.
class MachineTab : public QWidget {
public:
    explicit MachineTab(Workspace& workspace);

    void present(const std::shared_ptr<const StateStudy>& study);
    /// Null while there is none.
    void setSuite(std::shared_ptr<const SuiteView> suite);
    /// Lists these inputs of the suite in place of a state's members, and replays the first.
    void showInputs(const QString& title, const std::vector<std::size_t>& inputs);

private:
    /// What the worker keeps open between requests.
    struct Reader;
    struct Listed {
        /// Null for the data that the machine was extracted from.
        std::shared_ptr<const SuiteView> suite;
        std::vector<std::size_t> items;
    };

    QWidget* makeSide();
    void choose(int state);
    void list(Listed listed, bool replayFirst);
    void replay(int row);
    void showCloud();
    void describeFolding();

    Workspace& m_workspace;
    std::shared_ptr<const StateStudy> m_study;
    std::shared_ptr<const SuiteView> m_suite;
    std::shared_ptr<Reader> m_reader;
    std::optional<int> m_state;
    Listed m_listed;
    /// The suite's inputs that the button opens the tests of.
    std::vector<std::size_t> m_tested;
    MachineView* m_graph = new MachineView;
    CloudView* m_cloud;
    QCheckBox* m_asCloud;
    QSlider* m_detail = new QSlider(Qt::Horizontal);
    QLabel* m_folded = quietLabel();
    QLabel* m_title = heading();
    QLabel* m_facts = quietLabel();
    QListWidget* m_members = new QListWidget;
    QPushButton* m_tests;
    ReplayPanel* m_replay = new ReplayPanel;
    Worker m_worker{Worker::Newer::Waits};
};

} // namespace assay
