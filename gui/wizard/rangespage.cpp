#include "gui/wizard/rangespage.h"

#include "base/text.h"
#include "gui/shell/consent.h"
#include "gui/shell/theme.h"
#include "gui/shell/translation.h"
#include "subject/fmu/archive.h"

#include <QHeaderView>
#include <QProgressBar>

namespace assay {
namespace {

enum Column { Name, Kind, From, To, Unit };

/// With a decimal point or a decimal comma.
double numberIn(QString text, const QString& what)
{
    const std::optional<double> number = toNumber(text.replace(',', '.').trimmed().toStdString());
    if (!number)
        fail({}, "'%1' must be a number", what.toStdString());
    return *number;
}

} // namespace

RangesPage::RangesPage(Paths paths) : m_paths(std::move(paths))
{
    setTitle(ui("Ranges"));
    setSubTitle(ui("Which values may the system really meet? A failure outside them would not be real. An input with "
                   "one value stays fixed."));
    m_inputs->setAccessibleName(ui("Ranges"));
    m_inputs->setColumnCount(Unit + 1);
    m_inputs->setHorizontalHeaderLabels({ui("Input"), ui("Kind"), ui("From"), ui("To"), ui("Unit")});
    m_inputs->verticalHeader()->hide();
    m_inputs->horizontalHeader()->setSectionResizeMode(Name, QHeaderView::Stretch);
    m_inputs->setEditTriggers(QAbstractItemView::AllEditTriggers);
    m_horizon->setAccessibleName(ui("A simulation lasts (s):"));
    m_horizon->setMaximumWidth(120);
    QLabel* caption = label(m_horizon->accessibleName());
    caption->setWordWrap(false);
    auto* progress = new QProgressBar;
    progress->setAccessibleName(ui("Progress"));
    progress->setRange(0, 0);
    progress->hide();
    connect(&m_reader, &Worker::busyChanged, this, [this, progress] { progress->setVisible(m_reader.busy()); });
    setLayout(column({m_problem, progress, m_inputs, row({caption, m_horizon, nullptr}), m_outputs}));
    connect(&m_reader, &Worker::failed, this, [this](const Diagnostic& diagnostic) {
        m_problem->present(translated(diagnostic), {}, iconOf(Severity::Error));
    });
}

void RangesPage::initializePage()
{
    m_draft.reset();
    m_problem->hide();
    m_inputs->setRowCount(0);
    m_outputs->clear();
    const auto paths = m_paths();
    if (!isFmu(paths.second) && !obtainConsent(this, {.model = paths.second}))
        return;
    m_reader.start([paths](const Job& job) { return SimulatorDraft(paths.first, paths.second, job); },
                   [this](SimulatorDraft draft) { present(std::move(draft)); });
}

void RangesPage::cleanupPage()
{
    m_reader.forget();
}

void RangesPage::present(SimulatorDraft draft)
{
    m_inputs->setRowCount(static_cast<int>(draft.space.inputs.size()));
    for (int row = 0; const Input& input : draft.space.inputs) {
        const auto shown = [&input](double value) {
            return std::isnan(value) ? QString() : qs(input.valueText(value));
        };
        const QStringList cells{qs(input.name), input.kind == Input::Kind::Signal ? ui("Signal") : ui("Parameter"),
                                shown(input.low), shown(input.high), qs(input.unit)};
        for (int column = Name; column <= Unit; ++column) {
            auto* item = new QTableWidgetItem(cells[column]);
            item->setFlags(column == From || column == To ? item->flags() : Qt::ItemIsEnabled);
            m_inputs->setItem(row, column, item);
        }
        ++row;
    }
    m_horizon->setText(QString::number(draft.space.horizon));
    m_outputs->setText(
        ui("Outputs: %1", join(draft.outputs | std::views::transform(&Output::name) | std::views::take(40), ", ")));
    m_outputs->setHidden(draft.outputs.empty());
    m_draft = std::move(draft);
    Q_EMIT completeChanged();
}

void RangesPage::takeEntries()
{
    m_draft->space.horizon = numberIn(m_horizon->text(), m_horizon->accessibleName());
    for (int row = 0; row < m_inputs->rowCount(); ++row) {
        const QString name = m_inputs->item(row, Name)->text();
        m_draft->setRange(std::format("{}={}:{}", name.toStdString(), numberIn(m_inputs->item(row, From)->text(), name),
                                      numberIn(m_inputs->item(row, To)->text(), name)));
    }
    if (m_draft->fixedInputs().size() == m_draft->space.inputs.size())
        fail({}, "give at least one input a range, or there is nothing to search");
}

bool RangesPage::validatePage()
{
    if (std::exchange(m_completed, false))
        return true;
    m_inputs->setCurrentItem(nullptr); // A cell that is being edited takes its text.
    const Outcome<bool> outcome = attempt([this] { return takeEntries(), true; });
    m_problem->hide();
    if (const auto* diagnostic = std::get_if<Diagnostic>(&outcome))
        m_problem->present(translated(diagnostic->message), {}, iconOf(Severity::Error));
    // A simulation may take long, so the wizard goes on when it has ended.
    if (std::holds_alternative<bool>(outcome))
        m_reader.start(
            [draft = *m_draft](const Job& job) {
                SimulatorDraft completed = draft;
                completed.complete(job);
                completed.glossary(); // Bad ranges are refused on this page.
                return completed;
            },
            [this](SimulatorDraft completed) {
                m_draft = std::move(completed);
                m_completed = true;
                wizard()->next();
            });
    return false;
}

} // namespace assay
