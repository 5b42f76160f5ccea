#include "gui/review/testspage.h"

#include "gui/review/comparisontab.h"
#include "gui/review/explanationtab.h"
#include "gui/review/gallerytab.h"
#include "gui/review/measurestab.h"
#include "gui/shell/translation.h"

#include <QSettings>
#include <QSplitter>

namespace assay {

TestsPage::TestsPage(Workspace& workspace, const Menus& menus, RunCommands& commands) : m_workspace(workspace)
{
    m_runs->setAccessibleName(ui("Shown run"));
    m_runs->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_overview->setWordWrap(false);
    m_tabs->setDocumentMode(true);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setObjectName("verdicts");
    splitter->addWidget(m_verdicts);
    splitter->addWidget(m_tabs);
    splitter->setStretchFactor(1, 1);
    QBoxLayout* content = column({widgetWith(row({m_runs, nullptr, m_overview}), 6), m_cautions, splitter});
    content->setSpacing(0);
    content->setStretch(2, 1);
    addWidget(emptyState("tests", ui("No tests yet"),
                         ui("Run the requirements to see verdicts, and the inputs that fail."),
                         buttonFor(commands.runAction())));
    addWidget(widgetWith(content));
    addTabs(menus, commands);

    connect(m_runs, &QComboBox::activated, this, [this] { m_workspace.showRun(m_runs->currentData().toInt()); });
    connect(m_verdicts, &QTreeWidget::itemActivated, this,
            [this](const QTreeWidgetItem* item) { Q_EMIT m_workspace.requirementWanted(item->text(0).toStdString()); });
    connect(&workspace, &Workspace::runOpened, this, [this, splitter] {
        showRun();
        if (!QSettings().contains("layout/verdicts"))
            splitter->setSizes({m_verdicts->sizeHint().height(), 1});
    });
    for (const auto signal : {&Workspace::runRefreshed, &Workspace::themeChanged})
        connect(&workspace, signal, this, &TestsPage::showVerdicts);
}

void TestsPage::addTabs(const Menus& menus, RunCommands& commands)
{
    auto* gallery = new GalleryTab(m_workspace, menus);
    auto* explanation = new ExplanationTab(m_workspace, menus);
    m_explain = explanation->explainAction();
    auto* measures = new MeasuresTab(m_workspace, menus, commands);
    const auto reveal = [this](QWidget* tab) {
        Q_EMIT attentionWanted();
        m_tabs->setCurrentWidget(tab);
        tab->setFocus();
    };
    menus.review->addSeparator();
    const std::array<std::pair<QWidget*, QString>, 4> tabs{
        {{gallery, ui("Gallery")},
         {explanation, ui("Explanation")},
         {new ComparisonTab(m_workspace, commands.replayAction()), ui("Comparison")},
         {measures, ui("Measures")}}};
    for (const auto& [tab, title] : tabs)
        addCommand(menus.review, this, title, QKeySequence("Alt+" + QString::number(m_tabs->addTab(tab, title) + 1)),
                   [reveal, tab] { reveal(tab); });
    setFocusProxy(gallery);

    connect(m_verdicts, &QTreeWidget::itemSelectionChanged, this, [this, gallery, measures] {
        gallery->showRequirements(m_verdicts->chosen());
        measures->setRequirements(m_verdicts->chosen());
    });
    connect(&m_workspace, &Workspace::testsWanted, this, [=, this](const std::string& id) {
        m_verdicts->choose(positionOf(id));
        reveal(gallery);
    });
    connect(&m_workspace, &Workspace::theseTestsWanted, this, [=, this](const std::vector<int>& positions) {
        // While a search goes on, the positions are those of a run that this page does not have yet.
        if (m_workspace.isSearching() || positions.empty())
            return;
        m_verdicts->choose((*m_workspace.run()->tests)[positions.front()].requirement);
        gallery->showTests(positions);
        reveal(gallery);
    });
    connect(explanation, &ExplanationTab::attentionWanted, this, [=] { reveal(explanation); });
    connect(explanation, &ExplanationTab::regionWanted, this, [=, this](const Region& region) {
        Q_EMIT m_workspace.testsWanted(region.requirement);
        if (region.box) {
            Q_EMIT m_workspace.theseTestsWanted(testsIn(*m_workspace.run(), region));
            return;
        }
        gallery->showRegion(positionOf(region.requirement).value_or(0), region.condition);
    });
    connect(measures, &MeasuresTab::marginWanted, this, [=](double margin) {
        gallery->showMarginsUpTo(margin);
        reveal(gallery);
    });
}

std::optional<int> TestsPage::positionOf(const std::string& id) const
{
    const std::vector<RunRequirement>& requirements = m_workspace.run()->run().requirements;
    const auto found = std::ranges::find(requirements, id, &RunRequirement::id);
    return found == requirements.end() ? std::nullopt : std::optional(static_cast<int>(found - requirements.begin()));
}

void TestsPage::showRun()
{
    setCurrentIndex(m_workspace.run() ? 1 : 0);
    m_runs->clear();
    for (const Run& run : m_workspace.runs())
        m_runs->addItem(titleOf(run), run.id);
    m_verdicts->clearSelection();
    showVerdicts();
    if (isVisible())
        setFocus();
}

void TestsPage::showVerdicts()
{
    if (!m_workspace.run())
        return;
    const Results& results = m_workspace.run()->results;
    m_runs->setCurrentIndex(m_runs->findData(results.run.id));
    m_verdicts->present(results);
    QStringList parts;
    for (const Verdict verdict : {Verdict::Violated, Verdict::Inconclusive, Verdict::NotFalsified, Verdict::Holds})
        if (results.count(verdict) > 0)
            parts += titleOf(verdict) + ": " + countText(results.count(verdict));
    m_overview->setText(parts.join("   ·   "));
    QStringList cautions;
    for (const Message& caution : results.cautions())
        cautions += translated(caution);
    m_cautions->present(cautions.join(' '));
}

} // namespace assay
