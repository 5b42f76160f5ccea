#pragma once

#include "campaign/system/searchview.h"
#include "gui/plots/cloudview.h"
#include "gui/search/regionspanel.h"
#include "gui/search/tracepanel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QStackedWidget>
#include <QTabWidget>

namespace assay {

/// What the search for one requirement has found. It follows a run while that is going.
class SearchPage : public QStackedWidget {
    Q_OBJECT

public:
    SearchPage(Workspace& workspace, QAction* run, QAction* explain);

    void showRegions() { m_tabs->setCurrentWidget(m_regions); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Prepared {
        std::shared_ptr<const SearchView> view;
        std::vector<Chart> progress;
    };

    QWidget* makeMaps();
    void connectWorkspace();
    void follow(std::optional<int> resumed);
    void poll();
    void setRun(std::shared_ptr<const OpenRun> run);
    void listRequirements();
    void prepare();
    void present(Prepared prepared);
    void showFront();
    void showInputs();
    void choose(std::optional<int> position);

    Workspace& m_workspace;
    std::shared_ptr<const OpenRun> m_run;
    std::shared_ptr<const SearchView> m_view;
    bool m_stale = false;
    /// The test that is shown, by its requirement and index, as positions move while a run grows.
    std::optional<std::tuple<int, int, int>> m_chosen;
    int m_position = -1;
    bool m_chosenByUser = false;
    bool m_axesByUser = false;

    QComboBox* m_requirements = new QComboBox;
    QLabel* m_summary = quietLabel();
    QLabel* m_frontTitle = heading();
    QCheckBox* m_inSpace;
    ChartView* m_front;
    CloudView* m_cloud;
    QComboBox* m_across = new QComboBox;
    QComboBox* m_up = new QComboBox;
    ChartView* m_inputs;
    QTabWidget* m_tabs = new QTabWidget;
    QPushButton* m_test;
    QLabel* m_figures = quietLabel();
    TracePanel* m_trace = new TracePanel(QBoxLayout::LeftToRight);
    RegionsPanel* m_regions;
    std::array<ChartView*, 3> m_progress{};

    /// While a run is going: its id if it is resumed, and else the id that it must exceed.
    std::optional<int> m_resumed;
    int m_newestBefore = 0;
    QTimer m_polling;
    Worker m_poller;
    Worker m_preparer{Worker::Newer::Waits};
};

} // namespace assay
