#include "gui/review/explanationtab.h"

#include "campaign/system/searchview.h"
#include "gui/review/regioncard.h"
#include "gui/shell/consent.h"
#include "gui/shell/translation.h"

#include <ranges>

namespace assay {

ExplanationTab::ExplanationTab(Workspace& workspace, const Menus& menus) : m_workspace(workspace)
{
    m_explain = addCommand(
        menus.run, this, ui("Explain the failures"), QKeySequence("Ctrl+E"), [this] { explain(); }, "explain");
    m_explain->setEnabled(false);
    addWidget(emptyState("explain", ui("Where does it fail?"),
                         ui("A decision tree turns the failures into sentences, and fresh tests confirm each one."),
                         buttonFor(m_explain)));
    connect(&workspace, &Workspace::runOpened, this, [this] {
        m_explain->setEnabled(m_workspace.run() != nullptr);
        dropRegions();
        if (!m_workspace.run())
            return;
        const std::vector stored(std::from_range, m_workspace.run()->run().requirements
                                                      | std::views::transform(regionsOf) | std::views::join);
        if (!stored.empty())
            present(stored);
    });
}

void ExplanationTab::dropRegions()
{
    if (count() > 1)
        delete widget(1);
}

void ExplanationTab::explain()
{
    const int id = m_workspace.run()->run().id;
    // The Search page shows a search's regions too, and need not be left.
    if (!isSearch(m_workspace.run()->run()) || parentWidget()->isVisible())
        Q_EMIT attentionWanted();
    if (!obtainConsent(this, m_workspace.runSubject()))
        return;
    m_workspace.startJob(
        ui("Explaining the failures"),
        [project = m_workspace.project(), id](const Job& job) {
            return explainRun(*project, id, Workspace::machine(), job);
        },
        [this, id](const std::vector<Region>& regions) {
            if (m_workspace.run()->run().id != id)
                return;
            present(regions);
            if (!regions.empty() && regions.front().box)
                m_workspace.showRun(id);
            else if (isSearch(m_workspace.run()->run()))
                Q_EMIT m_workspace.announced(ui("Fresh simulations confirmed no box of failures."));
        });
}

void ExplanationTab::present(const std::vector<Region>& regions)
{
    constexpr int mostShown = 40;
    dropRegions();
    QBoxLayout* cards = column({});
    for (const Region& region : regions | std::views::take(mostShown))
        cards->addWidget(regionCard(m_workspace, region, [this, region] { Q_EMIT regionWanted(region); }));
    if (regions.empty())
        cards->addWidget(quietLabel(
            ui("No failures gather in a region of the glossary's terms. More tests, or more features, may show one.")));
    cards->addStretch(1);
    addWidget(scrolling(widgetWith(cards, 10)));
    setCurrentIndex(1);
}

} // namespace assay
