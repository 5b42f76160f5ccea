#pragma once

#include "campaign/browsing.h"
#include "campaign/preview.h"
#include "gui/editor/requirementsdocument.h"

#include <QUndoStack>

namespace assay {

/// What the pages of one open project share. It hands out snapshots, which workers may keep.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(Project project);

    const std::shared_ptr<const Project>& project() const { return m_project; }
    RequirementsDocument& requirements() { return m_requirements; }
    /// Null while it is being made.
    const std::shared_ptr<const DataSurvey>& survey() const { return m_survey; }
    /// Newest first.
    const std::vector<Run>& runs() const { return m_runs; }
    /// The run that is shown; null if there is none.
    const std::shared_ptr<const OpenRun>& run() const { return m_run; }
    /// What the shown run tested.
    SubjectSettings runSubject() const;
    /// Whether the model that the project was opened with has states, or may have.
    bool hasStates() const { return m_hasStates; }
    QUndoStack& undoStack() { return m_undoStack; }
    /// From `searchStarted` until a run is shown.
    bool isSearching() const { return m_searching; }
    Worker& jobs() { return m_jobs; }
    static Machine machine();

    /// Starts the one job that the job panel shows, unless another is going.
    template <typename Work, typename Done> void startJob(const QString& title, Work work, Done done)
    {
        if (m_jobs.busy()) {
            Q_EMIT jobRefused();
            return;
        }
        Q_EMIT jobStarted(title);
        m_jobs.start(std::move(work), std::move(done));
    }

    /// Does quick work on this thread, and reports its failure. Returns whether it succeeded.
    bool tryTo(const std::function<void()>& work);
    /// Reads the project's files again. If they are broken, it says so and keeps what it had.
    void reloadProject();
    /// The newest, if no id is given.
    void showRun(std::optional<int> id);
    /// Reads the decisions again.
    void rescoreRun();

Q_SIGNALS:
    void projectChanged();
    void surveyChanged();
    void runOpened();
    void runRefreshed();
    void statesChanged();
    void themeChanged();

    void jobStarted(const QString& title);
    void jobRefused();
    /// A search of a simulator has begun, or goes on with that run.
    void searchStarted(std::optional<int> resumed);
    void troubled(const assay::Diagnostic& diagnostic);
    void announced(const QString& news);

    // Requests to go somewhere.
    void requirementWanted(const std::string& id);
    void locationWanted(const assay::Location& location);
    void testsWanted(const std::string& requirementId);
    /// By their positions in the shown run, in order.
    void theseTestsWanted(const std::vector<int>& positions);

private:
    void startSurvey();
    void checkWhetherOutdated();
    void watchFiles();
    void takeChangesOnDisk();

    std::shared_ptr<const Project> m_project;
    bool m_hasStates;
    std::string m_settingsText;
    RequirementsDocument m_requirements;
    std::shared_ptr<const DataSurvey> m_survey;
    std::vector<Run> m_runs;
    std::shared_ptr<const OpenRun> m_run;
    bool m_searching = false;
    QUndoStack m_undoStack;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
    Worker m_surveyor;
    Worker m_reader;
    Worker m_rescorer;
    Worker m_comparer;
    Worker m_jobs;
};

} // namespace assay
