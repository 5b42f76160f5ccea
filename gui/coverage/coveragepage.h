#pragma once

#include "gui/coverage/heatmapview.h"
#include "gui/coverage/slicechooser.h"
#include "gui/plots/chartview.h"
#include "gui/shell/runcommands.h"

#include <QListWidget>
#include <QStackedWidget>

namespace assay {

/// Which combinations of terms the shown run, or the test data, covers; and the way to fill the rest.
class CoveragePage : public QStackedWidget {
public:
    CoveragePage(Workspace& workspace, RunCommands& commands);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Loaded {
        std::shared_ptr<const CoverageView> view;
        Chart growth;
        std::vector<std::size_t> missing;
        QStringList phrases;
    };

    QWidget* makeSide();
    void reset();
    void outdate();
    void load();
    void present(Loaded loaded);
    void showSlice();
    void showSelection();
    /// The selected cells that lack inputs.
    std::vector<Values> chosenGaps() const;
    void fill();
    bool showsRun() const { return m_source->currentData().toBool(); }

    Workspace& m_workspace;
    RunCommands& m_commands;
    bool m_current = false;
    CoverageSettings m_settings;
    Loaded m_loaded;
    QComboBox* m_source = new QComboBox;
    QSpinBox* m_k = new QSpinBox;
    QSpinBox* m_quota = new QSpinBox;
    QComboBox* m_shows = new QComboBox;
    QLabel* m_summary = heading();
    QLabel* m_details = quietLabel();
    Banner* m_trouble = new Banner;
    SliceChooser* m_chooser = new SliceChooser;
    HeatmapView* m_heatmap;
    ChartView* m_growth;
    QLabel* m_missingTitle = heading();
    QListWidget* m_missing = new QListWidget;
    QPushButton* m_fill;
    Worker m_loader;
};

} // namespace assay
