#pragma once

#include "gui/plots/histogram.h"
#include "gui/shell/widgets.h"
#include "gui/shell/workspace.h"

#include <QLineEdit>
#include <QListWidget>
#include <QTableWidget>

namespace assay {

/// Edits features, their terms and phrases, and their bands over the data's histogram.
class GlossaryPage : public QWidget {
public:
    GlossaryPage(Workspace& workspace, const Menus& menus);

protected:
    void showEvent(QShowEvent* event) override;

private:
    const Glossary& glossary() const { return m_workspace.project()->glossary; }
    int index() const { return m_features->currentRow(); }
    Feature feature() const { return glossary().features[index()]; }

    QMenu* additions();
    void listFeatures();
    void showFeature();
    void showTerms(const Feature& shown, const std::vector<int>& counts);

    void commit(const Feature& changed, const QString& title);
    void takeCell(int term, int column, const QString& text);
    void takePatterns();
    void addMeasure(const std::string& measure);
    void addColumn();
    void addTerm();
    void removeTerm();

    Workspace& m_workspace;
    QListWidget* m_features = new QListWidget;
    QWidget* m_details;
    QLabel* m_title = heading({}, 1.2);
    QLabel* m_origin = quietLabel();
    Histogram* m_histogram;
    QLineEdit* m_patterns = new QLineEdit;
    QTableWidget* m_terms = new QTableWidget;
    QWidget* m_termButtons;
    /// By measure or column. They outlast an edit, so that the histogram does not blink while the data is labelled
    /// again.
    std::map<std::string, std::vector<double>> m_numbers;
};

} // namespace assay
