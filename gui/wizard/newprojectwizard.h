#pragma once

#include "gui/wizard/pathfield.h"
#include "gui/wizard/rangespage.h"
#include "gui/wizard/wiringpage.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QWizard>

namespace assay {

/// Makes a project from a model and data, or from a simulator. Nothing is written before the last page is accepted.
class NewProjectWizard : public QWizard {
public:
    explicit NewProjectWizard(QWidget* parent);

    std::filesystem::path folder() const { return m_folder->path(); }
    bool wantsTraining() const { return m_train->isEnabled() && m_train->isChecked(); }

    bool validateCurrentPage() override;
    int nextId() const override;

protected:
    void initializePage(int id) override;

private:
    enum Page { Model, Data, Wiring, Features, Ranges, Requirements };

    QWizardPage* modelPage();
    QWizardPage* dataPage();
    Ingredients ingredients() const;
    std::vector<Feature> chosenFeatures() const;
    void listFeatures();

    PathField* m_model;
    QComboBox* m_detector = new QComboBox;
    PathField* m_expected;
    PathField* m_folder;
    PathField* m_data;
    PathField* m_labels;
    QButtonGroup m_role;
    PathField* m_trainingData;
    PathField* m_trainingLabels;
    WiringPage* m_wiring;
    RangesPage* m_ranges;
    QTreeWidget* m_features;
    QPlainTextEdit* m_requirements = new QPlainTextEdit;
    QCheckBox* m_train;
    Banner* m_problem = new Banner;
};

} // namespace assay
