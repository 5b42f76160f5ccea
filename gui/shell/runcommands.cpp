#include "gui/shell/runcommands.h"

#include "base/limits.h"
#include "campaign/system/searchview.h"
#include "gui/shell/consent.h"
#include "gui/shell/translation.h"
#include "runtime/fetch.h"
#include "runtime/slurm.h"
#include "store/weightfiles.h"
#include "strategy/generation/training.h"
#include "strategy/strategy.h"

#include <QFileDialog>
#include <QSettings>

namespace assay {
namespace {

QString titleOfStrategy(const std::string& name, const Project& project)
{
    const std::map<std::string, QString> titles{
        {"sample", ui("Generated images")},
        {"rare", ui("Rare generated images")},
        {"dataset", ui("The project's data")},
        {"search", project.isSystem() ? ui("Guided search") : ui("Searched images")},
        {"perturb", ui("The data, and changed copies")},
        {"mildest", ui("The mildest failing changes")},
        {"gaps", ui("Filling gaps")},
        {"states", ui("Transformed data, by state coverage")},
        {"random", ui("Random")},
        {"corners", ui("Corners")},
        {"lhs", ui("Latin hypercube")},
        {"nsga2", "NSGA-II"},
        {"nsga2-dt", "NSGA-II-DT"},
        {"aristeo", "ARIsTEO"},
        {"surrogate", ui("The project's surrogate")},
        {"cached", ui("Simulated so far")}};
    return titles.contains(name) ? titles.at(name) : qs(name);
}

Machine machineForRuns()
{
    Machine machine = Workspace::machine();
    machine.slurm = slurmTasks() > 0 && QSettings().value("slurm").toBool();
    machine.threads = machine.slurm ? slurmTasks() : machine.threads;
    return machine;
}

} // namespace

RunCommands::RunCommands(Workspace& workspace, const Menus& menus)
    : m_workspace(workspace), m_run(addCommand(
                                  menus.run, this, ui("Run"), QKeySequence("Ctrl+R"), [this] { run(); }, "run")),
      m_resume(addCommand(
          menus.run, this, ui("Resume this run"), {}, [this] { resume(); }, "again")),
      m_replay(addCommand(
          menus.run, this, ui("Replay on another model…"), {}, [this] { replay(); }, "again")),
      m_train(addCommand(
          menus.run, this, ui("Train"), QKeySequence("Ctrl+T"), [this] { train(); }, "train")),
      m_download(addCommand(menus.run, this, ui("Download the data"), {}, [this] { download(); }, "download"))
{
    QAction* gpu = addCommand(menus.run, this, ui("Use the GPU"), {}, [] {
        QSettings().setValue("device", Workspace::machine().device == "cpu" ? "cuda" : "cpu");
    });
    gpu->setCheckable(true);
    gpu->setChecked(Workspace::machine().device != "cpu");
    QAction* slurm = addCommand(menus.run, this, ui("Use the Slurm allocation"), {},
                                [] { QSettings().setValue("slurm", !machineForRuns().slurm); });
    slurm->setCheckable(true);
    slurm->setChecked(machineForRuns().slurm);
    slurm->setEnabled(slurmTasks() > 0);
    m_strategy->setAccessibleName(ui("Strategy"));
    const Project& project = *workspace.project();
    for (const std::string& name : strategyNames(project))
        if (name != "states" || workspace.hasStates())
            m_strategy->addItem(titleOfStrategy(name, project), qs(name));
    m_tests->setAccessibleName(project.hasSpace() ? ui("Simulations for each requirement")
                                                  : ui("Valid tests for each requirement"));
    m_goal->setAccessibleName(ui("Goal"));
    m_goal->addItems({ui("Map the failures"), ui("Stop at the first")});
    m_goal->setCurrentIndex(std::to_underlying(project.goal));
    m_tests->setToolTip(m_tests->accessibleName());
    m_tests->setRange(1, limits::testsPerRequirement);
    m_tests->setStepType(QSpinBox::AdaptiveDecimalStepType);
    m_tests->setSuffix(" " + ui("tests each"));
    m_tests->setValue(project.tests);
    m_strategy->setCurrentIndex(std::max(m_strategy->findData(qs(defaultStrategy(project))), 0));
    m_title->setWordWrap(false);
    m_variant->setAccessibleName(ui("Variant"));
    m_variant->addItem(ui("The main space"), "");
    for (const Space& space : project.isSystem() ? project.glossary.system->spaces : std::vector<Space>())
        if (!space.name.empty() && space.requirements.empty())
            m_variant->addItem(qs(space.name), qs(space.name));
    m_generator->setAccessibleName(ui("Generator"));
    m_generator->addItems({ui("From the learned generator"), ui("From the renderer")});
    QWidget* train = buttonFor(m_train);
    QWidget* offer = buttonFor(m_resume);
    connect(m_resume, &QAction::enabledChanged, offer, &QWidget::setVisible);
    setLayout(
        row({m_title, nullptr, offer, train, m_variant, m_generator, m_strategy, m_goal, m_tests, buttonFor(m_run)}));
    train->setHidden(project.isSystem() || project.subject.medium != Medium::Images);
    m_variant->setHidden(m_variant->count() == 1);
    const auto offerGenerators = [this] {
        m_generator->setVisible(
            m_workspace.project()->hasRenderer()
            && usesGenerator(m_strategy->currentData().toString().toStdString(), *m_workspace.project()));
    };
    connect(m_strategy, &QComboBox::currentIndexChanged, this, offerGenerators);
    offerGenerators();
    m_goal->setHidden(!project.hasSpace());
    layout()->setContentsMargins(10, 6, 8, 6);

    connect(&workspace, &Workspace::projectChanged, this, &RunCommands::showProject);
    connect(&workspace, &Workspace::runOpened, this, &RunCommands::updateActions);
    connect(&workspace.jobs(), &Worker::busyChanged, this, &RunCommands::updateActions);
    showProject();
}

void RunCommands::showProject()
{
    const Project& project = *m_workspace.project();
    m_title->setText(qs(project.name()
                        + (project.subject.name().empty() || project.subject.name() == project.name()
                               ? ""
                               : "  ·  " + project.subject.name()))
                         .left(70));
    updateActions();
}

void RunCommands::updateActions()
{
    const bool idle = !m_workspace.jobs().busy();
    m_run->setEnabled(idle);
    m_train->setEnabled(idle && m_workspace.project()->subject.medium == Medium::Images
                        && !m_workspace.project()->trainingData().empty());
    m_download->setEnabled(idle && !m_workspace.project()->missingDownloads().empty());
    m_replay->setEnabled(idle && m_workspace.run());
    m_resume->setEnabled(idle && m_workspace.run() && !m_workspace.run()->run().finished());
}

void RunCommands::run()
{
    run({.strategy = m_strategy->currentData().toString().toStdString(),
         .tests = m_tests->value(),
         .rendered = !m_generator->isHidden() && m_generator->currentIndex() == 1,
         .goal = static_cast<Goal>(m_goal->currentIndex()),
         .variant = m_variant->currentData().toString().toStdString(),
         .machine = machineForRuns()});
}

void RunCommands::run(const RunOptions& options)
{
    if (!m_workspace.requirements().save() || !m_workspace.tryTo([this] { requireSupplies(*m_workspace.project()); }))
        return;
    const auto launch = [this, options] {
        if (mayStart(m_workspace.project()->subject, options.strategy))
            start([options](const Project& project, const Job& job) { return startRun(project, options, job); });
    };
    const bool fromData =
        !usesGenerator(options.strategy, *m_workspace.project()) && !m_workspace.project()->isSystem();
    if (fromData && !m_workspace.project()->missingDownloads().empty())
        download(launch);
    else if (fromData || options.rendered.value_or(false) || m_workspace.project()->isSystem())
        launch();
    else
        m_workspace.startJob(
            ui("Running"),
            [project = m_workspace.project()](const Job&) {
                return isTrained(*project) || project->trainingData().empty();
            },
            [this, launch, options](bool ready) { ready ? launch() : offerTraining(options); });
}

bool RunCommands::mayStart(const SubjectSettings& subject, const std::string& strategy)
{
    const Project& project = *m_workspace.project();
    if (project.isSystem() && (strategy == "dataset" || strategy == "cached"))
        return true;
    if (strategy == "gaps" && !obtainConsentToSend(this, project.sentences.endpoint))
        return false;
    if ((strategy == "gaps" || !usesGenerator(strategy, project)) && !strategy.empty()
        && !obtainConsentToShow(this, project.labeler.endpoint))
        return false;
    if (usesGenerator(strategy, project) && !obtainConsentToGenerate(this, project))
        return false;
    return obtainConsent(this, subject) && (strategy != "surrogate" || obtainConsent(this, project.surrogate.own));
}

void RunCommands::offerTraining(const RunOptions& options)
{
    const int answer = ask(this, ui("The generator is not trained for this data and glossary."),
                           ui("Training takes some minutes, and only what has changed is trained."),
                           {ui("Train, then run"), ui("Run on the data instead")});
    if (answer == 0) {
        train([this, options] { run(options); });
    } else if (answer == 1) {
        m_strategy->setCurrentIndex(m_strategy->findData("dataset"));
        run();
    }
}

void RunCommands::resume()
{
    const Run& run = m_workspace.run()->run();
    if (m_workspace.requirements().save() && mayStart(m_workspace.runSubject(), run.replayOf ? "" : run.strategy))
        start([id = run.id](const Project& project,
                            const Job& job) { return resumeRun(project, id, {.machine = machineForRuns()}, job); },
              run.id);
}

void RunCommands::replay()
{
    const std::filesystem::path model =
        QFileDialog::getOpenFileName(this, ui("Replay on another model"), qs(m_workspace.runSubject().model),
                                     ui("Models (*.onnx *.pt *.pth *.ts *.safetensors *.fmu)"))
            .toStdString();
    if (!model.empty() && obtainConsent(this, {.model = model}))
        start([model, id = m_workspace.run()->run().id](const Project& project, const Job& job) {
            return replayRun(project, id, {.model = model, .machine = machineForRuns()}, job);
        });
}

void RunCommands::start(const Runner& runner, std::optional<int> resumed)
{
    const bool searches = m_workspace.project()->hasSpace() && !m_workspace.jobs().busy();
    m_workspace.startJob(
        ui("Running"), [project = m_workspace.project(), runner](const Job& job) { return runner(*project, job); },
        [this](const Run& done) {
            Q_EMIT m_workspace.announced(
                done.finished() ? ui("Run %1 took %2 s.", done.id, QLocale().toString(done.seconds, 'f', 1))
                                : ui("Run %1 was stopped. Its tests are kept, and it can be resumed.", done.id));
            m_workspace.showRun(done.id);
            if (!isSearch(done) && !(done.gaps && done.gaps->from))
                Q_EMIT ran();
        });
    if (searches)
        Q_EMIT m_workspace.searchStarted(resumed);
}

void RunCommands::train(const Callback& then)
{
    if (!m_workspace.requirements().save())
        return;
    if (!m_workspace.project()->missingDownloads().empty()) {
        download([this, then] { train(then); });
        return;
    }
    if (!obtainConsentToShow(this, m_workspace.project()->labeler.endpoint)
        || !obtainConsentToGenerate(this, *m_workspace.project()))
        return;
    m_workspace.startJob(
        ui("Training"),
        [project = m_workspace.project()](const Job& job) {
            return trainProject(*project, readRequirements(project->requirementsFile(), project->glossary),
                                Workspace::machine(), job);
        },
        [this, then](const std::vector<TrainedFile>& /*trained*/) {
            Q_EMIT m_workspace.announced(ui("The project's weights are up to date."));
            m_workspace.reloadProject();
            if (then)
                then();
        });
}

void RunCommands::download(const Callback& then)
{
    const std::vector<DataFile> missing = m_workspace.project()->missingDownloads();
    QStringList addresses;
    for (const DataFile& file : missing)
        addresses += qs(file.url);
    if (ask(this, ui("This needs data that is not on this machine. Download it?"), addresses.join('\n'),
            {ui("Download")})
        != 0)
        return;
    m_workspace.startJob(
        ui("Downloading"),
        [missing](const Job& job) {
            for (const DataFile& file : missing)
                fetch(file, job);
            return true;
        },
        [this, then](bool /*done*/) {
            Q_EMIT m_workspace.announced(ui("The data is on this machine."));
            m_workspace.reloadProject();
            if (then)
                then();
        });
}

} // namespace assay
