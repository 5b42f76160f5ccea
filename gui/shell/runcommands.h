#pragma once

#include "campaign/runner.h"
#include "gui/shell/widgets.h"
#include "gui/shell/workspace.h"

#include <QComboBox>
#include <QSpinBox>

namespace assay {

/// The bar above the pages, and the commands that run, train and download. Each first asks for what it lacks.
class RunCommands : public QWidget {
    Q_OBJECT

public:
    RunCommands(Workspace& workspace, const Menus& menus);

    /// As the bar says.
    void run();
    void run(const RunOptions& options);
    void train(const Callback& then = {});
    void download(const Callback& then = {});

    QAction* runAction() const { return m_run; }
    QAction* replayAction() const { return m_replay; }

Q_SIGNALS:
    void ran();

private:
    using Runner = std::function<Run(const Project&, const Job&)>;

    void offerTraining(const RunOptions& options);
    void resume();
    void replay();
    bool mayStart(const SubjectSettings& subject, const std::string& strategy);
    void start(const Runner& runner, std::optional<int> resumed = {});
    void showProject();
    void updateActions();

    Workspace& m_workspace;
    QLabel* m_title = heading();
    QComboBox* m_strategy = new QComboBox;
    QComboBox* m_goal = new QComboBox;
    QComboBox* m_generator = new QComboBox;
    QComboBox* m_variant = new QComboBox;
    QSpinBox* m_tests = new QSpinBox;
    QAction* m_run;
    QAction* m_resume;
    QAction* m_replay;
    QAction* m_train;
    QAction* m_download;
};

} // namespace assay
