#include "gui/search/tracepanel.h"

#include "campaign/runner.h"
#include "gui/shell/theme.h"
#include "gui/shell/translation.h"
#include "report/chartsvg.h"
#include "store/storedtraces.h"

#include <QApplication>
#include <QPainter>
#include <QSvgRenderer>

namespace assay {
namespace {

constexpr int sliderSteps = 1000;
constexpr std::size_t mostSignals = 6;

} // namespace

TracePanel::TracePanel(QBoxLayout::Direction direction)
    : m_stage(new ChartView(ui("Replay"))), m_play(button(
                                                ui("Play"), [this] { togglePlaying(); }, "run")),
      m_replay(widgetWith(column({m_stage, row({m_play, m_slider, m_clock})}))),
      m_wide(direction == QBoxLayout::LeftToRight)
{
    m_slider->setAccessibleName(ui("Time"));
    m_slider->setRange(0, sliderSteps);
    m_clock->setWordWrap(false);
    m_clock->setMinimumWidth(fontMetrics().horizontalAdvance("000.00 s"));
    m_stage->setMinimumHeight(140);
    m_replay->hide();
    m_problem->hide();
    QBoxLayout* parts = row({m_replay, m_grid});
    parts->setDirection(direction);
    parts->setStretch(0, m_wide ? 1 : 0);
    parts->setStretch(1, 1);
    setLayout(column({m_problem, parts}));
    m_playing.setEasingCurve(QEasingCurve::Linear);
    m_playing.setFrameRange(0, sliderSteps);
    connect(&m_playing, &QTimeLine::frameChanged, m_slider, &QSlider::setValue);
    connect(&m_playing, &QTimeLine::stateChanged, this, [this](QTimeLine::State state) {
        m_play->setText(state == QTimeLine::Running ? ui("Pause") : ui("Play"));
        m_play->setIcon(icon(state == QTimeLine::Running ? "stop" : "run"));
    });
    connect(m_slider, &QSlider::sliderPressed, &m_playing, &QTimeLine::stop);
    connect(m_slider, &QSlider::valueChanged, this, &TracePanel::showMoment);
    connect(&m_reader, &Worker::failed, this, [this](const Diagnostic& diagnostic) {
        show({.replay = {{}, {}}});
        m_problem->setText(translated(diagnostic));
        m_problem->show();
    });
}

void TracePanel::present(const std::shared_ptr<const Project>& project, const std::shared_ptr<const OpenRun>& run,
                         int position)
{
    m_reader.start(
        [=](const Job&) {
            const Test& test = (*run->tests)[position];
            const Trace trace = StoredTraces(*project, run->run()).trace(test);
            const Requirement requirement = requirementsOf(run->run(), run->glossary)[test.requirement];
            const System& system = *run->run().system;
            return Contents{.charts = signalCharts(trace, requirement, system),
                            .replay = {trace, system},
                            .start = trace.time.front(),
                            .end = trace.time.back(),
                            .telling = tellingTime(trace, requirement)};
        },
        [this](Contents contents) { show(std::move(contents)); });
}

void TracePanel::show(Contents contents)
{
    m_playing.stop();
    m_problem->hide();
    m_replay->setVisible(!contents.replay.empty());
    const std::size_t count = std::min(contents.charts.size(), mostSignals);
    const std::size_t mostInOneRow = contents.replay.empty() ? 3 : 2;
    const auto sideBySide = static_cast<int>(count <= mostInOneRow ? count : (count + 1) / 2);
    const int columns = m_wide ? sideBySide : 1;
    while (m_signals.size() < count)
        m_signals.push_back(new ChartView(ui("Signal")));
    for (const auto& [at, view] : std::views::enumerate(m_signals)) {
        m_grid->removeWidget(view);
        if (std::cmp_less(at, count)) {
            view->present(std::move(contents.charts[at]));
            view->setMoment(std::nullopt);
            m_grid->addWidget(view, static_cast<int>(at) / columns, static_cast<int>(at) % columns);
        }
        view->setVisible(std::cmp_less(at, count));
    }
    m_contents = std::move(contents);
    const double duration = m_contents->end - m_contents->start;
    m_slider->setValue(duration > 0 ? static_cast<int>(std::ceil(
                                          (sliderSteps * (m_contents->telling - m_contents->start) / duration) - 1e-6))
                                    : 0);
    showMoment();
}

void TracePanel::showMoment()
{
    if (!m_contents || m_contents->replay.empty())
        return;
    const double time =
        std::lerp(m_contents->start, m_contents->end, static_cast<double>(m_slider->value()) / sliderSteps);
    m_clock->setText(QLocale().toString(time, 'f', 2) + " s");
    m_stage->present(m_contents->replay.at(time));
    for (ChartView* view : m_signals)
        view->setMoment(time);
}

void TracePanel::togglePlaying()
{
    if (m_playing.state() == QTimeLine::Running) {
        m_playing.setPaused(true);
    } else if (m_playing.state() == QTimeLine::Paused) {
        m_playing.resume();
    } else {
        m_playing.setDuration(static_cast<int>(1000 * std::clamp(m_contents->end - m_contents->start, 2.0, 20.0)));
        m_playing.start();
    }
}

Thumbnailer traceThumbnailer(const std::shared_ptr<const Project>& project, const Run& run)
{
    if (!run.system)
        return nullptr;
    SvgLook look{.bare = true};
    for (const auto& [tone, colour] : std::views::enumerate(look.colours))
        colour = colourOf(static_cast<Chart::Tone>(tone)).name().toStdString();
    return [look, background = QApplication::palette().alternateBase().color(),
            traces = std::make_shared<const StoredTraces>(*project, run),
            requirements = std::make_shared<const std::vector<Requirement>>(requirementsOf(run, run.glossary()))](
               const Test& test, int side) mutable {
        const std::vector<Chart> charts =
            signalCharts(traces->trace(test), (*requirements)[test.requirement], *traces->run().system);
        QImage picture(side, side, QImage::Format_RGB32);
        picture.fill(background);
        QPainter painter(&picture);
        const int count = std::min(static_cast<int>(charts.size()), 2);
        for (int at = 0; at < count; ++at) {
            look.width = side / 2;
            look.height = side / 2 / count;
            QSvgRenderer(QByteArray::fromStdString(svgOf(charts[at], look)))
                .render(&painter, QRect(0, at * side / count, side, side / count));
        }
        painter.end();
        return picture;
    };
}

} // namespace assay
