#include "gui/coverage/coveragepage.h"

#include "gui/shell/translation.h"
#include "strategy/strategy.h"

namespace assay {

CoveragePage::CoveragePage(Workspace& workspace, RunCommands& commands)
    : m_workspace(workspace), m_commands(commands), m_heatmap(new HeatmapView(ui("Heatmap"))),
      m_growth(new ChartView(ui("Coverage by size"))), m_fill(button({}, [this] { fill(); }, "run"))
{
    m_source->setAccessibleName(ui("Inputs to measure"));
    m_source->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_k->setAccessibleName(ui("Features in a cell"));
    m_k->setPrefix("k = ");
    m_quota->setAccessibleName(ui("Inputs that a cell needs"));
    m_quota->setPrefix(ui("Quota") + " ");
    m_quota->setRange(1, 10'000);
    m_shows->setAccessibleName(ui("What the cells show"));
    m_shows->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (QSpinBox* box : {m_k, m_quota}) {
        box->setToolTip(box->accessibleName());
        box->setKeyboardTracking(false);
        connect(box, &QSpinBox::valueChanged, this, &CoveragePage::outdate);
    }
    QBoxLayout* titles = column({m_summary, m_details});
    titles->setSpacing(0);
    QBoxLayout* bar = row({titles, m_source, m_k, m_quota});
    bar->setStretch(0, 1);
    QBoxLayout* map = column({row({m_chooser, m_shows}), m_heatmap,
                              quietLabel(ui("A dashed cell lacks inputs, and one that is struck out cannot occur. "
                                            "Double-click a cell to see its tests."))});
    QBoxLayout* sides = row({map, makeSide()});
    sides->setStretch(0, 1);
    sides->setSpacing(12);
    QBoxLayout* content = column({bar, m_trouble, sides});
    content->setStretch(2, 1);
    addWidget(emptyState("coverage", ui("Nothing to measure yet"), ui("Coverage needs a run, or test data."),
                         buttonFor(commands.runAction())));
    addWidget(widgetWith(content, 6));
    setFocusProxy(m_heatmap);

    connect(m_source, &QComboBox::activated, this, &CoveragePage::outdate);
    connect(m_shows, &QComboBox::activated, this, &CoveragePage::showSlice);
    connect(m_chooser, &SliceChooser::changed, this, &CoveragePage::showSlice);
    connect(m_heatmap, &HeatmapView::selectionChanged, this, &CoveragePage::showSelection);
    connect(m_heatmap, &HeatmapView::cellActivated, this, [this](std::size_t cell) {
        if (const std::vector<int> tests = m_loaded.view->testsIn(cell); !tests.empty())
            Q_EMIT m_workspace.theseTestsWanted(tests);
    });
    for (const auto signal : {&Workspace::projectChanged, &Workspace::runOpened})
        connect(&workspace, signal, this, &CoveragePage::reset);
    connect(&workspace, &Workspace::runRefreshed, this, &CoveragePage::outdate);
    connect(&workspace.jobs(), &Worker::busyChanged, this, &CoveragePage::showSelection);
    connect(&m_loader, &Worker::failed, this,
            [this](const Diagnostic& problem) { m_trouble->present(translated(problem)); });
    reset();
}

QWidget* CoveragePage::makeSide()
{
    m_growth->setFixedHeight(190);
    m_missing->setAccessibleName(ui("Missing cells"));
    m_missing->setWordWrap(true);
    m_missing->setAlternatingRowColors(true);
    m_missing->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_missing, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row < 0)
            return;
        m_chooser->reveal(m_loaded.missing[row]);
        m_heatmap->select({m_loaded.missing[row]});
    });
    QWidget* side = widgetWith(column({m_growth, m_missingTitle, m_missing, m_fill}));
    side->setFixedWidth(350);
    return side;
}

void CoveragePage::reset()
{
    const Project& project = *m_workspace.project();
    const Run* run = m_workspace.run() ? &m_workspace.run()->run() : nullptr;
    m_source->clear();
    if (run != nullptr)
        m_source->addItem(ui("The tests of run %1", run->id), true);
    if (isAtHand(project.testingData()))
        m_source->addItem(ui("The test data"), false);
    m_settings = coverageSettingsFor(project, run);
    const QSignalBlocker quietK(m_k);
    const QSignalBlocker quietQuota(m_quota);
    m_k->setRange(1, std::max(static_cast<int>(m_settings.features.empty() ? project.glossary.features.size()
                                                                           : m_settings.features.size()),
                              m_settings.k));
    m_k->setValue(m_settings.k);
    m_quota->setValue(m_settings.quota);
    setCurrentIndex(m_source->count() > 0 ? 1 : 0);
    outdate();
}

void CoveragePage::showEvent(QShowEvent* /*event*/)
{
    load();
}

void CoveragePage::outdate()
{
    m_current = false;
    m_fill->setEnabled(false);
    load();
}

void CoveragePage::load()
{
    static constexpr std::size_t mostListed = 500;
    if (!isVisible() || currentIndex() == 0 || std::exchange(m_current, true))
        return;
    m_settings.k = m_k->value();
    m_settings.quota = m_quota->value();
    m_loader.start(
        [project = m_workspace.project(), run = showsRun() ? m_workspace.run() : nullptr,
         settings = m_settings](const Job& job) {
            const Machine machine = Workspace::machine();
            const Glossary& glossary = run ? run->glossary : project->glossary;
            Observations seen = run ? observeRun(*project, run->run())
                                    : observeData(*project, project->testingData(),
                                                  featuresNamed(glossary, settings.features), SIZE_MAX, machine, job);
            Loaded loaded{.view = std::make_shared<const CoverageView>(glossary, std::move(seen), settings,
                                                                       machine.threads, job)};
            loaded.growth = loaded.view->growth(machine.threads);
            loaded.missing = loaded.view->missing();
            for (const std::size_t cell : loaded.missing | std::views::take(mostListed))
                loaded.phrases += qs(loaded.view->phraseOf(cell));
            return loaded;
        },
        [this](Loaded loaded) { present(std::move(loaded)); });
}

void CoveragePage::present(Loaded loaded)
{
    m_missing->clear();
    m_loaded = std::move(loaded);
    m_trouble->hide();
    QStringList lines;
    for (const Message& line : summaryOf(*m_loaded.view))
        lines += translated(line);
    m_summary->setText(lines.takeFirst());
    m_details->setText(lines.join(' '));
    m_details->setHidden(lines.isEmpty());
    const int shown = m_shows->currentIndex();
    m_shows->clear();
    m_shows->addItem(ui("Inputs"));
    if (showsRun())
        m_shows->addItem(ui("Failure rate"));
    if (m_loaded.view->observations().before)
        m_shows->addItem(ui("Inputs before filling"));
    m_shows->setCurrentIndex(shown >= 0 && shown < m_shows->count() ? shown : 0);
    m_growth->present(m_loaded.growth);
    m_missingTitle->setText(ui("Missing cells: %1", countText(m_loaded.missing.size())));
    m_missing->addItems(m_loaded.phrases);
    m_chooser->present(m_loaded.view);
    showSelection();
}

void CoveragePage::showSlice()
{
    m_heatmap->present(m_loaded.view, m_chooser->slice(), static_cast<HeatmapPicture::Shows>(m_shows->currentIndex()));
}

std::vector<Values> CoveragePage::chosenGaps() const
{
    std::vector<Values> gaps;
    for (const std::size_t cell : m_heatmap->selected())
        if (std::ranges::binary_search(m_loaded.missing, cell))
            gaps.push_back(m_loaded.view->grid().cells().valuesOf(cell));
    return gaps;
}

void CoveragePage::showSelection()
{
    const bool all = m_heatmap->selected().empty();
    const std::size_t gaps = all ? m_loaded.missing.size() : chosenGaps().size();
    m_fill->setText(all ? ui("Fill all gaps") : ui("Fill these gaps (%1)", countText(gaps)));
    m_fill->setVisible(std::ranges::contains(strategyNames(*m_workspace.project()), "gaps"));
    m_fill->setEnabled(gaps > 0 && m_current && !m_workspace.jobs().busy());
}

void CoveragePage::fill()
{
    m_commands.run({.strategy = "gaps",
                    .tests = showsRun() ? std::nullopt
                                        : std::optional(static_cast<int>(m_loaded.view->observations().inputsIn(
                                              0, m_loaded.view->observations().size()))),
                    .coverage = {.k = m_settings.k, .quota = m_settings.quota, .features = m_settings.features},
                    .from = showsRun() ? std::optional(m_workspace.run()->run().id) : std::nullopt,
                    .cells = chosenGaps(),
                    .machine = Workspace::machine()});
}

} // namespace assay
