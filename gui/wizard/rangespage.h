#pragma once

#include "gui/shell/widgets.h"
#include "gui/shell/worker.h"
#include "setup/simulatorproject.h"

#include <QLineEdit>
#include <QTableWidget>
#include <QWizardPage>

namespace assay {

/// Reads a simulator's inputs, and asks for the range of each input.
class RangesPage : public QWizardPage {
public:
    using Paths = std::function<std::pair<std::filesystem::path, std::filesystem::path>()>;

    /// `paths` gives the project's folder and the simulator's file.
    explicit RangesPage(Paths paths);

    /// Once the page has been accepted.
    const SimulatorDraft& draft() const { return *m_draft; }

    void initializePage() override;
    void cleanupPage() override;
    bool isComplete() const override { return m_draft.has_value(); }
    bool validatePage() override;

private:
    void present(SimulatorDraft draft);
    void takeEntries();

    Paths m_paths;
    std::optional<SimulatorDraft> m_draft;
    QTableWidget* m_inputs = new QTableWidget;
    QLineEdit* m_horizon = new QLineEdit;
    QLabel* m_outputs = quietLabel();
    Banner* m_problem = new Banner;
    bool m_completed = false;
    Worker m_reader;
};

} // namespace assay
