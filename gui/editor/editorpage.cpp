#include "gui/editor/editorpage.h"

#include "gui/editor/importdialog.h"
#include "gui/glossary/glossaryedits.h"
#include "gui/shell/theme.h"
#include "gui/shell/translation.h"

#include <QFileDialog>
#include <QSplitter>

namespace assay {

EditorPage::EditorPage(Workspace& workspace, const Menus& menus, const Callback& download)
    : m_workspace(workspace), m_document(workspace.requirements()), m_editor(new SnlEditor(m_document)),
      m_findBar(new FindBar(m_editor)), m_meaning(new MeaningPanel(workspace, download))
{
    auto* splitter = new QSplitter;
    splitter->setObjectName("editor");
    QBoxLayout* left = column({m_alert, m_editor, m_problem, m_findBar});
    left->setSpacing(0);
    splitter->addWidget(widgetWith(left));
    splitter->addWidget(scrolling(m_meaning));
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({800, 380});
    setLayout(column({splitter}));
    setFocusProxy(m_editor);
    addCommands(menus);

    // Once for all of a keystroke's signals.
    m_catchUp.setSingleShot(true);
    connect(&m_catchUp, &QTimer::timeout, this, [this] {
        showProblem();
        const QTextBlock block = m_editor->textCursor().block();
        m_meaning->setRequirement(m_document.requirementAround(block),
                                  m_document.statementAround(block).first.blockNumber());
    });
    connect(m_editor, &SnlEditor::cursorPositionChanged, &m_catchUp, qOverload<>(&QTimer::start));
    connect(&m_document, &RequirementsDocument::problemsChanged, &m_catchUp, qOverload<>(&QTimer::start));
    connect(&m_document, &RequirementsDocument::alertChanged, this, &EditorPage::showAlert);
    const auto takeGlossary = [this] {
        m_editor->setGlossary(m_workspace.project()->glossary);
        m_catchUp.start();
    };
    connect(&workspace, &Workspace::projectChanged, this, takeGlossary);
    connect(&workspace, &Workspace::themeChanged, this, takeGlossary);
    connect(&workspace, &Workspace::requirementWanted, this, [this](const std::string& id) {
        if (const QTextBlock block = m_document.blockOf(id); block.isValid())
            goTo(QTextCursor(block));
        else
            Q_EMIT m_workspace.announced(ui("The project no longer has %1.", id));
    });
    connect(&workspace, &Workspace::locationWanted, this, [this](const Location& location) {
        if (location.file == m_workspace.project()->requirementsFile())
            goTo(m_document.rangeOf(location));
    });
    takeGlossary();
    showAlert();
}

void EditorPage::addCommands(const Menus& menus)
{
    const auto inEditor = [this](const Callback& work) {
        return [this, work] {
            Q_EMIT attentionWanted();
            work();
        };
    };
    addCommand(menus.file, this, ui("Save"), QKeySequence::Save, [this] { m_document.save(); });
    addCommand(
        menus.exchange, this, ui("Import requirements…"), QKeySequence("Ctrl+I"), [this] { importRequirements(); },
        "download");
    addCommand(menus.edit, this, ui("Find…"), QKeySequence::Find, inEditor([this] { m_findBar->open(); }), "find");
    addCommand(menus.edit, this, ui("Find next"), QKeySequence("F3"), inEditor([this] { m_findBar->find(); }));
    addCommand(menus.edit, this, ui("Complete"), QKeySequence("Ctrl+Space"),
               inEditor([this] { m_editor->offerCompletions(true); }));
    addCommand(menus.edit, this, ui("Next problem"), QKeySequence("F8"), [this] { goToNextProblem(); });
    addCommand(menus.edit, this, ui("Apply the first fix"), QKeySequence("Alt+Return"), inEditor([this] {
                   if (!m_fixes.empty())
                       m_fixes.front().onClick();
               }));
    addCommand(menus.edit, this, ui("Rename the term at the cursor…"), QKeySequence("Ctrl+Shift+R"),
               inEditor([this] { renameTermUnderCursor(); }));
}

void EditorPage::showAlert()
{
    using enum RequirementsDocument::Alert;
    const Callback keep = [this] { m_workspace.tryTo([this] { m_document.dismissAlert(); }); };
    const Callback revert = [this] { m_workspace.tryTo([this] { m_document.revert(); }); };
    switch (m_document.alert()) {
    case None:
        m_alert->hide();
        break;
    case Recovered:
        m_alert->present(ui("Text that was not saved last time has been recovered."),
                         {{ui("Keep it"), keep}, {ui("Discard it"), revert}});
        break;
    case ChangedOnDisk:
        m_alert->present(ui("The file has changed on disk, and differs from the text here."),
                         {{ui("Load the file"), revert}, {ui("Keep mine"), keep}});
        Q_EMIT attentionWanted();
        break;
    }
}

void EditorPage::showProblem()
{
    const auto [first, last] = m_document.statementAround(m_editor->textCursor().block());
    const auto problem = std::ranges::find_if(m_document.problems(), [&](const RequirementsDocument::Problem& each) {
        return each.range.selectionStart() >= first.position()
               && each.range.selectionStart() < last.position() + last.length();
    });
    m_fixes.clear();
    if (problem == m_document.problems().end()) {
        m_problem->hide();
        return;
    }
    const std::vector<std::string>& fixes = problem->diagnostic.fixes;
    for (const std::string& fix : fixes) {
        // The message quotes both readings, which are too long for buttons.
        const QString reading = m_fixes.empty() ? ui("First reading") : ui("Second reading");
        const QString single = fix.empty() ? ui("Remove it") : ui("Write “%1”", fix);
        m_fixes.push_back({.text = fixes.size() > 1 ? reading : single, .onClick = [this, fix, range = problem->range] {
                               QTextCursor cursor = range;
                               if (fix.empty() && cursor.document()->characterAt(range.selectionStart() - 1) == ' ') {
                                   cursor.setPosition(range.selectionStart() - 1);
                                   cursor.setPosition(range.selectionEnd(), QTextCursor::KeepAnchor);
                               }
                               cursor.insertText(qs(fix));
                               m_editor->setFocus();
                           }});
    }
    m_problem->present(translated(problem->diagnostic.message), m_fixes, iconOf(problem->diagnostic.severity));
}

void EditorPage::goTo(const QTextCursor& cursor)
{
    Q_EMIT attentionWanted();
    m_editor->setTextCursor(cursor);
    m_editor->centerCursor();
    m_editor->setFocus();
}

void EditorPage::goToNextProblem()
{
    const int here = m_editor->textCursor().selectionStart();
    const auto next =
        std::ranges::min_element(m_document.problems(), {}, [here](const RequirementsDocument::Problem& problem) {
            return std::pair(problem.range.selectionStart() <= here, problem.range.selectionStart());
        });
    if (next != m_document.problems().end())
        goTo(next->range);
}

void EditorPage::renameTermUnderCursor()
{
    if (const auto term = m_editor->termUnderCursor())
        askToRenameTerm(this, m_workspace, term->first, term->second);
    else
        Q_EMIT m_workspace.announced(ui("Put the cursor on a term first."));
}

void EditorPage::importRequirements()
{
    const std::filesystem::path file = QFileDialog::getOpenFileName(this, ui("Import requirements"), {},
                                                                    ui("Requirements (*.csv *.tsv *.reqif *.reqifz)"))
                                           .toStdString();
    if (file.empty() || !m_document.save())
        return;
    m_workspace.startJob(
        ui("Importing"), [file](const Job&) { return readRequirementTable(file); },
        [this](const Table& source) {
            const std::optional<Mapping> mapping = askForMapping(this, source);
            if (!mapping || !m_document.save())
                return;
            m_workspace.startJob(
                ui("Importing"),
                [project = m_workspace.project(), source, mapping](const Job&) {
                    return assay::importRequirements(*project, source, *mapping);
                },
                [this](const ImportSummary& summary) {
                    m_workspace.tryTo([this] { m_document.takeChangesOnDisk(); });
                    Q_EMIT m_workspace.announced(translated(summary.text()));
                    Q_EMIT attentionWanted();
                });
        });
}

} // namespace assay
