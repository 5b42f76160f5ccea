#include "gui/glossary/glossarypage.h"

#include "base/text.h"
#include "gui/glossary/glossaryedits.h"
#include "gui/shell/theme.h"
#include "gui/shell/translation.h"
#include "labeling/changes/changes.h"
#include "labeling/measures.h"
#include "language/glossaryreader.h"
#include "language/glossarywriter.h"
#include "setup/proposals.h"

#include <QHeaderView>
#include <QInputDialog>
#include <QSplitter>

#include <ranges>

namespace assay {
namespace {

enum Column { Name, Upper, Count, Phrases };

std::vector<std::string> phrasesIn(const QString& text)
{
    std::vector<std::string> phrases;
    for (const QString& phrase : text.split(';'))
        if (!phrase.trimmed().isEmpty())
            phrases.push_back(phrase.simplified().toStdString());
    return phrases;
}

QString originOf(const Feature& feature)
{
    if (feature.source == Feature::Source::Class)
        return ui("The input's class. Its terms are the classes in assay.toml.");
    if (feature.source == Feature::Source::Words)
        return ui("The emotion of the text's most emotional word of the kind “%1”.", feature.key);
    if (feature.source == Feature::Source::Change)
        return ui("The severity of the change “%1”, from 0 to 1.", feature.key);
    if (feature.source == Feature::Source::Pattern)
        return ui("From the words and patterns that glossary.toml lists.");
    if (feature.source == Feature::Source::Scene)
        return feature.key.empty() ? ui("From paths through each scene graph, which glossary.toml lists.")
                                   : ui("From the attribute “%1” of a box or a node in each scene.", feature.key);
    if (feature.source == Feature::Source::Measure)
        return ui("The measure “%1”. Drag the edges of the bands, or type them below.", feature.key);
    return feature.terms.front().column.empty() ? ui("From the data's column “%1”.", feature.key)
                                                : ui("From a yes-or-no column of the data for each term.");
}

} // namespace

GlossaryPage::GlossaryPage(Workspace& workspace, const Menus& menus)
    : m_workspace(workspace), m_histogram(new Histogram(ui("Bands over the data"), Histogram::Edges::Draggable))
{
    m_features->setAccessibleName(ui("Features"));
    m_features->setSpacing(2);
    m_patterns->setAccessibleName(ui("Phrases for all terms"));
    m_patterns->setPlaceholderText(ui("Each term has its own"));
    m_terms->setAccessibleName(ui("Terms"));
    m_terms->setColumnCount(4);
    m_terms->setHorizontalHeaderLabels(
        {ui("Term"), ui("Ends at"), ui("Items"), ui("Phrases, separated by semicolons")});
    m_terms->horizontalHeader()->setStretchLastSection(true);
    m_terms->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_terms->setColumnWidth(Name, 190);
    m_terms->verticalHeader()->hide();
    m_terms->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    m_terms->setTabKeyNavigation(false);
    m_terms->setSelectionMode(QAbstractItemView::SingleSelection);

    QPushButton* add = button(ui("Add"), {}, "add");
    add->setMenu(additions());
    QPushButton* remove = button(
        ui("Remove"),
        [this] {
            if (index() >= 0)
                editFeature(m_workspace, index(), std::nullopt, ui("remove a feature"));
        },
        "remove");
    m_termButtons = widgetWith(row({button(
                                        ui("Add a term"), [this] { addTerm(); }, "add"),
                                    button(ui("Remove the term"), [this] { removeTerm(); }, "remove")}));
    QLabel* caption = label(ui("Phrases, with {} for the term:"));
    caption->setWordWrap(false);
    QBoxLayout* details = column({m_title, m_origin, m_histogram, m_terms, row({caption, m_patterns, m_termButtons})});
    details->setStretch(2, 3);
    details->setStretch(3, 2);
    m_details = widgetWith(details, 10);
    auto* splitter = new QSplitter;
    splitter->setObjectName("glossary");
    splitter->addWidget(widgetWith(column({m_features, row({add, remove})}), 10));
    splitter->addWidget(widgetWith(column({m_details})));
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({230, 950});
    setLayout(column({splitter}));
    setFocusProxy(m_features);
    addCommand(menus.exchange, this, ui("Save the glossary's plot…"), {}, [this] { m_histogram->askToSave(); });

    connect(m_features, &QListWidget::currentRowChanged, this, &GlossaryPage::showFeature);
    connect(m_patterns, &QLineEdit::editingFinished, this, &GlossaryPage::takePatterns);
    connect(m_terms, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* item) {
        // Later, as taking it rebuilds the table that is still closing its editor.
        QTimer::singleShot(0, this, [this, term = item->row(), at = item->column(), text = item->text()] {
            takeCell(term, at, text);
        });
    });
    connect(m_histogram, &Histogram::edgeMoved, this,
            [this](int band, double value) { takeCell(band, Upper, qs(std::format("{}", value))); });
    connect(&workspace, &Workspace::projectChanged, this, &GlossaryPage::listFeatures);
    connect(&workspace, &Workspace::themeChanged, this, &GlossaryPage::showFeature);
    connect(&workspace, &Workspace::surveyChanged, this, &GlossaryPage::showFeature);
    listFeatures();
}

void GlossaryPage::showEvent(QShowEvent* /*event*/)
{
    showFeature();
}

QMenu* GlossaryPage::additions()
{
    auto* menu = new QMenu(this);
    if (glossary().system) {
        connect(menu, &QMenu::aboutToShow, this, [this, menu] {
            menu->clear();
            for (const Feature& feature : unusedInputFeatures(glossary()))
                menu->addAction(qs(feature.name), this, [this, feature] {
                    editFeature(m_workspace, m_features->count(), feature, ui("add a feature"));
                });
        });
        return menu;
    }
    menu->addAction(ui("A column of the data…"), this, &GlossaryPage::addColumn);
    menu->addSection(ui("Measures"));
    for (const std::string& measure : measureNames(m_workspace.project()->subject.medium))
        menu->addAction(qs(measure), this, [this, measure] { addMeasure(measure); });
    QMenu* changes = menu->addMenu(ui("A change to perturb with"));
    for (const InputChange& change : inputChanges())
        if (change.medium == m_workspace.project()->subject.medium)
            changes->addAction(qs(change.name), this, [this, &change] {
                editFeature(m_workspace, m_features->count(), changeFeature(change.noun, change.name),
                            ui("add a feature"));
            });
    return menu;
}

void GlossaryPage::listFeatures()
{
    const auto count = static_cast<int>(glossary().features.size());
    const int shown = m_features->count() > 0 && count > m_features->count() ? count : index();
    const QSignalBlocker quiet(m_features);
    m_features->clear();
    for (const Feature& each : glossary().features)
        m_features->addItem(qs(each.name));
    m_features->setCurrentRow(std::min(std::max(shown, 0), count - 1));
    showFeature();
}

void GlossaryPage::showFeature()
{
    m_details->setVisible(index() >= 0);
    if (index() < 0 || !isVisible())
        return;
    const Feature shown = feature();
    const std::shared_ptr<const DataSurvey>& survey = m_workspace.survey();
    if (survey)
        m_numbers[shown.name] = survey->numbers(index());
    m_title->setText(qs(shown.name));
    m_origin->setText(
        (glossary().system
             ? ui("Divides “%1”. Its terms can stand in requirements, and they filter the tests.", shown.key)
             : originOf(shown))
        + (m_workspace.project()->missingDownloads().empty() ? "" : " " + ui("The data is not on this machine.")));
    m_terms->setColumnHidden(Count, glossary().system.has_value());
    m_histogram->setVisible(shown.hasBands() && !glossary().system);
    if (!m_histogram->isHidden()) {
        std::vector<Histogram::Band> bands;
        for (const auto& [at, term] : std::views::enumerate(shown.terms))
            bands.push_back({.name = qs(term.name),
                             .colour = colourOf(glossary(), index(), static_cast<int>(at)),
                             .upper = term.upper});
        m_histogram->present(m_numbers[shown.name], std::move(bands),
                             qs(shown.name + (shown.units.empty() ? "" : " (" + shown.units.front() + ")")));
    }
    if (!m_patterns->isModified())
        m_patterns->setText(qs(join(phrasePatterns(shown), "; ")));
    m_termButtons->setVisible(shown.source != Feature::Source::Class);
    showTerms(shown, survey ? survey->counts(index()) : std::vector<int>());
}

void GlossaryPage::showTerms(const Feature& shown, const std::vector<int>& counts)
{
    const QSignalBlocker quiet(m_terms);
    m_terms->setRowCount(static_cast<int>(shown.terms.size()));
    m_terms->setColumnHidden(Upper, !shown.hasBands());
    const bool own = shown.source != Feature::Source::Class;
    for (int at = 0; const Term& term : shown.terms) {
        // An unchanged cell is left alone, as the user may be typing in it.
        const auto set = [&](Column where, const QString& text, bool editable) {
            if (m_terms->item(at, where) == nullptr)
                m_terms->setItem(at, where, new QTableWidgetItem);
            QTableWidgetItem* item = m_terms->item(at, where);
            item->setText(text);
            item->setFlags(item->flags().setFlag(Qt::ItemIsEditable, editable));
        };
        set(Name, qs(term.name), own);
        set(Upper,
            std::isfinite(term.upper) ? qs(std::format("{} {}", term.includesUpper ? "≤" : "<", term.upper)) : "",
            std::isfinite(term.upper));
        set(Count, counts.empty() ? "" : countText(counts[at]), false);
        set(Phrases, qs(join(term.phrases, "; ")), own);
        m_terms->item(at, Name)->setForeground(colourOf(glossary(), index(), at));
        ++at;
    }
}

void GlossaryPage::commit(const Feature& changed, const QString& title)
{
    editFeature(m_workspace, index(), changed, title);
    showFeature();
}

void GlossaryPage::takeCell(int term, int column, const QString& text)
{
    Feature changed = feature();
    Term& target = changed.terms[term];
    if (column == Name) {
        renameTerm(m_workspace, index(), term, text);
        showFeature();
    } else if (column == Phrases) {
        target.phrases = phrasesIn(text);
        commit(changed, ui("change phrases"));
    } else if (const std::optional<double> edge = toNumber(
                   QString(text).remove(QRegularExpression("^[ <=≤]+")).replace(',', '.').trimmed().toStdString())) {
        target.upper = *edge;
        target.includesUpper =
            text.contains(QRegularExpression("[=≤]")) || (target.includesUpper && !text.contains('<'));
        commit(changed, ui("move a band's edge"));
    } else {
        Q_EMIT m_workspace.troubled({.location = {}, .message = Message("'%1' is not a number", text.toStdString())});
        showFeature();
    }
}

void GlossaryPage::takePatterns()
{
    if (!m_patterns->isModified())
        return;
    m_patterns->setModified(false);
    Feature changed = feature();
    for (Term& term : changed.terms)
        term.phrases = filledPatterns(phrasesIn(m_patterns->text()), term.name);
    if (!changed.terms.front().phrases.empty() && !phrasePatterns(changed).empty()) {
        commit(changed, ui("change phrases"));
    } else {
        Q_EMIT m_workspace.troubled(
            {.location = {},
             .message = Message("'%1' needs {} where each term's name goes", m_patterns->text().toStdString())});
        showFeature();
    }
}

void GlossaryPage::addMeasure(const std::string& measure)
{
    m_workspace.startJob(
        ui("Labelling the data"),
        [project = m_workspace.project(), measure](const Job& job) {
            return measuredFeature(measure, sampleMeasure(*project, measure, Workspace::machine().threads, job));
        },
        [this](const Feature& added) {
            editFeature(m_workspace, static_cast<int>(glossary().features.size()), added, ui("add a feature"));
        });
}

void GlossaryPage::addColumn()
{
    m_workspace.startJob(
        ui("Looking through the data"),
        [project = m_workspace.project()](const Job&) { return unusedColumnFeatures(*project); },
        [this](const std::vector<Feature>& offered) {
            QStringList names;
            for (const Feature& each : offered)
                names += qs(each.key);
            if (names.empty()) {
                Q_EMIT m_workspace.announced(ui("The data has no column that the glossary does not use."));
                return;
            }
            bool accepted = false;
            const QString name =
                QInputDialog::getItem(this, ui("Add a feature"), ui("Column:"), names, 0, false, &accepted);
            if (accepted)
                editFeature(m_workspace, static_cast<int>(glossary().features.size()), offered[names.indexOf(name)],
                            ui("add a feature"));
        });
}

void GlossaryPage::addTerm()
{
    const QString name =
        QInputDialog::getText(this, ui("Add a term"),
                              feature().hasBands() ? ui("Name for the lower half of the selected band:") : ui("Name:"))
            .simplified();
    if (!name.isEmpty())
        commit(withTermAdded(feature(), std::max(m_terms->currentRow(), 0), name.toStdString()), ui("add a term"));
}

void GlossaryPage::removeTerm()
{
    if (m_terms->currentRow() >= 0)
        m_workspace.tryTo([this] { commit(withTermRemoved(feature(), m_terms->currentRow()), ui("remove a term")); });
}

} // namespace assay
