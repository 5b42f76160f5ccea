#include "gui/review/explanationtab.h"

#include "gui/shell/consent.h"
#include "gui/shell/translation.h"

#include <ranges>

namespace assay {

ExplanationTab::ExplanationTab(Workspace& workspace, const Menus& menus) : m_workspace(workspace)
{
    QAction* action = addCommand(
        menus.run, this, ui("Explain the failures"), QKeySequence("Ctrl+E"), [this] { explain(); }, "explain");
    action->setEnabled(false);
    addWidget(emptyState("explain", ui("Where does the model fail?"),
                         ui("A decision tree turns the failures into sentences, and fresh tests confirm each one."),
                         buttonFor(action)));
    connect(&workspace, &Workspace::runOpened, this, [this, action] {
        action->setEnabled(m_workspace.run() != nullptr);
        dropRegions();
    });
}

void ExplanationTab::dropRegions()
{
    if (count() > 1)
        delete widget(1);
}

void ExplanationTab::explain()
{
    Q_EMIT attentionWanted();
    const int id = m_workspace.run()->run().id;
    if (!obtainConsent(this, m_workspace.runModel()))
        return;
    m_workspace.startJob(
        ui("Explaining the failures"),
        [project = m_workspace.project(), id](const Job& job) {
            return explainRun(*project, id, Workspace::machine(), job);
        },
        [this, id](const std::vector<Region>& regions) {
            if (m_workspace.run()->run().id == id)
                present(regions);
        });
}

void ExplanationTab::present(const std::vector<Region>& regions)
{
    constexpr int mostShown = 40;
    dropRegions();
    QBoxLayout* cards = column({});
    for (const Region& region : regions | std::views::take(mostShown))
        cards->addWidget(cardOf(region));
    if (regions.empty())
        cards->addWidget(quietLabel(
            ui("No failures gather in a region of the glossary's terms. More tests, or more features, may show one.")));
    cards->addStretch(1);
    addWidget(scrolling(widgetWith(cards, 10)));
    setCurrentIndex(1);
}

QWidget* ExplanationTab::cardOf(const Region& region)
{
    const auto [tests, failed] = region.count;
    const QString counts = region.generated ? ui("%1: %2 of %3 fresh tests fail", region.requirement, failed, tests)
                                            : ui("%1: %2 of %3 held-out tests fail", region.requirement, failed, tests);
    QLabel* rate = heading(QString::number(std::lround(100 * region.count.rate())) + "%", 1.5);
    rate->setFixedWidth(rate->fontMetrics().horizontalAdvance("100% "));
    rate->setAlignment(Qt::AlignCenter);
    QPushButton* add = button(
        ui("Add as a requirement"),
        [this, region] {
            Q_EMIT m_workspace.requirementWanted(
                m_workspace.requirements().append(region.requirement, region.sentence));
        },
        "add");
    QBoxLayout* layout = row({rate,
                              column({label(qs(region.sentence)),
                                      quietLabel(region.detail ? counts + "; " + translated(*region.detail) : counts)}),
                              button(ui("Show tests"), [this, region] { Q_EMIT regionWanted(region); }, "tests"), add});
    layout->setStretch(1, 1);
    layout->setSpacing(8);
    QWidget* card = widgetWith(layout, 8);
    card->setBackgroundRole(QPalette::Base);
    card->setAutoFillBackground(true);
    return card;
}

} // namespace assay
