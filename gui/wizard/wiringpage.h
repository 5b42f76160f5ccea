#pragma once

#include "gui/shell/widgets.h"
#include "gui/shell/worker.h"
#include "setup/newproject.h"

#include <QLineEdit>
#include <QProgressBar>
#include <QTableWidget>
#include <QWizardPage>

namespace assay {

/// Drafts the project, shows how the model labels the data, and lets the classes and the scaling be corrected.
class WiringPage : public QWizardPage {
public:
    explicit WiringPage(std::function<Ingredients()> ingredients);

    /// Only while the page is complete.
    const ProjectDraft& draft() const { return *m_draft; }

    void initializePage() override;
    void cleanupPage() override { m_worker.forget(); }
    bool isComplete() const override { return m_draft.has_value(); }

private:
    void check();
    void present(ProjectDraft draft);
    void showConfusion();
    void outdate();

    std::function<Ingredients()> m_ingredients;
    std::optional<ProjectDraft> m_draft;
    QLabel* m_result = heading();
    Banner* m_problem = new Banner;
    QProgressBar* m_progress = new QProgressBar;
    QTableWidget* m_confusion = new QTableWidget;
    QLineEdit* m_classes = new QLineEdit;
    QLineEdit* m_divide = new QLineEdit;
    QLineEdit* m_mean = new QLineEdit;
    QLineEdit* m_deviation = new QLineEdit;
    Worker m_worker;
};

} // namespace assay
