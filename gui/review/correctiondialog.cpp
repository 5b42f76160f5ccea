#include "gui/review/correctiondialog.h"

#include "gui/shell/translation.h"
#include "gui/shell/widgets.h"
#include "labeling/givenlabels.h"
#include "store/corrections.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>

namespace assay {

namespace {

class CorrectionEdit : public QUndoCommand {
public:
    CorrectionEdit(Workspace& workspace, Corrections::Changes changes)
        : QUndoCommand(ui("a correction of labels")), m_workspace(workspace), m_changes(std::move(changes))
    {
    }

    void undo() override { redo(); }

    void redo() override
    {
        setObsolete(
            !m_workspace.tryTo([this] { m_changes = Corrections::change(m_workspace.project()->folder, m_changes); }));
        m_workspace.reloadProject();
    }

private:
    Workspace& m_workspace;
    Corrections::Changes m_changes; ///< Those that the next call makes.
};

std::map<std::string, std::string> correctedTermsOf(const DataItem& item, const Project& project)
{
    const auto source = std::ranges::find(project.data, item.source, &DataSource::name);
    return source != project.data.end() && source->corrections.contains(item.name)
               ? source->corrections.at(item.name)
               : std::map<std::string, std::string>();
}

/// What the run had for the feature of that name.
std::string termIn(const Test& test, const Glossary& glossary, const std::string& feature)
{
    const auto found = std::ranges::find(glossary.features, feature, &Feature::name);
    return found == glossary.features.end()
               ? ""
               : found->nameOf(test.labels.facts.values[found - glossary.features.begin()]);
}

} // namespace

void correctLabels(QWidget* parent, Workspace& workspace, const Test& test)
{
    // The run and the project may be replaced while the dialog is open.
    const DataItem item = *test.item;
    const std::shared_ptr<const Project> project = workspace.project();
    const Glossary& glossary = project->glossary;
    const OpenRun& run = *workspace.run();
    QDialog dialog(parent);
    dialog.setWindowTitle(ui("Correct the labels"));
    auto* form = new QFormLayout;
    std::map<std::string, QComboBox*> boxes;
    const auto addRow = [&](const std::string& key, const QString& name, const std::string& inRun) {
        QComboBox* box = boxes[key] = new QComboBox;
        box->setAccessibleName(name);
        box->addItem(ui("Not corrected (%1 in this run)", inRun.empty() ? ui("unknown") : qs(inRun)), "");
        form->addRow(label(name), box);
        return box;
    };
    if (!glossary.outputs.classes.empty()) {
        QComboBox* box = addRow(correctedClass, ui("Class"),
                                test.labels.trueLabel ? run.run().outputs.classes[*test.labels.trueLabel] : "");
        for (const std::string& name : glossary.outputs.classes)
            box->addItem(qs(name), qs(name));
    }
    for (const auto& [index, feature] : std::views::enumerate(glossary.features)) {
        if (!glossary.isToldByEye(static_cast<int>(index)))
            continue;
        QComboBox* box = addRow(correctionKeyOf(feature), qs(feature.name), termIn(test, run.glossary, feature.name));
        for (const Value value : std::views::iota(Value{0}, static_cast<Value>(feature.valueCount())))
            box->addItem(qs(feature.nameOf(value)), qs(correctionTermOf(feature, value)));
    }
    std::map<std::string, int> before;
    std::map<std::string, std::string> corrected = correctedTermsOf(item, *project);
    for (const auto& [key, box] : boxes)
        box->setCurrentIndex(before[key] = std::max(box->findData(qs(corrected[key])), 0));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    dialog.setLayout(column({heading(qs(item.name)),
                             quietLabel(ui("Corrections outrank the data and all labelers, from the next run on.")),
                             form, buttons}));
    dialog.layout()->setContentsMargins(14, 14, 14, 14);
    if (dialog.exec() != QDialog::Accepted)
        return;
    Corrections::Changes changes;
    for (const auto& [key, box] : boxes)
        if (box->currentIndex() != before[key])
            changes[{item.source, item.name, key}] =
                box->currentIndex() == 0
                    ? std::nullopt
                    : std::optional(Corrections::entryFor(box->currentData().toString().toStdString()));
    if (!changes.empty())
        workspace.undoStack().push(new CorrectionEdit(workspace, std::move(changes)));
}

QStringList correctionsOf(const DataItem& item, const Project& project)
{
    QStringList all;
    for (const auto& [key, term] : correctedTermsOf(item, project))
        all += qs(key) + ": " + qs(term);
    return all;
}

} // namespace assay
