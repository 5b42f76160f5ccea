#include "gui/review/facettree.h"

#include "gui/shell/theme.h"
#include "gui/shell/translation.h"
#include "gui/shell/widgets.h"

#include <QHeaderView>

#include <ranges>

namespace assay {
namespace {

using Kind = Facet::Kind;

/// Its phrase without the verb, as "low" alone may be of any feature.
QString wordsFor(const Term& term)
{
    return term.phrases.empty() ? qs(term.name) : qs(term.phrases.front()).section(' ', 1);
}

/// The terms that set it apart come first, as there is seldom room for all.
QString groupTitle(const Test& first, const OpenRun& run, std::size_t features)
{
    const std::string& logic = run.run().requirements[first.requirement].logic;
    QStringList terms;
    QStringList demanded;
    for (const auto& [feature, value] :
         std::views::zip(run.glossary.features | std::views::take(features), first.labels.facts.values))
        if (feature.source != Feature::Source::Class && value != unknownValue
            && (feature.source != Feature::Source::Change || value != feature.band(0))
            && value < std::ssize(feature.terms))
            (logic.contains(feature.name + " = ") ? demanded : terms) += wordsFor(feature.terms[value]);
    terms += demanded;
    // Numbers, a thing's name and an original's output are the first test's own, and say nothing of its group.
    const OutputNames& outputs = run.run().outputs;
    if (run.run().system || first.labels.target || outputs.classes.empty())
        return terms.join(", ");
    return (first.isChanged() ? "→ " + qs(outputText(first.output, outputs)) : captionOf(first, run.run())) + "  "
           + terms.join(", ");
}

QString titleOf(const Facet& facet, int value, const OpenRun& run, std::size_t groupedFeatures)
{
    switch (facet.kind) {
    case Kind::Status:
        return assay::titleOf(static_cast<Status>(value));
    case Kind::Decision:
        return value == 0 ? ui("Undecided") : assay::titleOf(static_cast<Decision::Kind>(value - 1));
    case Kind::Output:
        return qs(run.run().outputs.classes[value]);
    case Kind::Group:
        return groupTitle((*run.tests)[value], run, groupedFeatures);
    default:
        return qs(run.glossary.features[facet.feature].nameOf(static_cast<Value>(value)));
    }
}

/// Of a long list only the commonest are shown, and always those that are chosen.
std::vector<std::pair<int, int>> shownValues(std::map<int, int> counts, const std::vector<int>& chosen, bool bySize)
{
    const std::size_t most = bySize ? 8 : 30;
    for (const int value : chosen)
        counts.try_emplace(value, 0);
    std::vector<std::pair<int, int>> shown(counts.begin(), counts.end());
    if (bySize || shown.size() > most)
        std::ranges::stable_sort(shown, std::greater(), [](const auto& entry) { return entry.second; });
    const auto rest = shown.begin() + static_cast<std::ptrdiff_t>(std::min(shown.size(), most));
    shown.erase(std::remove_if(rest, shown.end(),
                               [&chosen](const auto& entry) { return !std::ranges::contains(chosen, entry.first); }),
                shown.end());
    return shown;
}

} // namespace

QString captionOf(const Test& test, const Run& run)
{
    if (run.system)
        return test.margin ? QLocale().toString(*test.margin, 'g', 3) : "";
    const OutputNames& outputs = run.outputs;
    if (test.labels.target)
        return qs(test.labels.target->name);
    if (outputs.threshold > 0 || (test.isChanged() && !outputs.classes.empty()))
        return qs(changeOfOutput(test, outputs));
    QStringList numbers;
    for (const float value : test.output | std::views::take(outputs.numbers.size()))
        numbers += QLocale().toString(value, 'f', std::abs(value) < 100 ? 2 : 0);
    const QString output = numbers.empty() ? qs(outputText(test.output, outputs)) : numbers.join("  ");
    const std::optional<int> right = test.labels.ownOrVotedLabel();
    return test.breaks && right ? qs(outputs.classes[*right]) + " → " + output : output;
}

FacetTree::FacetTree()
{
    setAccessibleName(ui("Filters"));
    setColumnCount(2);
    setHeaderHidden(true);
    setIndentation(12);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        for (const auto& [facet, branch] : m_branches)
            if (branch == item->parent())
                Q_EMIT toggled(facet, item->data(0, Qt::UserRole).toInt(), item->checkState(0) == Qt::Checked);
    });
}

void FacetTree::present(const OpenRun& run, const TestQuery& query, const QueryResult& result)
{
    const QSignalBlocker quiet(this);
    m_groupedFeatures = result.groupedFeatures;
    std::vector<std::pair<Facet, QString>> facets{{{Kind::Status}, ui("Status")},
                                                  {{Kind::Group}, ui("Similar failures")},
                                                  {{Kind::Decision}, ui("Review")},
                                                  {{Kind::Output}, ui("Output")}};
    for (const auto& [index, feature] : std::views::enumerate(run.glossary.features))
        facets.emplace_back(Facet{Kind::Term, static_cast<int>(index)}, qs(feature.name));
    if (m_branches.size() != facets.size()) {
        clear();
        m_branches.clear();
    }
    for (const auto& [facet, title] : facets) {
        const std::vector<int> chosen = query.chosen.contains(facet) ? query.chosen.at(facet) : std::vector<int>();
        fillBranch(facet, title, shownValues(result.counts.at(facet), chosen, facet.kind == Kind::Group), run, chosen);
    }
}

/// Items are reused, so that the tree keeps its place and its keyboard focus.
void FacetTree::fillBranch(const Facet& facet, const QString& title, const std::vector<std::pair<int, int>>& counts,
                           const OpenRun& run, const std::vector<int>& chosen)
{
    QTreeWidgetItem*& branch = m_branches[facet];
    if (branch == nullptr) {
        branch = new QTreeWidgetItem(this);
        branch->setExpanded(true);
        QFont bold = font();
        bold.setBold(true);
        branch->setFont(0, bold);
    }
    branch->setText(0, title);
    branch->setHidden(counts.empty());
    while (branch->childCount() > std::ssize(counts))
        delete branch->child(branch->childCount() - 1);
    for (int at = 0; const auto& [value, count] : counts) {
        QTreeWidgetItem* item = at++ < branch->childCount() ? branch->child(at - 1) : new QTreeWidgetItem(branch);
        item->setText(0, titleOf(facet, value, run, m_groupedFeatures));
        item->setToolTip(0, toolTipOf(item->text(0)));
        item->setData(0, Qt::UserRole, value);
        item->setCheckState(0, std::ranges::contains(chosen, value) ? Qt::Checked : Qt::Unchecked);
        item->setText(1, countText(count));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setForeground(1, quietColour());
    }
}

} // namespace assay
