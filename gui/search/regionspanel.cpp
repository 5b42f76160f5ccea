#include "gui/search/regionspanel.h"

#include "gui/review/regioncard.h"
#include "gui/shell/theme.h"
#include "gui/shell/translation.h"

#include <QHeaderView>

namespace assay {

RegionsPanel::RegionsPanel(Workspace& workspace, QAction* explain)
    : m_workspace(workspace), m_tree(table(ui("Tree"), {ui("Where"), ui("Tests"), ui("Failed")})),
      m_explain(buttonFor(explain))
{
    m_tree->setRootIsDecorated(true);
    m_tree->setIndentation(12);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_tree->setToolTip(ui("Double-click a branch to see its tests."));
    m_tree->setExpandsOnDoubleClick(false);
    QBoxLayout* top = row({m_note, m_explain});
    top->setStretch(0, 1);
    QBoxLayout* sides = row({m_tree, column({top, scrolling(widgetWith(column({m_cards, nullptr})))})});
    sides->setStretch(0, 2);
    sides->setStretch(1, 3);
    setLayout(sides);
    connect(m_tree, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        Q_EMIT m_workspace.theseTestsWanted(m_view->branches().at(item->data(0, Qt::UserRole).toInt()).members);
    });
}

void RegionsPanel::present(const std::shared_ptr<const SearchView>& view)
{
    m_view = view;
    listBranches();
    listSentences();
}

void RegionsPanel::listBranches()
{
    m_tree->clear();
    std::vector<QTreeWidgetItem*> parents{m_tree->invisibleRootItem()};
    for (const auto& [at, branch] : std::views::enumerate(m_view->branches())) {
        parents.resize(branch.depth + 1);
        auto* item = new QTreeWidgetItem(parents.back(), {branch.depth == 0 ? ui("All tests") : qs(branch.condition),
                                                          countText(branch.tests), countText(branch.failed)});
        item->setData(0, Qt::UserRole, static_cast<int>(at));
        for (const int column : {1, 2})
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        if (!branch.sentence.empty())
            item->setIcon(0, iconOf(Verdict::Violated));
        parents.push_back(item);
    }
    m_tree->expandAll();
}

void RegionsPanel::listSentences()
{
    while (const std::unique_ptr<QLayoutItem> item{m_cards->takeAt(0)})
        item->widget()->deleteLater();
    const RunRequirement& requirement = m_view->run().run().requirements[m_view->position()];
    for (const Region& region : regionsOf(requirement))
        m_cards->addWidget(regionCard(m_workspace, region, [this, region] {
            Q_EMIT m_workspace.theseTestsWanted(testsIn(m_view->run(), region));
        }));
    for (const SearchView::Branch& branch : m_view->branches())
        if (requirement.boxes.empty() && !branch.sentence.empty())
            m_cards->addWidget(
                regionCard(m_workspace,
                           {.requirement = requirement.id,
                            .sentence = branch.sentence,
                            .count = {branch.tests, branch.failed},
                            .evidence = Region::Evidence::Searched},
                           [this, members = branch.members] { Q_EMIT m_workspace.theseTestsWanted(members); }));
    const bool failures = m_view->measures().failures > 0;
    m_explain->setVisible(failures && requirement.boxes.empty());
    m_note->setVisible(requirement.boxes.empty());
    m_note->setText(failures ? ui("The search aims at failures, so its counts flatter a region. Explaining finds boxes "
                                  "that fresh simulations confirm.")
                             : ui("No test has failed."));
}

} // namespace assay
