#include "gui/shell/jobpanel.h"

#include "gui/shell/theme.h"
#include "gui/shell/translation.h"

#include <QHeaderView>

#include <ranges>

namespace assay {
namespace {

constexpr int progressSteps = 1000;
constexpr int mostListed = 200;

} // namespace

JobPanel::JobPanel(Workspace& workspace, const Menus& menus)
    : m_workspace(workspace), m_problems(table(ui("Problems"), {ui("Place"), ui("Problem")})),
      m_cancel(addCommand(
          menus.run, this, ui("Cancel"), QKeySequence("Ctrl+."), [&workspace] { workspace.jobs().cancel(); }, "stop")),
      m_cancelButton(buttonFor(m_cancel)),
      m_toggle(addCommand(menus.view, this, ui("Problems"), QKeySequence("Ctrl+J"), [this] { m_problems->setFocus(); }))
{
    m_problems->setHeaderHidden(true);
    m_problems->setUniformRowHeights(false);
    m_problems->setWordWrap(true);
    m_problems->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    m_problems->setFixedHeight(6 * fontMetrics().lineSpacing());
    m_problems->hide();
    m_toggle->setCheckable(true);
    m_status->setWordWrap(false);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_progress->setAccessibleName(ui("Progress"));
    m_progress->setFixedWidth(220);
    QBoxLayout* bar = row({m_status, m_progress, m_cancelButton, buttonFor(m_toggle)});
    bar->setStretch(0, 1);
    setLayout(column({m_problems, bar}));
    layout()->setContentsMargins(10, 4, 8, 4);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    connect(m_toggle, &QAction::toggled, m_problems, &QWidget::setVisible);
    for (const auto signal : {&QTreeWidget::itemActivated, &QTreeWidget::itemClicked})
        connect(m_problems, signal, this, [this](QTreeWidgetItem* item) {
            Q_EMIT m_workspace.locationWanted(m_places.at(m_problems->indexOfTopLevelItem(item)));
        });
    connect(&workspace, &Workspace::jobStarted, this, [this](const QString& title) {
        m_status->setText(title + "…");
        m_troubles.clear();
        listProblems();
    });
    connect(&workspace, &Workspace::projectChanged, this, [this] { m_troubles.clear(); });
    connect(&workspace, &Workspace::jobRefused, this,
            [this] { m_status->setText(ui("Another job is still going. Wait for it, or cancel it.")); });
    connect(&workspace, &Workspace::announced, m_status, &QLabel::setText);
    connect(&workspace, &Workspace::troubled, this, &JobPanel::addTrouble);
    connect(&workspace, &Workspace::themeChanged, this, &JobPanel::listProblems);
    m_listing.setSingleShot(true);
    connect(&m_listing, &QTimer::timeout, this, &JobPanel::listProblems);
    connect(&workspace.requirements(), &RequirementsDocument::problemsChanged, this, [this] { m_listing.start(100); });
    connect(&workspace.jobs(), &Worker::busyChanged, this, &JobPanel::showBusy);
    connect(&workspace.jobs(), &Worker::cancelled, this, [this] { m_status->setText(ui("Cancelled.")); });
    connect(&workspace.jobs(), &Worker::progressed, this, [this](const QString& stage, double share) {
        m_status->setText(stage + "…");
        m_progress->setRange(0, progressSteps);
        m_progress->setValue(static_cast<int>(share * progressSteps));
    });
    showBusy();
    listProblems();
}

void JobPanel::showBusy()
{
    const bool busy = m_workspace.jobs().busy();
    m_cancel->setEnabled(busy);
    m_cancelButton->setVisible(busy);
    m_progress->setVisible(busy);
    m_progress->setRange(0, 0);
    if (!busy)
        m_status->clear();
}

void JobPanel::addTrouble(const Diagnostic& diagnostic)
{
    std::erase_if(m_troubles, [&diagnostic](const Diagnostic& earlier) { return earlier.text() == diagnostic.text(); });
    m_troubles.insert(m_troubles.begin(), diagnostic);
    listProblems();
    m_toggle->setChecked(true);
}

void JobPanel::listProblems()
{
    std::vector<Diagnostic> all = m_troubles;
    for (const RequirementsDocument::Problem& problem : m_workspace.requirements().problems()) {
        Diagnostic now = problem.diagnostic;
        now.location.line = problem.range.document()->findBlock(problem.range.selectionStart()).blockNumber() + 1;
        if (!std::ranges::contains(m_troubles, now.text(), &Diagnostic::text))
            all.push_back(std::move(now));
    }
    m_problems->clear();
    m_places.clear();
    for (const Diagnostic& diagnostic : all | std::views::take(mostListed)) {
        const Location& place = m_places.emplace_back(diagnostic.location);
        const QString file = qs(std::filesystem::path(place.file).filename());
        auto* item = new QTreeWidgetItem(m_problems, {place.line > 0 ? file + ":" + QString::number(place.line) : file,
                                                      translated(diagnostic.message)});
        item->setIcon(0, iconOf(diagnostic.severity));
        item->setToolTip(1, toolTipOf(translated(diagnostic)));
    }
    m_toggle->setIconText(all.empty() ? ui("No problems") : ui("Problems: %1", all.size()));
    m_toggle->setIcon(all.empty() ? icon("accepted")
                                  : iconOf(std::ranges::max(all, {}, &Diagnostic::severity).severity));
    if (all.empty())
        m_toggle->setChecked(false);
}

} // namespace assay
