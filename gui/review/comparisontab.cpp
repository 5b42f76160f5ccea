#include "gui/review/comparisontab.h"

#include "base/text.h"
#include "gui/review/facettree.h"
#include "gui/shell/theme.h"
#include "gui/shell/translation.h"

#include <QHeaderView>

#include <ranges>

namespace assay {

ComparisonTab::ComparisonTab(Workspace& workspace, QAction* replay)
    : m_workspace(workspace), m_table(table(ui("Differences"), {ui("Id"), ui("Failed before"), ui("Failed now"),
                                                                ui("Fixed"), ui("Broken"), ui("Conclusion")})),
      m_fixed(new Gallery(ui("Fixed"))), m_broken(new Gallery(ui("Newly broken")))
{
    m_baseline->setAccessibleName(ui("Compare with"));
    QLabel* caption = label(ui("Compare with"));
    caption->setWordWrap(false);
    QBoxLayout* sides = row({column({row({caption, m_baseline, nullptr}), m_table, m_remarks}),
                             column({heading(ui("Fixed")), m_fixed}), column({heading(ui("Newly broken")), m_broken})});
    sides->setStretch(1, 1);
    sides->setStretch(2, 1);
    m_table->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    m_table->header()->setStretchLastSection(false);
    addWidget(emptyState("again", ui("There is only one run."),
                         ui("Put its inputs to another model to see what that fixes and what it breaks."),
                         buttonFor(replay)));
    addWidget(widgetWith(sides, 8));
    connect(&m_worker, &Worker::failed, &workspace, &Workspace::troubled);
    connect(&workspace, &Workspace::runOpened, this, &ComparisonTab::listRuns);
    for (const auto signal : {&Workspace::runRefreshed, &Workspace::themeChanged})
        connect(&workspace, signal, this, &ComparisonTab::compare);
    connect(m_baseline, &QComboBox::activated, this, &ComparisonTab::compare);
    connect(m_table, &QTreeWidget::itemSelectionChanged, this, &ComparisonTab::showChanges);
}

void ComparisonTab::showEvent(QShowEvent* /*event*/)
{
    if (!m_comparison)
        compare();
}

void ComparisonTab::listRuns()
{
    m_baseline->clear();
    if (!m_workspace.run())
        return;
    const Run& shown = m_workspace.run()->run();
    for (const Run& run : m_workspace.runs())
        if (run.id != shown.id)
            m_baseline->addItem(titleOf(run), run.id);
    m_baseline->setCurrentIndex(std::max(m_baseline->findData(shown.replayOf.value_or(shown.id - 1)), 0));
    setCurrentIndex(m_baseline->count() > 0 ? 1 : 0);
    compare();
}

void ComparisonTab::compare()
{
    m_worker.forget();
    m_comparison.reset();
    m_table->clear();
    showChanges();
    if (isVisible() && m_baseline->count() > 0)
        m_worker.start(
            [project = m_workspace.project(), before = m_baseline->currentData().toInt(),
             after = m_workspace.run()->run().id](const Job&) { return compareRuns(*project, before, after); },
            [this](Comparison comparison) { present(std::move(comparison)); });
}

void ComparisonTab::present(Comparison comparison)
{
    const auto failures = [](const RequirementResult& result) {
        return countText(result.tally.failed) + " / " + countText(result.tally.valid);
    };
    for (const Difference& each : comparison.differences) {
        const QString conclusion = translated(each.conclusion());
        auto* item =
            new QTreeWidgetItem(m_table, {qs(each.id), failures(each.before), failures(each.after),
                                          countText(each.fixed.size()), countText(each.broken.size()), conclusion});
        item->setIcon(1, iconOf(each.before.ruling.verdict));
        item->setIcon(2, iconOf(each.after.ruling.verdict));
        if (each.pValue)
            item->setToolTip(5, each.paired ? ui("McNemar's exact test on %1 shared inputs: p = %2", each.shared,
                                                 std::format("{:.2g}", *each.pValue))
                                            : ui("Fisher's exact test: p = %1", std::format("{:.2g}", *each.pValue)));
        if (!each.significant())
            item->setForeground(5, quietColour());
    }
    QStringList remarks;
    for (const Message& caution : comparison.before.cautions())
        remarks += translated(caution);
    if (!comparison.unmatched.empty())
        remarks += ui("Not in both runs with one meaning: %1", join(comparison.unmatched | std::views::take(20), ", "));
    m_remarks->setText(remarks.join(' '));
    m_remarks->setHidden(remarks.empty());
    m_comparison = std::move(comparison);
    showChanges();
}

void ComparisonTab::showChanges()
{
    for (const auto& [gallery, member] : {std::pair(m_fixed, &Difference::fixed), {m_broken, &Difference::broken}}) {
        auto tests = std::make_shared<std::vector<Test>>();
        QStringList captions;
        int shared = 0;
        for (int at = 0; m_comparison && at < m_table->topLevelItemCount(); ++at) {
            if (m_table->selectionModel()->hasSelection() && !m_table->topLevelItem(at)->isSelected())
                continue;
            shared += m_comparison->differences[at].shared;
            for (const auto& [before, after] : m_comparison->differences[at].*member) {
                tests->push_back(after);
                captions += m_comparison->after.run.system ? captionOf(after, m_comparison->after.run)
                                                           : ui("%1, was %2", m_comparison->after.run.outputOf(after),
                                                                m_comparison->before.run.outputOf(before));
            }
        }
        gallery->setPlaceholder(m_comparison && shared == 0 ? ui("The runs share no inputs.") : ui("None"));
        gallery->tests().present(
            m_workspace.project(),
            {.tests = tests,
             .shown = std::views::iota(0, static_cast<int>(tests->size())) | std::ranges::to<std::vector>(),
             .caption = [captions](int at) { return captions[at]; },
             .thumbnailer = m_comparison ? traceThumbnailer(m_workspace.project(), m_comparison->after.run) : nullptr});
    }
}

} // namespace assay
