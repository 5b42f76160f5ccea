#include "gui/states/statespage.h"

#include "base/limits.h"
#include "base/text.h"
#include "campaign/states/charts.h"
#include "campaign/states/study.h"
#include "gui/shell/consent.h"
#include "gui/shell/translation.h"

#include <QFileDialog>

namespace assay {
namespace {

constexpr int sizesTab = 3;
/// The suites that are not a run's id or a path.
enum class Pick { Folder = -1, File = -2 };

} // namespace

StatesPage::StatesPage(Workspace& workspace, const Menus& menus, RunCommands& commands)
    : m_workspace(workspace), m_commands(commands), m_extract(addCommand(
                                                        menus.run, this, ui("Extract the state machine"),
                                                        QKeySequence("Ctrl+Shift+M"), [this] { extract(); }, "states")),
      m_machine(new MachineTab(workspace))
{
    auto* sizes = new QGridLayout;
    for (auto [at, view] : std::views::enumerate(m_sizes))
        sizes->addWidget(view = new ChartView(ui("Measures by size")), static_cast<int>(at / 2),
                         static_cast<int>(at % 2));
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(widgetWith(column({m_machine}), 4), ui("Machine"));
    m_tabs->addTab(widgetWith(column({m_criteria}), 4), ui("Coverage"));
    m_tabs->addTab(widgetWith(column({m_errors}), 4), ui("Errors"));
    m_tabs->addTab(widgetWith(sizes, 4), ui("Sizes"));
    m_suites->setAccessibleName(ui("Inputs to follow"));
    m_suites->setToolTip(m_suites->accessibleName());
    m_suites->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_tabs->setCornerWidget(m_suites);
    QBoxLayout* content = column({makeBar(), m_caution, m_trouble, m_tabs});
    content->setStretch(3, 1);
    addWidget(
        emptyState("states", ui("No state machine yet"),
                   ui("Extract one to see inside the model, measure what the tests cover, and predict its errors."),
                   buttonFor(m_extract)));
    addWidget(widgetWith(content, 6));
    setFocusProxy(m_machine);

    const auto showInputs = [this](const QString& title, const std::vector<std::size_t>& inputs) {
        m_tabs->setCurrentIndex(0);
        m_machine->showInputs(title, inputs);
    };
    connect(m_criteria, &CriteriaTab::inputsWanted, this, showInputs);
    connect(m_errors, &ErrorsTab::inputsWanted, this, showInputs);
    connect(m_suites, &QComboBox::activated, this, &StatesPage::chooseSuite);
    for (const auto signal :
         {&Workspace::projectChanged, &Workspace::runOpened, &Workspace::runRefreshed, &Workspace::statesChanged})
        connect(&workspace, signal, this, &StatesPage::outdate);
    connect(&workspace.jobs(), &Worker::busyChanged, this,
            [this] { m_extract->setEnabled(!m_workspace.jobs().busy()); });
    connect(&m_loader, &Worker::failed, &workspace, &Workspace::troubled);
    connect(&m_walker, &Worker::failed, this,
            [this](const Diagnostic& problem) { m_trouble->present(translated(problem)); });
}

QLayout* StatesPage::makeBar()
{
    const StateSettings& settings = m_workspace.project()->states;
    m_method->setAccessibleName(ui("Method"));
    m_method->addItem(ui("The best k-means"));
    for (const Abstraction abstraction : {Abstraction::KMeans, Abstraction::Ends, Abstraction::Pca, Abstraction::Lda})
        m_method->addItem(translated(describe(abstraction)));
    m_count->setAccessibleName(ui("Number of states"));
    m_count->setRange(1, limits::states);
    m_count->setSpecialValueText(ui("The best size"));
    m_count->setSuffix(" " + ui("states"));
    m_count->setValue(settings.count.value_or(1));
    connect(m_method, &QComboBox::currentIndexChanged, this,
            [this](int at) { m_count->setEnabled(at == 0 || !isGrid(static_cast<Abstraction>(at - 1))); });
    m_method->setCurrentIndex(settings.abstraction ? std::to_underlying(*settings.abstraction) + 1 : 0);
    QPushButton* again = button(ui("Extract"), [this] { m_extract->trigger(); }, "states");
    QBoxLayout* titles = column({m_summary, m_measures});
    titles->setSpacing(0);
    QBoxLayout* bar = row({titles, m_method, m_count, again});
    bar->setStretch(0, 1);
    return bar;
}

void StatesPage::extract()
{
    Q_EMIT attentionWanted();
    if (!m_workspace.project()->missingDownloads().empty()) {
        m_commands.download([this] { extract(); });
        return;
    }
    if (!obtainConsent(this, m_workspace.project()->subject))
        return;
    Project project = *m_workspace.project();
    project.states.abstraction = m_method->currentIndex() > 0
                                     ? std::optional(static_cast<Abstraction>(m_method->currentIndex() - 1))
                                     : std::nullopt;
    project.states.count =
        m_count->isEnabled() && m_count->value() > 1 ? std::optional(m_count->value()) : std::nullopt;
    m_workspace.startJob(
        ui("Extracting"),
        [project](const Job& job) {
            return summaryOf(studyStates(project, {.threads = Workspace::machine().threads}, job).machine);
        },
        [this](const Message& summary) {
            Q_EMIT m_workspace.announced(translated(summary));
            Q_EMIT m_workspace.statesChanged();
        });
}

void StatesPage::showEvent(QShowEvent* /*event*/)
{
    load();
}

void StatesPage::outdate()
{
    m_current = false;
    load();
}

void StatesPage::load()
{
    if (!isVisible() || std::exchange(m_current, true))
        return;
    m_walker.forget();
    m_loader.start(
        [project = m_workspace.project()](const Job&) {
            std::optional<StateStudy> study = findStateStudy(*project);
            const std::optional<Message> caution = study ? cautionFor(*study, *project) : std::nullopt;
            return std::pair(study ? std::make_shared<const StateStudy>(std::move(*study)) : nullptr, caution);
        },
        [this](const auto& found) { present(found.first, found.second); });
}

void StatesPage::present(std::shared_ptr<const StateStudy> study, const std::optional<Message>& caution)
{
    m_study = std::move(study);
    setCurrentIndex(m_study ? 1 : 0);
    if (!m_study)
        return;
    const Quality quality = m_study->machine.quality();
    m_summary->setText(translated(summaryOf(m_study->machine)));
    m_measures->setText(ui("Purity %1 · Richness %2 · Goodness %3 · Scale %4", percent(quality.purity),
                           countText(std::lround(quality.richness)),
                           countText(std::lround(quality.goodness(m_study->exponent))),
                           QLocale().toString(quality.scale, 'g', 3)));
    m_summary->setToolTip(toolTipOf(qs(m_study->modelName + ": " + m_study->description)));
    caution ? m_caution->present(translated(*caution)) : m_caution->hide();
    m_tabs->setTabVisible(sizesTab, !m_study->sizes.empty());
    for (auto [view, chart] : std::views::zip(m_sizes, sizeCharts(*m_study)))
        view->present(chart);
    m_machine->present(m_study);
    listSuites();
    walkSuite();
}

void StatesPage::listSuites()
{
    m_suites->clear();
    if (m_workspace.run())
        m_suites->addItem(ui("The tests of run %1", m_workspace.run()->run().id), m_workspace.run()->run().id);
    m_suites->addItem(ui("The test data"), QString());
    m_suites->addItem(ui("A folder…"), std::to_underlying(Pick::Folder));
    m_suites->addItem(ui("A data file…"), std::to_underlying(Pick::File));
}

void StatesPage::chooseSuite()
{
    const QVariant chosen = m_suites->currentData();
    if (chosen.typeId() == QMetaType::Int && chosen.toInt() < 0) {
        const QString folder = qs(m_workspace.project()->folder);
        const QString path = chosen == std::to_underlying(Pick::Folder)
                                 ? QFileDialog::getExistingDirectory(this, ui("Inputs to follow"), folder)
                                 : QFileDialog::getOpenFileName(this, ui("Inputs to follow"), folder);
        if (!path.isEmpty())
            m_suites->insertItem(0, QFileInfo(path).fileName(), path);
        m_suites->setCurrentIndex(0);
    }
    walkSuite();
}

void StatesPage::walkSuite()
{
    presentSuite(nullptr);
    m_trouble->hide();
    const std::shared_ptr<const Project> project = m_workspace.project();
    if (!mayRun(project->subject)) {
        m_trouble->present(ui("Following inputs needs the model, which has not been trusted to run."),
                           {{ui("Trust and run"), [this, project] {
                                 if (obtainConsent(this, project->subject))
                                     walkSuite();
                             }}});
        return;
    }
    const QVariant chosen = m_suites->currentData();
    m_walker.start(
        [project, study = m_study, run = chosen.typeId() == QMetaType::Int ? m_workspace.run() : nullptr,
         path = chosen.toString().toStdString()](const Job& job) {
            Suite suite = run ? suiteOfRun(*project, run->run()) : suiteOfData(*project, path);
            return std::make_shared<const SuiteView>(
                SuiteView::of(project, study, std::move(suite), {.threads = Workspace::machine().threads, .job = job}));
        },
        [this](const std::shared_ptr<const SuiteView>& suite) { presentSuite(suite); });
}

void StatesPage::presentSuite(const std::shared_ptr<const SuiteView>& suite)
{
    m_machine->setSuite(suite);
    m_criteria->present(*m_study, suite);
    m_errors->present(m_study, suite);
}

} // namespace assay
