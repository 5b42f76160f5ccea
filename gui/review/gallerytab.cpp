#include "gui/review/gallerytab.h"

#include "gui/review/correctiondialog.h"
#include "gui/review/textpictures.h"
#include "gui/shell/translation.h"

#include <QSplitter>

namespace assay {
namespace {

/// The margin box shows its lowest value as "any".
constexpr double noLimit = -1e6;

class DecisionEdit : public QUndoCommand {
public:
    DecisionEdit(Workspace& workspace, Review::Changes changes)
        : QUndoCommand(ui("a review decision")), m_workspace(workspace), m_changes(std::move(changes))
    {
    }

    void undo() override { redo(); }
    void redo() override
    {
        setObsolete(
            !m_workspace.tryTo([this] { m_changes = Review::change(m_workspace.project()->folder, m_changes); }));
        m_workspace.rescoreRun();
    }

private:
    Workspace& m_workspace;
    Review::Changes m_changes; ///< Those that the next call makes.
};

/// An invalid test is out already, and only a failure can be a fault or be accepted.
bool allows(const Test& test, Decision::Kind kind)
{
    return test.status == Status::Failed || test.status == Status::Disputed
           || (kind == Decision::Kind::NotValid && test.status != Status::Invalid);
}

} // namespace

GalleryTab::GalleryTab(Workspace& workspace, const Menus& menus)
    : m_workspace(workspace), m_gallery(new Gallery(ui("Tests"))),
      m_detail(new DetailPanel(workspace, makeTriage(menus)))
{
    auto* splitter = new QSplitter;
    splitter->setObjectName("gallery");
    splitter->addWidget(m_facets);
    splitter->addWidget(widgetWith(column({makeBar(), m_gallery})));
    splitter->addWidget(scrolling(m_detail));
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({250, 580, 350});
    setLayout(column({splitter}));
    layout()->setContentsMargins(6, 6, 0, 6);
    setFocusProxy(m_gallery);
    m_gallery->setPlaceholder(ui("No test passes these filters."));

    connect(m_facets, &FacetTree::toggled, this, [this](const Facet& facet, int value, bool chosen) {
        std::erase(m_query.chosen[facet], value);
        if (chosen)
            m_query.chosen[facet].push_back(value);
        query();
    });
    connect(m_gallery->selectionModel(), &QItemSelectionModel::currentChanged, this, &GalleryTab::showCurrent);
    connect(m_gallery, &Gallery::activated, this, [this] {
        if (const std::optional<int> position = current())
            Q_EMIT m_workspace.requirementWanted(
                m_shown->run().requirements[(*m_shown->tests)[*position].requirement].id);
    });
    connect(&m_worker, &Worker::failed, &workspace, &Workspace::troubled);
    connect(&workspace, &Workspace::runOpened, this, &GalleryTab::startOver);
    for (const auto signal : {&Workspace::runRefreshed, &Workspace::themeChanged, &Workspace::projectChanged})
        connect(&workspace, signal, this, &GalleryTab::query);
}

QLayout* GalleryTab::makeBar()
{
    m_count->setWordWrap(false);
    m_order->setAccessibleName(ui("Order"));
    m_order->addItems({ui("Worst first"), ui("Closest calls first"), ui("Similar together"), ui("By status"),
                       ui("By output"), ui("As they ran")});
    m_margin->setAccessibleName(ui("Highest margin"));
    m_margin->setPrefix(ui("Margin ≤") + " ");
    m_margin->setSpecialValueText(ui("Any margin"));
    m_margin->setRange(noLimit, -noLimit);
    m_margin->setValue(noLimit);
    m_margin->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_margin->setFixedWidth(fontMetrics().horizontalAdvance(m_margin->prefix() + "-0.000000"));
    m_margin->setKeyboardTracking(false);
    connect(m_order, &QComboBox::currentIndexChanged, this, &GalleryTab::query);
    connect(m_margin, &QDoubleSpinBox::valueChanged, this, &GalleryTab::query);
    QPushButton* all = button(ui("Show all"), [this] {
        m_margin->setValue(noLimit);
        Q_EMIT m_workspace.testsWanted("");
        m_query = {};
        query();
    });
    return row({m_count, nullptr, all, m_margin, m_order});
}

QWidget* GalleryTab::makeTriage(const Menus& menus)
{
    using enum Decision::Kind;
    // Bare letters, and so only while the gallery has the focus.
    const auto add = [&](const QString& text, const char* key, const Callback& onTrigger, const std::string& iconName) {
        QAction* action = addCommand(menus.review, this, text, QKeySequence(key), onTrigger, iconName);
        action->setShortcutContext(Qt::WidgetShortcut);
        m_gallery->addAction(action);
        return action;
    };
    QBoxLayout* buttons = row({});
    buttons->setSpacing(3);
    for (const auto& [kind, key, brief] :
         {std::tuple(Fault, "F", ui("Fault")), {NotValid, "N", ui("Not valid")}, {Accepted, "A", ui("Accept")}}) {
        QAction* action = m_decisions[kind] = add(titleOf(kind), key, [this, kind] { decide(kind); }, nameOf(kind));
        action->setIconText(brief + " (" + key + ")");
        action->setCheckable(true);
        QWidget* made = buttonFor(action);
        made->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        buttons->addWidget(made);
    }
    add(ui("Clear the decision"), "Del", [this] { decide(std::nullopt); }, {});
    add(ui("Write a note"), "E", [this] { m_note->setFocus(); }, {});
    m_correct = add(ui("Correct the labels…"), "L",
                    [this] {
                        if (const std::optional<int> position = isVisible() ? current() : std::nullopt)
                            correctLabels(this, m_workspace, (*m_shown->tests)[*position]);
                    },
                    {});
    m_correct->setIconText(ui("Labels (L)"));
    m_gallery->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_note->setAccessibleName(ui("Note"));
    m_note->setPlaceholderText(ui("Note (E), kept with the decision"));
    connect(m_note, &QLineEdit::editingFinished, this, &GalleryTab::saveNote);
    connect(m_note, &QLineEdit::returnPressed, m_gallery, qOverload<>(&QWidget::setFocus));
    return widgetWith(column({buttons, row({m_note, m_correctButton = buttonFor(m_correct)})}));
}

void GalleryTab::startOver()
{
    m_shown.reset();
    m_gallery->tests().present(m_workspace.project(), {});
    showCurrent();
    m_margin->setValue(noLimit);
    showRequirements({});
}

void GalleryTab::showRequirements(const std::vector<int>& requirements)
{
    if (!m_workspace.run())
        return;
    bool failures = false;
    for (int at = 0; const RequirementResult& result : m_workspace.run()->results.requirements)
        failures = ((requirements.empty() || std::ranges::contains(requirements, at++)) && result.tally.failed > 0)
                   || failures;
    m_query.among.clear();
    m_query.chosen = {{{Facet::Kind::Requirement}, requirements},
                      {{Facet::Kind::Status}, std::vector(failures ? 1 : 0, std::to_underlying(Status::Failed))}};
    query();
}

void GalleryTab::showRegion(int requirement, const Condition& condition)
{
    showRequirements({requirement});
    for (const Condition& part : condition.kind == Condition::Kind::All ? condition.parts : std::vector{condition})
        for (int value = 0; value < std::ssize(part.allowed); ++value)
            if (part.allowed[value])
                m_query.chosen[{Facet::Kind::Term, part.subject}].push_back(value);
    query();
}

void GalleryTab::showTests(std::vector<int> positions)
{
    m_query = {.among = std::move(positions)};
    query();
}

void GalleryTab::showMarginsUpTo(double margin)
{
    m_query.chosen[{Facet::Kind::Status}] = {std::to_underlying(Status::Passed), std::to_underlying(Status::Failed),
                                             std::to_underlying(Status::Disputed)};
    m_margin->setValue(margin);
    query();
}

void GalleryTab::query()
{
    const std::shared_ptr<const OpenRun> run = m_workspace.run();
    if (!run)
        return;
    m_query.order = static_cast<TestQuery::Order>(m_order->currentIndex());
    m_query.highestMargin = m_margin->value() == noLimit ? INFINITY : m_margin->value();
    m_worker.start([run, asked = m_query](const Job&) { return queryTests(*run, asked); },
                   [this, run, asked = m_query](QueryResult result) { present(run, asked, std::move(result)); });
}

void GalleryTab::present(const std::shared_ptr<const OpenRun>& run, const TestQuery& asked, QueryResult result)
{
    // After a decision the place in the list is kept; after a new filter the list starts at its top.
    const bool decided = m_shown && m_shown != run;
    const std::optional<int> position = current();
    const int oldRow = m_gallery->currentIndex().row();
    m_shown = run;
    m_facets->present(*run, asked, result);
    m_twins = std::move(result.twins);
    m_count->setText(m_twins.empty()
                         ? ui("%1 of %2 tests", countText(result.tests.size()), countText(run->tests->size()))
                         : ui("%1 inputs in %2 tests", countText(result.tests.size()),
                              countText(result.tests.size() + m_twins.size())));
    GalleryModel& model = m_gallery->tests();
    model.present(
        m_workspace.project(),
        {.tests = run->tests,
         .shown = std::move(result.tests),
         .caption = [run](int at) { return captionOf((*run->tests)[at], run->run()); },
         .decision = [run](int at) { return run->review.decisionOn(run->run(), (*run->tests)[at]); },
         .thumbnailer = (run->run().system ? traceThumbnailer : textThumbnailer)(m_workspace.project(), run->run())});
    if (!current()) {
        const int kept = decided && position ? model.rowOf(*position) : -1;
        m_gallery->setCurrentIndex(
            model.index(kept >= 0 ? kept : std::min(decided ? std::max(oldRow, 0) : 0, model.rowCount() - 1)));
    }
    showCurrent();
}

std::optional<int> GalleryTab::current() const
{
    const QModelIndex index = m_gallery->currentIndex();
    return m_shown && index.isValid() ? std::optional(m_gallery->tests().positionAt(index.row())) : std::nullopt;
}

std::vector<int> GalleryTab::selected() const
{
    std::vector<int> positions;
    for (const QItemSelectionRange& range : m_gallery->selectionModel()->selection()) {
        for (int at = range.top(); at <= range.bottom(); ++at) {
            positions.push_back(m_gallery->tests().positionAt(at));
            for (auto [twin, end] = m_twins.equal_range(positions.back()); twin != end; ++twin)
                positions.push_back(twin->second);
        }
    }
    return positions;
}

void GalleryTab::showCurrent()
{
    const std::optional<int> position = current();
    const Test* test = position ? &(*m_shown->tests)[*position] : nullptr;
    const Decision* decision = test != nullptr ? m_shown->review.decisionOn(m_shown->run(), *test) : nullptr;
    for (const auto& [kind, action] : m_decisions) {
        action->setEnabled(test != nullptr && allows(*test, kind));
        action->setChecked(decision != nullptr && decision->kind == kind);
    }
    m_correct->setEnabled(test != nullptr && test->item && !m_shown->run().system);
    m_correctButton->setVisible(m_correct->isEnabled());
    if (std::exchange(m_noted, position) != position || !m_note->isModified())
        m_note->setText(decision != nullptr ? qs(decision->why) : "");
    m_detail->present(position);
}

void GalleryTab::decide(std::optional<Decision::Kind> kind)
{
    if (!m_shown || !isVisible())
        return;
    Review::Changes changes;
    for (const int position : selected()) {
        const Test& test = (*m_shown->tests)[position];
        const Decision* before = m_shown->review.decisionOn(m_shown->run(), test);
        const std::string note = m_note->isModified() || before == nullptr ? m_note->text().toStdString() : before->why;
        if (!kind || allows(test, *kind))
            changes[Review::keyOf(m_shown->run(), test)] = kind.transform(
                [&](Decision::Kind chosen) { return Review::decide(chosen, m_shown->run(), test, note); });
    }
    if (changes.empty())
        return;
    const int lastRow =
        std::ranges::max(m_gallery->selectionModel()->selection(), {}, &QItemSelectionRange::bottom).bottom();
    m_note->setModified(false);
    m_gallery->setFocus();
    m_workspace.undoStack().push(new DecisionEdit(m_workspace, std::move(changes)));
    if (kind && lastRow + 1 < m_gallery->tests().rowCount())
        m_gallery->selectionModel()->setCurrentIndex(m_gallery->tests().index(lastRow + 1),
                                                     QItemSelectionModel::ClearAndSelect);
}

/// A note on a test that has no decision yet waits in its box for one.
void GalleryTab::saveNote()
{
    const std::optional<int> position = current();
    const Test* test = position && m_note->isModified() ? &(*m_shown->tests)[*position] : nullptr;
    const Decision* decision = test != nullptr ? m_shown->review.decisionOn(m_shown->run(), *test) : nullptr;
    if (decision == nullptr)
        return;
    m_note->setModified(false);
    m_workspace.undoStack().push(new DecisionEdit(
        m_workspace, {{Review::keyOf(m_shown->run(), *test),
                       Review::decide(decision->kind, m_shown->run(), *test, m_note->text().toStdString())}}));
}

} // namespace assay
