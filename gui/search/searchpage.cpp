#include "gui/search/searchpage.h"

#include "gui/shell/theme.h"
#include "gui/shell/translation.h"
#include "store/runstore.h"

#include <QSplitter>

namespace assay {
namespace {

QString summaryOf(const SearchView& view)
{
    const SearchView::Measures& measures = view.measures();
    QStringList parts{ui("Simulations: %1", countText(measures.calls)),
                      ui("Failures: %1", countText(measures.failures))};
    if (const std::optional<int> first = view.run().results.requirements[view.position()].tally.firstFailure)
        parts += {ui("First: call %1", countText(*first)), ui("Cells: %1", countText(measures.cells)),
                  ui("Distinct: %1", countText(measures.distinct))};
    return parts.join("  ·  ");
}

} // namespace

SearchPage::SearchPage(Workspace& workspace, QAction* run, QAction* explain)
    : m_workspace(workspace), m_inSpace(new QCheckBox(ui("3D"))), m_front(new ChartView(ui("Objectives"))),
      m_cloud(new CloudView(ui("Objectives in 3D"))), m_inputs(new ChartView(ui("Input space"))),
      m_test(button(
          {}, [this] { Q_EMIT m_workspace.theseTestsWanted({m_position}); }, "tests")),
      m_regions(new RegionsPanel(workspace, explain))
{
    m_requirements->setAccessibleName(ui("Searched requirement"));
    m_requirements->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_requirements->setMinimumContentsLength(20);
    m_summary->setWordWrap(false);
    m_test->setFlat(true);
    QBoxLayout* progress = row({});
    for (ChartView*& view : m_progress)
        progress->addWidget(view = new ChartView(ui("Progress")));
    QBoxLayout* caption = row({m_test, m_figures});
    caption->setStretch(1, 1);
    QBoxLayout* trace = column({caption, m_trace});
    trace->setStretch(1, 1);
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(widgetWith(trace, 4), ui("Trace"));
    m_tabs->addTab(m_regions, ui("Regions"));
    m_tabs->addTab(widgetWith(progress, 4), ui("Progress"));
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setObjectName("search");
    splitter->addWidget(makeMaps());
    splitter->addWidget(m_tabs);
    splitter->setSizes({3000, 2900});
    QBoxLayout* top = row({m_requirements, m_summary});
    top->setStretch(0, 1);
    top->setSpacing(14);
    QBoxLayout* content = column({top, splitter});
    content->setStretch(1, 1);
    addWidget(emptyState("search", ui("No search yet"),
                         ui("Run the requirements to watch the search close in on failures."), buttonFor(run)));
    addWidget(widgetWith(content, 6));
    setFocusProxy(m_requirements);

    connect(m_requirements, &QComboBox::activated, this, [this] {
        m_chosenByUser = m_axesByUser = false;
        prepare();
    });
    connectWorkspace();
}

QWidget* SearchPage::makeMaps()
{
    m_inSpace->setChecked(true);
    m_cloud->hide();
    m_frontTitle->setWordWrap(false);
    m_across->setAccessibleName(ui("Across"));
    m_up->setAccessibleName(ui("Up"));
    QLabel* title = heading(ui("Input space"));
    title->setWordWrap(false);
    title->setMinimumHeight(m_across->sizeHint().height());
    m_frontTitle->setMinimumHeight(title->minimumHeight());
    QBoxLayout* maps = row({column({row({m_frontTitle, nullptr, m_inSpace}), m_front, m_cloud}),
                            column({row({title, nullptr, m_up, m_across}), m_inputs})});
    maps->setStretch(0, 1);
    maps->setStretch(1, 1);

    const auto chooseByHand = [this](int position) {
        m_chosenByUser = true;
        choose(position);
        m_tabs->setCurrentIndex(0);
    };
    const auto open = [this](int position) { Q_EMIT m_workspace.theseTestsWanted({position}); };
    for (const ChartView* view : {m_front, m_inputs}) {
        connect(view, &ChartView::testChosen, this, chooseByHand);
        connect(view, &ChartView::testActivated, this, open);
    }
    connect(m_cloud, &CloudView::pointChosen, this,
            [=, this](int point) { chooseByHand(m_view->cloud()[point].test); });
    connect(m_cloud, &CloudView::pointActivated, this, [=, this](int point) { open(m_view->cloud()[point].test); });
    connect(m_inSpace, &QCheckBox::toggled, this, &SearchPage::showFront);
    for (const QComboBox* axis : {m_across, m_up})
        connect(axis, &QComboBox::activated, this, [this] {
            m_axesByUser = true;
            showInputs();
        });
    return widgetWith(maps);
}

void SearchPage::connectWorkspace()
{
    for (const auto signal : {&Workspace::runOpened, &Workspace::runRefreshed, &Workspace::themeChanged})
        connect(&m_workspace, signal, this, [this] {
            if (!m_polling.isActive())
                setRun(m_workspace.run());
        });
    connect(&m_workspace, &Workspace::searchStarted, this, &SearchPage::follow);
    connect(&m_workspace.jobs(), &Worker::busyChanged, this, [this] {
        if (m_workspace.jobs().busy())
            return;
        m_polling.stop();
        m_poller.forget();
    });
    connect(&m_polling, &QTimer::timeout, this, &SearchPage::poll);
    connect(&m_preparer, &Worker::failed, &m_workspace, &Workspace::troubled);
}

void SearchPage::follow(std::optional<int> resumed)
{
    m_resumed = resumed;
    m_newestBefore = resumed || m_workspace.runs().empty() ? 0 : m_workspace.runs().front().id;
    m_polling.start(400);
}

void SearchPage::poll()
{
    if (!isVisible() || m_poller.busy() || m_preparer.busy())
        return;
    m_poller.start(
        [project = m_workspace.project(), id = m_resumed](const Job& job) {
            return std::make_shared<const OpenRun>(openRun(*project, id, job));
        },
        [this](std::shared_ptr<const OpenRun> run) {
            if (run->run().id > m_newestBefore
                && (!m_run || m_run->run().id != run->run().id || m_run->tests->size() != run->tests->size()))
                setRun(std::move(run));
        });
}

void SearchPage::setRun(std::shared_ptr<const OpenRun> run)
{
    if (!run || !isSearch(run->run())) {
        m_preparer.forget();
        m_run.reset();
        setCurrentIndex(0);
        return;
    }
    if (!m_run || m_run->run().id != run->run().id)
        m_chosenByUser = m_axesByUser = false;
    m_run = std::move(run);
    listRequirements();
    prepare();
}

void SearchPage::listRequirements()
{
    const QVariant before = m_requirements->currentData();
    const std::vector<RunRequirement>& requirements = m_run->run().requirements;
    // In place, so that a list that is open while the run goes on stays so.
    while (m_requirements->count() > std::ssize(requirements))
        m_requirements->removeItem(0);
    for (const auto& [at, requirement] : std::views::enumerate(requirements)) {
        const auto row = static_cast<int>(at);
        if (row == m_requirements->count())
            m_requirements->addItem({});
        m_requirements->setItemText(row, qs(requirement.id + ": " + requirement.sentence));
        m_requirements->setItemData(row, qs(requirement.id));
        m_requirements->setItemIcon(row, iconOf(m_run->results.requirements[at].ruling.verdict));
    }
    m_requirements->setCurrentIndex(std::max(m_requirements->findData(before), 0));
}

void SearchPage::showEvent(QShowEvent* /*event*/)
{
    if (m_stale && m_run)
        prepare();
}

void SearchPage::prepare()
{
    m_stale = !isVisible();
    if (m_stale)
        return;
    m_preparer.start(
        [run = m_run, position = m_requirements->currentIndex()](const Job&) {
            const auto view = std::make_shared<const SearchView>(run, position);
            return Prepared{.view = view, .progress = view->progress()};
        },
        [this](Prepared prepared) { present(std::move(prepared)); });
}

void SearchPage::present(Prepared prepared)
{
    m_view = std::move(prepared.view);
    setCurrentIndex(1);
    m_summary->setText(summaryOf(*m_view));
    for (const auto& [at, view] : std::views::enumerate(m_progress)) {
        view->setVisible(at < std::ssize(prepared.progress));
        if (at < std::ssize(prepared.progress))
            view->present(std::move(prepared.progress[at]));
    }
    const auto [across, up] = m_view->tellingCoordinates();
    for (const auto& [axis, coordinate] : {std::pair(m_across, across), {m_up, up}}) {
        if (m_axesByUser)
            break;
        axis->clear();
        axis->addItems(m_view->coordinateNames() | std::views::transform(qs) | std::ranges::to<QStringList>());
        axis->setCurrentIndex(coordinate);
    }
    m_regions->present(m_view);
    showInputs();
    const std::vector<Test>& tests = *m_view->run().tests;
    const auto kept = std::ranges::find(tests, m_chosen, [this](const Test& test) {
        return std::tuple(m_view->run().run().id, test.requirement, test.index);
    });
    choose(m_chosenByUser && kept != tests.end() ? std::optional<int>(kept - tests.begin())
                                                 : worstTestOf(m_view->run(), m_view->position()));
}

void SearchPage::showFront()
{
    const System& system = *m_view->run().run().system;
    m_frontTitle->setText(system.objectives.size() < 2 ? ui("Margins") : ui("Objectives"));
    m_cloud->setToolTip(ui("The large points are on the Pareto front. Drag to turn them."));
    const bool possible = system.objectives.size() >= 3 && m_cloud->isAvailable();
    const std::vector<SearchView::CloudPoint> points =
        possible && m_inSpace->isChecked() ? m_view->cloud() : decltype(points)();
    m_inSpace->setVisible(possible);
    m_front->setVisible(points.empty());
    m_cloud->setVisible(!points.empty());
    if (points.empty()) {
        m_front->present(m_view->front());
        return;
    }
    Cloud cloud;
    for (auto [label, objective] : std::views::zip(cloud.labels, system.objectives))
        label = axisLabel(objective.name, system.unitOf(objective.expression)).text();
    for (const SearchView::CloudPoint& point : points) {
        const Chart::Tone tone = point.failed ? Chart::Tone::Bad : Chart::Tone::Good;
        cloud.points.push_back(
            {.place = point.objectives,
             .colour = CloudView::rgbOf(colourOf(point.test == m_position ? Chart::Tone::Strong : tone)),
             .large = point.onFront || point.test == m_position});
    }
    m_cloud->present(std::move(cloud));
}

void SearchPage::showInputs()
{
    m_inputs->present(m_view->inputs(m_across->currentIndex(), m_up->currentIndex()));
}

void SearchPage::choose(std::optional<int> position)
{
    m_position = position.value_or(-1);
    for (QWidget* part : std::initializer_list<QWidget*>{m_test, m_figures, m_trace})
        part->setVisible(position.has_value());
    for (ChartView* view : {m_front, m_inputs})
        view->mark(position);
    showFront();
    if (!position)
        return;
    const Run& run = m_view->run().run();
    const Test& test = (*m_view->run().tests)[*position];
    const std::tuple key(run.id, test.requirement, test.index);
    if (std::exchange(m_chosen, key) == key)
        return;
    m_test->setText(ui("Test %1: %2", test.index, titleOf(test.status)));
    QStringList figures(test.margin ? 1 : 0, ui("margin %1", QLocale().toString(test.margin.value_or(0), 'g', 4)));
    for (const auto& [name, value] : figuresOf(test, run))
        figures += (qs(name) + ' ' + qs(value)).replace(' ', QChar::Nbsp);
    m_figures->setText(figures.join("  ·  "));
    m_trace->present(m_workspace.project(), {m_view, &m_view->run()}, *position);
}

} // namespace assay
