#include "gui/shell/projectview.h"

#include "gui/coverage/coveragepage.h"
#include "gui/editor/editorpage.h"
#include "gui/glossary/glossarypage.h"
#include "gui/report/reportpage.h"
#include "gui/review/testspage.h"
#include "gui/search/searchpage.h"
#include "gui/shell/jobpanel.h"
#include "gui/shell/translation.h"
#include "gui/states/statespage.h"

#include <QActionGroup>
#include <QSettings>
#include <QSplitter>
#include <QTabWidget>
#include <QToolButton>

namespace assay {
namespace {

QFrame* rule(QFrame::Shape shape)
{
    auto* line = new QFrame;
    line->setFrameShape(shape);
    line->setForegroundRole(QPalette::Mid);
    shape == QFrame::VLine ? line->setFixedWidth(1) : line->setFixedHeight(1);
    return line;
}

} // namespace

ProjectView::ProjectView(Project project, const Menus& menus)
    : m_workspace(std::move(project)), m_commands(new RunCommands(m_workspace, menus)), m_modes(new QActionGroup(this))
{
    QAction* undo = m_workspace.undoStack().createUndoAction(this);
    QAction* redo = m_workspace.undoStack().createRedoAction(this);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    menus.edit->addActions({undo, redo});

    auto* editor = new EditorPage(m_workspace, menus, [this] { m_commands->download(); });
    auto* writing = new QTabWidget;
    writing->setDocumentMode(true);
    writing->addTab(editor, ui("Sentences"));
    writing->addTab(new GlossaryPage(m_workspace, menus), ui("Glossary"));
    writing->setFocusProxy(editor);
    auto* testsPage = new TestsPage(m_workspace, menus, *m_commands);
    QAction* requirements = addMode(writing, ui("Requirements"), "requirements", 1, menus);
    QAction* tests = addMode(testsPage, ui("Tests"), "tests", 2, menus);
    if (m_workspace.project()->hasSpace())
        addSearchPage(*testsPage, menus);
    if (!m_workspace.project()->glossary.features.empty())
        addMode(new CoveragePage(m_workspace, *m_commands), ui("Coverage"), "coverage", 4, menus);
    if (m_workspace.hasStates()) {
        auto* states = new StatesPage(m_workspace, menus, *m_commands);
        connect(states, &StatesPage::attentionWanted, addMode(states, ui("States"), "states", 5, menus),
                &QAction::trigger);
    }
    addMode(new ReportPage(m_workspace, menus, m_commands->runAction()), ui("Report"), "report", 6, menus);
    const auto showWriting = [requirements, writing](int tab) {
        writing->setCurrentIndex(tab);
        requirements->trigger();
        writing->currentWidget()->setFocus();
    };
    addCommand(menus.view, this, ui("Glossary"), QKeySequence("Ctrl+G"), [showWriting] { showWriting(1); });
    connect(editor, &EditorPage::attentionWanted, this, [showWriting] { showWriting(0); });
    connect(testsPage, &TestsPage::attentionWanted, tests, &QAction::trigger);
    connect(m_commands, &RunCommands::ran, tests, &QAction::trigger);

    m_modeBar->setAccessibleName(ui("Pages"));
    m_modeBar->setOrientation(Qt::Vertical);
    m_modeBar->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    m_modeBar->setIconSize({26, 26});
    QBoxLayout* main =
        column({m_commands, rule(QFrame::HLine), m_pages, rule(QFrame::HLine), new JobPanel(m_workspace, menus)});
    main->setSpacing(0);
    main->setStretch(2, 1);
    setLayout(row({m_modeBar, rule(QFrame::VLine), main}));
    layout()->setSpacing(0);
    requirements->trigger();
    setFocusProxy(writing);
    for (QSplitter* splitter : findChildren<QSplitter*>()) {
        const QString key = "layout/" + splitter->objectName();
        splitter->setChildrenCollapsible(false);
        splitter->restoreState(QSettings().value(key).toByteArray());
        connect(splitter, &QSplitter::splitterMoved, this,
                [splitter, key] { QSettings().setValue(key, splitter->saveState()); });
    }
}

ProjectView::~ProjectView()
{
    m_workspace.jobs().cancel();
    // A field that loses the focus saves its text. After that, no signal may reach a page that is half destroyed.
    if (QWidget* focused = focusWidget())
        focused->clearFocus();
    for (QObject* object : findChildren<QObject*>() + QObjectList{&m_workspace, &m_workspace.requirements()})
        object->blockSignals(true);
    // The pages refer to the workspace, which as a member would go first.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void ProjectView::addSearchPage(const TestsPage& testsPage, const Menus& menus)
{
    auto* page = new SearchPage(m_workspace, m_commands->runAction(), testsPage.explainAction());
    QAction* mode = addMode(page, ui("Search"), "search", 3, menus);
    connect(&m_workspace, &Workspace::searchStarted, mode, &QAction::trigger);
    connect(testsPage.explainAction(), &QAction::triggered, page, &SearchPage::showRegions);
}

QAction* ProjectView::addMode(QWidget* page, const QString& title, const std::string& iconName, int number,
                              const Menus& menus)
{
    m_pages->addWidget(page);
    QAction* action = addCommand(
        menus.view, this, title, QKeySequence("Ctrl+" + QString::number(number)),
        [this, page] {
            m_pages->setCurrentWidget(page);
            page->setFocus();
        },
        iconName);
    action->setCheckable(true);
    m_modes->addAction(action);
    m_modeBar->addAction(action);
    m_modeBar->widgetForAction(action)->setMinimumSize(fontMetrics().horizontalAdvance(ui("Requirements")) + 20, 60);
    return action;
}

bool ProjectView::mayClose()
{
    if (m_workspace.jobs().busy()
        && ask(this, ui("A job is still going."), ui("What it has finished is kept."), {ui("Stop it")}) != 0)
        return false;
    RequirementsDocument& requirements = m_workspace.requirements();
    if (!requirements.text().isModified())
        return true;
    const int answer = ask(this, ui("Save the requirements?"), ui("They have changes that are not saved."),
                           {ui("Save"), ui("Discard")});
    if (answer == 1)
        m_workspace.tryTo([&requirements] { requirements.revert(); });
    return answer == 1 || (answer == 0 && requirements.save());
}

} // namespace assay
