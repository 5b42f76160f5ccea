#pragma once

#include "gui/shell/widgets.h"
#include "gui/shell/worker.h"
#include "setup/fmuproject.h"

#include <QLineEdit>
#include <QTableWidget>
#include <QWizardPage>

namespace assay {

/// Reads an FMU's variables, and asks for the range of each input.
class RangesPage : public QWizardPage {
public:
    using Paths = std::function<std::pair<std::filesystem::path, std::filesystem::path>()>;

    /// `paths` gives the project's folder and the FMU.
    explicit RangesPage(Paths paths);

    /// Once the page has been accepted.
    const FmuDraft& draft() const { return *m_draft; }

    void initializePage() override;
    bool isComplete() const override { return m_draft.has_value(); }
    bool validatePage() override;

private:
    void present(FmuDraft draft);
    void takeEntries();

    Paths m_paths;
    std::optional<FmuDraft> m_draft;
    QTableWidget* m_inputs = new QTableWidget;
    QLineEdit* m_horizon = new QLineEdit;
    QLabel* m_outputs = quietLabel();
    Banner* m_problem = new Banner;
    Worker m_reader;
};

} // namespace assay
