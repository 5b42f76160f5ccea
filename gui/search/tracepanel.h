#pragma once

#include "campaign/browsing.h"
#include "campaign/system/tracecharts.h"
#include "gui/plots/chartview.h"
#include "gui/shell/widgets.h"
#include "gui/shell/worker.h"

#include <QSlider>
#include <QTimeLine>

namespace assay {

/// One test's trace: its signals with the violating stretches marked, and the replay from above where there are actors.
class TracePanel : public QWidget {
public:
    /// The direction is from the replay to the signals.
    explicit TracePanel(QBoxLayout::Direction direction);

    void present(const std::shared_ptr<const Project>& project, const std::shared_ptr<const OpenRun>& run,
                 int position);

private:
    struct Contents {
        std::vector<Chart> charts;
        Replay replay;
        double start;
        double end;
        double telling;
    };

    void show(Contents contents);
    void showMoment();
    void togglePlaying();

    std::optional<Contents> m_contents;
    QLabel* m_problem = quietLabel();
    ChartView* m_stage;
    QPushButton* m_play;
    QSlider* m_slider = new QSlider(Qt::Horizontal);
    QLabel* m_clock = quietLabel();
    QWidget* m_replay;
    QGridLayout* m_grid = new QGridLayout;
    bool m_wide;
    std::vector<ChartView*> m_signals;
    QTimeLine m_playing;
    Worker m_reader;
};

/// A small picture of a test, for the gallery. Any thread may call it.
using Thumbnailer = std::function<QImage(const Test& test, int side)>;
/// Null for a run of images.
Thumbnailer traceThumbnailer(const std::shared_ptr<const Project>& project, const Run& run);

} // namespace assay
