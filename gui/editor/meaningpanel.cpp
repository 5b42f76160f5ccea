#include "gui/editor/meaningpanel.h"

#include "gui/shell/theme.h"
#include "gui/shell/translation.h"
#include "language/logic.h"
#include "language/plainwords.h"
#include "strategy/perturbation/perturber.h"

#include <QFontDatabase>

namespace assay {
namespace {

constexpr int columns = 6;
constexpr int rows = 2;
constexpr std::size_t tiles = std::size_t{columns} * rows;

QString sharesText(const std::vector<DataSurvey::Share>& shares)
{
    QStringList lines;
    for (const auto& [source, meeting, looked, size] : shares)
        lines += looked == size ? ui("%1: %2 of %3", source, countText(meeting), countText(size))
                                : ui("%1: %2 in a sample of %3 from %4", source, countText(meeting), countText(looked),
                                     countText(size));
    return lines.join('\n');
}

} // namespace

MeaningPanel::MeaningPanel(Workspace& workspace, const Callback& download)
    : m_workspace(workspace),
      m_hint(quietLabel(
          ui("Once the requirement at the cursor is whole, its meaning and the inputs that meet it show here."))),
      m_verdict(button({}, [this] { Q_EMIT m_workspace.testsWanted(m_requirement->id); })),
      m_download(button(ui("Download the data"), download, "download")),
      m_examples(new ImageStrip(ui("In the data"), columns, rows)),
      m_samples(new ImageStrip(ui("Generated"), columns, rows))
{
    m_words->setTextFormat(Qt::RichText);
    m_logic->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_logic->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_verdict->setFlat(true);
    QPushButton* more = button(
        ui("Others"),
        [this] {
            ++m_seed;
            generate();
        },
        "again");
    more->setFlat(true);
    QWidget* generated = widgetWith(column({row({heading(ui("Generated")), nullptr, more}), m_sampleNote, m_samples}));
    m_inputs =
        widgetWith(column({heading(ui("In the data")), m_counts, row({m_download, nullptr}), m_examples, generated}));
    generated->setVisible(workspace.project()->subject.medium == Medium::Images);
    m_content =
        widgetWith(column({row({m_id, nullptr, m_verdict}), m_words, m_logic, m_source, m_reviewNote, m_inputs}));
    if (workspace.project()->hasSpace())
        m_content->layout()->addWidget(m_cached = new CachePreview(workspace));
    m_inputs->layout()->setContentsMargins(0, 8, 0, 0);
    m_content->hide();
    setLayout(column({m_hint, m_content, nullptr}));
    layout()->setContentsMargins(12, 10, 12, 10);

    connect(&m_counter, &Worker::failed, this,
            [this](const Diagnostic& diagnostic) { m_counts->setText(translated(diagnostic)); });
    connect(&m_generator, &Worker::failed, this,
            [this](const Diagnostic& diagnostic) { m_sampleNote->setText(translated(diagnostic)); });
    connect(&workspace, &Workspace::surveyChanged, this, &MeaningPanel::showData);
    for (const auto signal : {&Workspace::runOpened, &Workspace::runRefreshed, &Workspace::themeChanged})
        connect(&workspace, signal, this, &MeaningPanel::showVerdict);
    connect(&workspace, &Workspace::projectChanged, this, [this] {
        m_preview = nullptr;
        m_requirement.reset();
        m_content->hide();
    });
}

void MeaningPanel::setRequirement(std::optional<Requirement> requirement, int line)
{
    if (std::exchange(m_line, line) != line && !requirement) {
        m_requirement.reset();
        m_content->hide();
    }
    m_content->setEnabled(requirement.has_value());
    m_hint->setVisible(!requirement && !m_requirement);
    if (!requirement)
        return;
    const bool sameInputs = m_requirement && m_requirement->precondition == requirement->precondition;
    m_requirement = std::move(requirement);
    const Glossary& glossary = m_workspace.project()->glossary;
    m_content->show();
    m_inputs->setVisible(!m_requirement->draft && !glossary.system);
    if (m_cached != nullptr)
        m_cached->setVisible(m_requirement->demand.has_value());
    if (m_cached != nullptr && m_requirement->demand)
        m_cached->setRequirement(*m_requirement);
    showMeaning();
    showSource();
    showVerdict();
    if (!sameInputs && !m_inputs->isHidden()) {
        showData();
        generate();
    }
}

void MeaningPanel::showMeaning()
{
    const Glossary& glossary = m_workspace.project()->glossary;
    QString html;
    for (const auto& [depth, text] : spellOut(*m_requirement, glossary))
        html += QString("<div style='margin-left: %1px; margin-top: %2px'>%3%4</div>")
                    .arg(14 * depth)
                    .arg(depth == 0 ? 5 : 1)
                    .arg(depth > 0 ? "• " : "", translated(text).toHtmlEscaped());
    m_id->setText(qs(m_requirement->id));
    m_words->setText(html);
    const QString logic = qs(logicOf(*m_requirement, glossary));
    m_logic->setText(logic.size() > 300 ? logic.left(300) + "…" : logic);
    m_logic->setVisible(!m_requirement->draft);
}

void MeaningPanel::showSource()
{
    const Sources& sources = m_workspace.requirements().sources();
    const Source source = sources.contains(m_requirement->id) ? sources.at(m_requirement->id) : Source();
    m_source->setVisible(!source.text.empty());
    m_source->setText(ui("From %1: “%2”", source.document, source.text)
                      + (source.earlierText.empty() ? "" : "\n" + ui("Before: “%1”", source.earlierText)));
    const auto reviewed = [this, id = m_requirement->id] {
        if (m_workspace.tryTo([&] { markReviewed(*m_workspace.project(), id); }))
            m_workspace.requirements().checkAll();
    };
    if (const std::optional<Message> note = source.reviewNote(m_requirement->id))
        m_reviewNote->present(translated(*note), {{ui("Reviewed"), reviewed}});
    else
        m_reviewNote->hide();
}

void MeaningPanel::showVerdict()
{
    const std::shared_ptr<const OpenRun>& open = m_workspace.run();
    const RequirementResult* result =
        open && m_requirement ? open->results.resultFor(recordOf(*m_requirement, m_workspace.project()->glossary))
                              : nullptr;
    m_verdict->setVisible(result != nullptr);
    if (result == nullptr)
        return;
    const Verdict verdict = result->ruling.verdict;
    m_verdict->setIcon(iconOf(verdict));
    m_verdict->setText(open->results.changes.empty() ? ui("%1 in run %2", titleOf(verdict), open->run().id)
                                                     : ui("%1 in run %2 (outdated)", titleOf(verdict), open->run().id));
}

void MeaningPanel::showData()
{
    const Project& project = *m_workspace.project();
    m_download->setVisible(!project.missingDownloads().empty());
    const bool anyData = std::ranges::any_of(project.data, [](const DataSource& source) { return isAtHand({source}); });
    m_examples->setVisible(anyData);
    m_examples->setImages({});
    m_counter.forget();
    if (!anyData)
        m_counts->setText(project.data.empty() ? ui("The project has no data.")
                                               : ui("The data is not on this machine."));
    else if (!m_workspace.survey())
        m_counts->setText(ui("Labelling the data") + "…");
    else if (m_requirement)
        m_counter.start(
            [survey = m_workspace.survey(),
             condition = withoutChanges(m_requirement->precondition, m_workspace.project()->glossary)](const Job&) {
                return std::pair(survey->shares(condition), survey->examples(condition, tiles));
            },
            [this](const auto& found) {
                m_counts->setText(sharesText(found.first));
                m_examples->setImages(found.second);
            });
}

void MeaningPanel::generate()
{
    using Samples = std::optional<std::vector<Image>>;
    if (!m_preview)
        m_preview = std::make_shared<std::optional<SamplePreview>>();
    m_samples->setImages({});
    m_generator.start(
        [preview = m_preview, project = m_workspace.project(), requirement = *m_requirement,
         seed = m_seed](const Job&) -> Samples {
            if (!*preview && SamplePreview::isPossible(*project))
                preview->emplace(project);
            return *preview ? Samples((*preview)->samples(requirement, tiles, seed)) : std::nullopt;
        },
        [this](const Samples& samples) {
            m_samples->setVisible(samples.has_value());
            m_samples->setImages(samples.value_or(std::vector<Image>()));
            m_sampleNote->setText(samples ? ui("The generator rarely makes a valid image of this kind.")
                                          : ui("Train the generator to see samples here."));
            m_sampleNote->setVisible(!samples || samples->size() < tiles);
        });
}

} // namespace assay
