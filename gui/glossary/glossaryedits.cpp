#include "gui/glossary/glossaryedits.h"

#include "data/files.h"
#include "gui/shell/translation.h"
#include "language/glossarywriter.h"
#include "store/renaming.h"

#include <QInputDialog>

namespace assay {
namespace {

class TextsEdit : public QUndoCommand {
public:
    /// The requirements are touched only if the two texts differ.
    TextsEdit(Workspace& workspace, const QString& title, ProjectTexts before, ProjectTexts after)
        : QUndoCommand(title), m_workspace(workspace), m_before(std::move(before)), m_after(std::move(after))
    {
    }

    void redo() override { change(m_before, m_after); }
    void undo() override { change(m_after, m_before); }

private:
    void change(const ProjectTexts& from, const ProjectTexts& to)
    {
        const std::shared_ptr<const Project> project = m_workspace.project();
        RequirementsDocument& document = m_workspace.requirements();
        const bool withRequirements = from.requirements != to.requirements;
        setObsolete((withRequirements && !document.save()) || !m_workspace.tryTo([&] {
            if (project->readGlossaryText() != from.glossary
                || (withRequirements && document.plainText() != from.requirements))
                fail({project->glossaryFile()}, "this step would overwrite later changes, so it was left out");
            parseProject(project->folder, readText(project->settingsFile()), to.glossary);
            std::vector files{std::pair(project->glossaryFile(), to.glossary)};
            if (withRequirements)
                files.emplace_back(project->requirementsFile(), document.fileText(to.requirements));
            writeFiles(files);
            m_workspace.reloadProject();
            document.takeChangesOnDisk();
        }));
    }

    Workspace& m_workspace;
    ProjectTexts m_before;
    ProjectTexts m_after;
};

} // namespace

void editFeature(Workspace& workspace, int index, const std::optional<Feature>& feature, const QString& title)
{
    workspace.tryTo([&] {
        const std::shared_ptr<const Project> project = workspace.project();
        const std::string text = withFeatureTable(project->glossaryText, index,
                                                  feature ? featureToml(*feature, project->glossary.entities) : "");
        if (text != project->glossaryText)
            workspace.undoStack().push(
                new TextsEdit(workspace, title, {.glossary = project->glossaryText}, {.glossary = text}));
    });
}

void renameTerm(Workspace& workspace, int feature, int term, const QString& name)
{
    workspace.tryTo([&] {
        const std::shared_ptr<const Project> project = workspace.project();
        const ProjectTexts before{.glossary = project->glossaryText,
                                  .requirements = workspace.requirements().plainText()};
        workspace.undoStack().push(
            new TextsEdit(workspace, ui("rename a term"), before,
                          withTermRenamed(*project, before.requirements, feature, term, name.toStdString())));
    });
}

void askToRenameTerm(QWidget* parent, Workspace& workspace, int feature, int term)
{
    const std::shared_ptr<const Project> project = workspace.project();
    const QString before = qs(project->glossary.features[feature].terms[term].name);
    const QString name =
        QInputDialog::getText(parent, ui("Rename a term"), ui("New name, in the glossary and in all requirements:"),
                              QLineEdit::Normal, before);
    if (!name.isEmpty() && name != before && project == workspace.project())
        renameTerm(workspace, feature, term, name);
}

} // namespace assay
