#pragma once

#include "gui/review/detailpanel.h"
#include "gui/review/facettree.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>

namespace assay {

/// Filters, the gallery and the detail view, with the commands of triage.
class GalleryTab : public QWidget {
public:
    GalleryTab(Workspace& workspace, const Menus& menus);

    /// The failures if there are any, and otherwise all tests.
    void showRequirements(const std::vector<int>& requirements);
    /// The failures of one requirement among the inputs whose terms meet the condition.
    void showRegion(int requirement, const Condition& condition);
    /// By their positions, in order.
    void showTests(std::vector<int> positions);
    void showMarginsUpTo(double margin);

private:
    QWidget* makeTriage(const Menus& menus);
    QLayout* makeBar();
    void startOver();
    void query();
    void present(const std::shared_ptr<const OpenRun>& run, const TestQuery& asked, QueryResult result);
    std::optional<int> current() const;
    /// With the other tests of each selected input.
    std::vector<int> selected() const;
    void showCurrent();
    void decide(std::optional<Decision::Kind> kind);
    void saveNote();

    Workspace& m_workspace;
    TestQuery m_query;
    /// The run that the gallery's positions belong to.
    std::shared_ptr<const OpenRun> m_shown;
    std::multimap<int, int> m_twins;
    Gallery* m_gallery;
    FacetTree* m_facets = new FacetTree;
    QLabel* m_count = label();
    QComboBox* m_order = new QComboBox;
    QDoubleSpinBox* m_margin = new QDoubleSpinBox;
    QLineEdit* m_note = new QLineEdit;
    std::optional<int> m_noted; ///< The test that the note's box belongs to.
    std::map<Decision::Kind, QAction*> m_decisions;
    QAction* m_correct = nullptr;
    QWidget* m_correctButton = nullptr;
    DetailPanel* m_detail;
    Worker m_worker;
};

} // namespace assay
