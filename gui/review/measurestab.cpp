#include "gui/review/measurestab.h"

#include "base/text.h"
#include "campaign/likeness.h"
#include "gui/shell/theme.h"
#include "gui/shell/translation.h"
#include "report/plots.h"

#include <ranges>

namespace assay {
namespace {

QString figure(std::optional<double> value)
{
    return value ? QLocale().toString(*value, 'g', 3) : "–";
}

QString summaryOf(const OpenRun& open)
{
    const Run& run = open.run();
    if (run.system)
        return ui("%1 new simulations took %2, and the strategy %3.", countText(run.simulations),
                  durationText(run.simulationSeconds), durationText(run.strategySeconds));
    QStringList lines{run.wiring
                          ? ui("Wiring: %1 balanced accuracy on %2 items of “%3”.",
                               percent(run.wiring->balancedAccuracy), run.wiring->truths.size(), run.wiring->source)
                          : ui("Wiring: not checked, as no labelled data was at hand.")};
    if (run.duplicates)
        lines += ui("Inputs that are in the training data too: %1.", *run.duplicates);
    for (const Agreement& agreement : run.agreements)
        lines += translated(agreement.text());
    if (run.classifiers) {
        for (const auto& [name, accuracy] : std::views::zip(learnedNames(open.glossary), run.classifiers->accuracy))
            lines += ui("The classifiers of “%1” are right on %2 of held-out images.", name, percent(accuracy));
        lines += ui("The filter would reject %1 of real images.", percent(run.classifiers->rejectedShare));
    }
    return lines.join(' ');
}

} // namespace

MeasuresTab::MeasuresTab(Workspace& workspace, const Menus& menus, RunCommands& commands)
    : m_workspace(workspace),
      m_table(table(ui("Measures"), {ui("Id"), ui("Invalid"), ui("Failing among them"), ui("Match"), ui("JS"),
                                     ui("KID (real)"), ui("Nearest (real)")})),
      m_measure(button(ui("Measure KID and nearest distances"),
                       [this, &commands] {
                           m_workspace.project()->missingDownloads().empty() ? measure()
                                                                             : commands.download([this] { measure(); });
                       })),
      m_margins(new Histogram(ui("Margins"), Histogram::Edges::Fixed))
{
    QBoxLayout* sides = row({column({m_summary, m_table, row({m_measure, nullptr})}), m_margins});
    sides->setStretch(0, 3);
    sides->setStretch(1, 2);
    setLayout(sides);
    sides->setContentsMargins(8, 8, 8, 8);
    m_margins->setToolTip(ui("Click to see the tests up to that margin."));
    addCommand(menus.exchange, this, ui("Save the plot of margins…"), {}, [this] { m_margins->askToSave(); });
    connect(m_margins, &Histogram::clicked, this, &MeasuresTab::marginWanted);
    for (const auto signal : {&Workspace::runOpened, &Workspace::runRefreshed, &Workspace::themeChanged})
        connect(&workspace, signal, this, &MeasuresTab::present);
}

void MeasuresTab::showEvent(QShowEvent* /*event*/)
{
    present();
}

void MeasuresTab::setRequirements(std::vector<int> requirements)
{
    m_requirements = std::move(requirements);
    present();
}

void MeasuresTab::present()
{
    if (!isVisible() || !m_workspace.run())
        return;
    const OpenRun& open = *m_workspace.run();
    m_summary->setText(summaryOf(open));
    m_measure->setVisible(open.run().fingerprints.contains("generator") && !open.run().rendered
                          && !open.run().requirements.front().likeness);
    m_table->setHidden(open.run().system.has_value());
    m_summary->setAlignment(Qt::AlignTop);
    m_table->clear();
    for (const auto& [requirement, result] : std::views::zip(open.run().requirements, open.results.requirements)) {
        const Tally& tally = result.tally;
        const Likeness likeness = requirement.likeness.value_or(Likeness());
        const auto beside = [&requirement](std::optional<double> own, std::optional<double> real) {
            return requirement.likeness ? figure(own) + " (" + figure(real) + ")" : "–";
        };
        m_table->addTopLevelItem(new QTreeWidgetItem(
            {qs(requirement.id), countText(tally.invalid),
             tally.invalidJudged > 0 ? qs(percent(static_cast<double>(tally.invalidFailed) / tally.invalidJudged))
                                     : "–",
             qs(result.match.transform(percent).value_or("–")), figure(result.divergence),
             beside(likeness.kid, likeness.realKid), beside(likeness.nearest, likeness.realNearest)}));
    }
    std::vector<double> margins;
    for (const Test& test : *open.tests)
        if (test.margin && test.status != Status::Invalid
            && (m_requirements.empty() || std::ranges::contains(m_requirements, test.requirement)))
            margins.push_back(plottedMargin(test));
    std::ranges::sort(margins);
    m_margins->present(std::move(margins),
                       {{titleOf(Status::Failed), badColour(), 0}, {titleOf(Status::Passed), goodColour(), INFINITY}},
                       ui("Margin"));
}

void MeasuresTab::measure()
{
    const int id = m_workspace.run()->run().id;
    m_workspace.startJob(
        ui("Comparing with the training images"),
        [project = m_workspace.project(), id](const Job& job) {
            measureLikeness(*project, id, Workspace::machine(), job);
            return id;
        },
        [this](int measured) { m_workspace.showRun(measured); });
}

} // namespace assay
