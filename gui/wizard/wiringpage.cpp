#include "gui/wizard/wiringpage.h"

#include "base/parallel.h"
#include "base/text.h"
#include "campaign/wiring.h"
#include "gui/shell/consent.h"
#include "gui/shell/theme.h"
#include "gui/shell/translation.h"

#include <QFormLayout>
#include <QHeaderView>

#include <ranges>

namespace assay {
namespace {

std::vector<std::string> listIn(const QLineEdit* edit)
{
    std::vector<std::string> parts;
    for (const QString& part : edit->text().split(edit->text().contains(';') ? ';' : ',', Qt::SkipEmptyParts))
        parts.push_back(part.trimmed().toStdString());
    return parts;
}

std::vector<double> numbersIn(const std::vector<std::string>& parts)
{
    std::vector<double> numbers;
    for (const std::string& part : parts.empty() ? std::vector<std::string>(1) : parts) {
        if (!toNumber(part))
            fail({}, "'%1' is not a number", part);
        numbers.push_back(toNumber(part).value_or(0));
    }
    return numbers;
}

} // namespace

WiringPage::WiringPage(std::function<Ingredients()> ingredients) : m_ingredients(std::move(ingredients))
{
    setTitle(ui("Wiring check"));
    setSubTitle(ui("A model that gets the wrong scaling or class order fails for no fault of its own."));
    m_progress->setAccessibleName(ui("Progress"));
    m_progress->setRange(0, 0);
    m_confusion->setAccessibleName(ui("Confusion matrix"));
    m_confusion->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_confusion->setTabKeyNavigation(false);
    m_confusion->verticalHeader()->setMinimumSectionSize(fontMetrics().height() + 4);
    for (QHeaderView* header : {m_confusion->horizontalHeader(), m_confusion->verticalHeader()})
        header->setSectionResizeMode(QHeaderView::Stretch);
    m_divide->setAccessibleName(ui("Divisor"));
    m_mean->setAccessibleName(ui("Mean"));
    m_deviation->setAccessibleName(ui("Deviation"));
    m_classes->setAccessibleName(ui("Classes"));
    m_classes->setPlaceholderText(ui("In the order of the model's outputs, separated by commas"));
    auto* form = new QFormLayout;
    form->addRow(ui("Classes:"), m_classes);
    form->addRow(ui("Scaling:"), row({new QLabel(ui("(value /")), m_divide, new QLabel("−"), m_mean, new QLabel(") /"),
                                      m_deviation, button(ui("Check again"), [this] { check(); }, "again")}));
    QBoxLayout* content = column({m_result, m_progress, m_problem, m_confusion, form});
    content->setStretch(3, 1);
    setLayout(content);
    for (const QLineEdit* edit : {m_classes, m_divide, m_mean, m_deviation})
        connect(edit, &QLineEdit::textEdited, this, &WiringPage::outdate);
    connect(&m_worker, &Worker::busyChanged, this, [this] { m_progress->setVisible(m_worker.busy()); });
    connect(&m_worker, &Worker::failed, this, [this](const Diagnostic& diagnostic) {
        m_result->setText(ui("The model could not be checked."));
        m_problem->present(translated(diagnostic), {}, iconOf(Severity::Error));
    });
}

void WiringPage::initializePage()
{
    for (QLineEdit* edit : {m_classes, m_divide, m_mean, m_deviation})
        edit->setText({});
    check();
}

void WiringPage::outdate()
{
    m_worker.forget();
    m_draft.reset();
    Q_EMIT completeChanged();
}

void WiringPage::check()
{
    outdate();
    m_problem->hide();
    m_confusion->setRowCount(0);
    m_confusion->setColumnCount(0);
    Ingredients given = m_ingredients();
    if (!obtainConsent(this, {.model = given.model})) {
        m_result->setText(ui("The model could not be checked."));
        return;
    }
    m_result->setText(ui("Checking the wiring") + "…");
    given.classes = listIn(m_classes);
    const bool scaled = m_divide->isModified() || m_mean->isModified() || m_deviation->isModified();
    m_worker.start(
        [given, scaled, divide = listIn(m_divide), mean = listIn(m_mean),
         deviation = listIn(m_deviation)](const Job& job) {
            Ingredients all = given;
            if (scaled)
                all.scaling = Scaling{
                    .divide = numbersIn(divide).front(), .mean = numbersIn(mean), .deviation = numbersIn(deviation)};
            return draftProject(all, availableCores(), job);
        },
        [this](ProjectDraft drafted) { present(std::move(drafted)); });
}

void WiringPage::present(ProjectDraft draft)
{
    m_draft = std::move(draft);
    const SubjectSettings& subject = m_draft->project.subject;
    const auto show = [](QLineEdit* edit, const std::string& text) {
        if (!edit->isModified())
            edit->setText(qs(text));
        edit->setCursorPosition(0);
    };
    const bool commas =
        std::ranges::any_of(subject.outputs.classes, [](const std::string& name) { return name.contains(','); });
    m_classes->setMaxLength(INT_MAX);
    show(m_classes, join(subject.outputs.classes, commas ? "; " : ", "));
    show(m_divide, std::format("{}", subject.divide));
    show(m_mean, std::format("{:n}", subject.mean));
    show(m_deviation, std::format("{:n}", subject.deviation));
    if (m_draft->wiring) {
        m_result->setText(ui("Balanced accuracy: %1 on %2 inputs. Rows are true classes, columns the model's answers.",
                             percent(m_draft->wiring->balancedAccuracy), m_draft->wiring->truths.size()));
        m_problem->present(wiringProblem(*m_draft->wiring, subject)
                               ? ui("That is near chance. Check the order of the classes, and the scaling.")
                               : "");
        showConfusion();
    } else {
        m_result->setText(subject.expectedOutputs.empty()
                              ? ui("The model runs. Without labelled data, its wiring cannot be checked.")
                              : ui("The model runs, and was compared with the expected outputs."));
        m_problem->present(m_draft->scalingKnown || subject.medium != Medium::Images
                               ? ""
                               : ui("The scaling is a guess. Set it to what your own pipeline does."));
    }
    if (m_draft->problem && !subject.expectedOutputs.empty())
        m_problem->present(translated(*m_draft->problem));
    Q_EMIT completeChanged();
}

void WiringPage::showConfusion()
{
    constexpr int mostClasses = 40;
    const Wiring& wiring = *m_draft->wiring;
    const std::vector<std::string>& classes = m_draft->project.subject.outputs.classes;
    const int shown = std::min(static_cast<int>(classes.size()), mostClasses);
    const std::vector<std::vector<int>> counts = confusionOf(wiring, shown);
    QStringList names;
    for (const std::string& name : classes | std::views::take(shown))
        names += qs(name);
    m_confusion->setRowCount(shown);
    m_confusion->setColumnCount(shown);
    m_confusion->setHorizontalHeaderLabels(names);
    m_confusion->setVerticalHeaderLabels(names);
    for (int truth = 0; truth < shown; ++truth) {
        const auto total = static_cast<float>(std::ranges::count(wiring.truths, truth));
        for (int answer = 0; answer < shown; ++answer) {
            const int count = counts[truth][answer];
            auto* item = new QTableWidgetItem(count > 0 ? countText(count) : "");
            QColor tint = truth == answer ? goodColour() : badColour();
            tint.setAlphaF(count > 0 ? 0.1F + (0.35F * static_cast<float>(count) / total) : 0);
            item->setBackground(tint);
            item->setTextAlignment(Qt::AlignCenter);
            m_confusion->setItem(truth, answer, item);
        }
    }
}

} // namespace assay
