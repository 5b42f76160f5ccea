#include "gui/shell/workspace.h"

#include "base/parallel.h"
#include "campaign/fingerprints.h"
#include "data/files.h"
#include "gui/shell/translation.h"
#include "store/corrections.h"
#include "store/runstore.h"
#include "subject/recurrent/recurrentmodel.h"

#include <QSettings>

namespace assay {

Workspace::Workspace(Project project)
    : m_project(std::make_shared<const Project>(std::move(project))), m_hasStates(mayBeRecurrent(m_project->subject)),
      m_settingsText(readText(m_project->settingsFile())), m_requirements(m_project)
{
    for (const Worker* worker : {&m_surveyor, &m_reader, &m_rescorer, &m_comparer, &m_jobs})
        connect(worker, &Worker::failed, this, &Workspace::troubled);
    connect(&m_jobs, &Worker::told, this, &Workspace::troubled);
    connect(&m_requirements, &RequirementsDocument::troubled, this, &Workspace::troubled);
    connect(&m_requirements, &RequirementsDocument::saved, this, &Workspace::checkWhetherOutdated);
    connect(this, &Workspace::searchStarted, this, [this] { m_searching = true; });
    // A search that fails has still stored what it found.
    const auto endSearch = [this] {
        if (m_searching)
            showRun(std::nullopt);
    };
    connect(&m_jobs, &Worker::failed, this, endSearch);
    connect(&m_jobs, &Worker::cancelled, this, endSearch);
    // Editors save in several steps.
    m_settling.setSingleShot(true);
    m_settling.setInterval(100);
    connect(&m_settling, &QTimer::timeout, this, &Workspace::takeChangesOnDisk);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this](const QString& file) {
        if (file == qs(m_project->subject.model))
            checkWhetherOutdated();
    });
    watchFiles();
    startSurvey();
    showRun(std::nullopt);
}

Machine Workspace::machine()
{
    return {.device = QSettings().value("device", "cpu").toString().toStdString(), .threads = availableCores()};
}

SubjectSettings Workspace::runSubject() const
{
    return withModel(*m_project, m_run ? m_run->run().modelOverride : "").subject;
}

bool Workspace::tryTo(const std::function<void()>& work)
{
    const Outcome<bool> outcome = attempt([&work] {
        work();
        return true;
    });
    if (const auto* diagnostic = std::get_if<Diagnostic>(&outcome))
        Q_EMIT troubled(*diagnostic);
    return std::holds_alternative<bool>(outcome);
}

void Workspace::watchFiles()
{
    // A file that was replaced has to be watched anew.
    for (const std::filesystem::path& path :
         {m_project->folder, m_project->settingsFile(), m_project->glossaryFile(), m_project->requirementsFile(),
          m_project->folder / "review.toml", Corrections::fileIn(m_project->folder), m_project->subject.model})
        if (exists(path) && !m_watcher.files().contains(qs(path)) && !m_watcher.directories().contains(qs(path)))
            m_watcher.addPath(qs(path));
}

void Workspace::takeChangesOnDisk()
{
    watchFiles();
    bool changed = false;
    tryTo([&] {
        m_requirements.takeChangesOnDisk();
        changed = readText(m_project->settingsFile()) != m_settingsText
                  || m_project->readGlossaryText() != m_project->glossaryText
                  || std::ranges::any_of(m_project->data,
                                         [corrections = Corrections(m_project->folder)](const DataSource& source) {
                                             return corrections.of(source.name) != source.corrections;
                                         });
    });
    if (changed)
        reloadProject();
    rescoreRun();
}

void Workspace::reloadProject()
{
    if (!tryTo([this] {
            m_project = std::make_shared<const Project>(openProject(m_project->folder));
            m_settingsText = readText(m_project->settingsFile());
        }))
        return;
    m_requirements.setProject(m_project);
    startSurvey();
    checkWhetherOutdated();
    Q_EMIT projectChanged();
}

void Workspace::startSurvey()
{
    m_survey.reset();
    m_surveyor.start(
        [project = m_project](const Job& job) {
            return std::make_shared<const DataSurvey>(*project, machine().threads, job);
        },
        [this](std::shared_ptr<const DataSurvey> survey) {
            m_survey = std::move(survey);
            Q_EMIT surveyChanged();
        });
}

void Workspace::showRun(std::optional<int> id)
{
    using Opened = std::pair<std::vector<Run>, std::shared_ptr<const OpenRun>>;
    m_reader.start(
        [project = m_project, id](const Job& job) {
            Opened opened(RunStore(project->folder, RunStore::Access::Read).runs(), nullptr);
            if (!opened.first.empty())
                opened.second = std::make_shared<const OpenRun>(openRun(*project, id, job));
            return opened;
        },
        [this](Opened opened) {
            m_rescorer.forget();
            m_comparer.forget();
            std::tie(m_runs, m_run) = std::move(opened);
            m_searching = m_searching && m_jobs.busy();
            Q_EMIT runOpened();
        });
}

void Workspace::rescoreRun()
{
    if (!m_run)
        return;
    m_rescorer.start([project = m_project, run = m_run](const Job&) { return rescored(*run, Review(project->folder)); },
                     [this](OpenRun run) {
                         if (run.review == m_run->review)
                             return;
                         run.results.changes = m_run->results.changes;
                         m_run = std::make_shared<const OpenRun>(std::move(run));
                         Q_EMIT runRefreshed();
                     });
}

/// Apart from rescoring, as it may have to read all of the data.
void Workspace::checkWhetherOutdated()
{
    if (!m_run)
        return;
    m_comparer.start([project = m_project, run = m_run](const Job&) { return changesSince(run->run(), *project); },
                     [this](std::vector<std::string> changes) {
                         if (changes == m_run->results.changes)
                             return;
                         OpenRun run = *m_run;
                         run.results.changes = std::move(changes);
                         m_run = std::make_shared<const OpenRun>(std::move(run));
                         Q_EMIT runRefreshed();
                     });
}

} // namespace assay
