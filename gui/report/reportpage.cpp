#include "gui/report/reportpage.h"

#include "gui/shell/translation.h"
#include "report/exchange.h"
#include "report/html.h"
#include "store/export.h"

#include <QApplication>
#include <QFileDialog>

namespace assay {

ReportPage::ReportPage(Workspace& workspace, const Menus& menus, QAction* run)
    : m_workspace(workspace), m_withInputs(new QCheckBox(ui("With the images"))),
      m_withLikeness(new QCheckBox(ui("With KID and distances")))
{
    m_needingRun = {
        addCommand(
            menus.exchange, this, ui("Save the report…"), QKeySequence("Ctrl+Shift+S"), [this] { saveReport(); },
            "export"),
        addCommand(
            menus.exchange, this, ui("Export all tests…"), {}, [this] { exportTests(false); }, "export"),
        addCommand(
            menus.exchange, this, ui("Export failures for retraining…"), {}, [this] { exportTests(true); }, "export")};
    QAction* requirements =
        addCommand(menus.exchange, this, ui("Export requirements…"), {}, [this] { exportRequirements(); }, "export");
    m_withInputs->setChecked(true);
    m_withLikeness->setToolTip(ui("Measuring them takes a while, and needs the training data."));
    m_browser->setAccessibleName(ui("Preview"));
    m_browser->setFrameShape(QFrame::NoFrame);
    // The page is paper, whatever the theme.
    QPalette paper;
    paper.setColor(QPalette::Base, Qt::white);
    paper.setColor(QPalette::Text, Qt::black);
    m_browser->setPalette(paper);
    QBoxLayout* side = column({heading(ui("Report")), quietLabel(ui("One file, as HTML, PDF, JUnit XML, CSV or JSON.")),
                               m_withInputs, m_withLikeness, buttonFor(m_needingRun[0])});
    side->addSpacing(16);
    side->addLayout(column({heading(ui("Tests")), buttonFor(m_needingRun[1]), buttonFor(m_needingRun[2])}));
    side->addSpacing(16);
    side->addLayout(column({heading(ui("Requirements")), quietLabel(ui("With their verdicts, as CSV or ReqIF.")),
                            buttonFor(requirements), nullptr}));
    QBoxLayout* content = row({m_browser, widgetWith(side, 12)});
    content->setStretch(0, 1);
    addWidget(emptyState("report", ui("Nothing to report yet"), ui("A report needs a run."), buttonFor(run)));
    addWidget(widgetWith(content));
    setFocusProxy(m_browser);

    connect(&m_renderer, &Worker::failed, &workspace, &Workspace::troubled);
    connect(m_withInputs, &QCheckBox::toggled, this, &ReportPage::outdatePreview);
    for (const auto signal : {&Workspace::runOpened, &Workspace::runRefreshed, &Workspace::statesChanged})
        connect(&workspace, signal, this, &ReportPage::outdatePreview);
    outdatePreview();
}

std::optional<int> ReportPage::shownRun() const
{
    return m_workspace.run() ? std::optional(m_workspace.run()->run().id) : std::nullopt;
}

void ReportPage::showEvent(QShowEvent* /*event*/)
{
    preview();
}

void ReportPage::outdatePreview()
{
    m_current = false;
    const bool hasRun = m_workspace.run() != nullptr;
    const bool hasReport = hasRun || exists(m_workspace.project()->statesFolder());
    setCurrentIndex(hasReport ? 1 : 0);
    for (QAction* action : m_needingRun)
        action->setEnabled(action == m_needingRun.front() ? hasReport : hasRun);
    m_withLikeness->setVisible(hasRun && m_workspace.run()->run().fingerprints.contains("generator"));
    preview();
}

void ReportPage::preview()
{
    if (!isVisible() || currentIndex() == 0 || std::exchange(m_current, true))
        return;
    const ReportOptions options{
        .run = shownRun(), .withInputs = m_withInputs->isChecked(), .machine = Workspace::machine()};
    // Parsing the page takes longer than making it, so that is the worker's too.
    m_renderer.start(
        [project = m_workspace.project(), options](const Job&) {
            auto document = std::make_unique<QTextDocument>();
            document->setDocumentMargin(28);
            document->setHtml(qs(renderPage(*project, options, true)));
            document->moveToThread(QApplication::instance()->thread());
            return document;
        },
        [this](std::unique_ptr<QTextDocument> document) {
            const std::unique_ptr<QTextDocument> before(
                m_browser->document()->parent() == m_browser ? m_browser->document() : nullptr);
            document->setParent(m_browser);
            m_browser->setDocument(document.release());
        });
}

void ReportPage::write(const std::filesystem::path& target, const std::function<void(const Project&, const Job&)>& work)
{
    if (target.empty())
        return;
    m_workspace.startJob(
        ui("Exporting"),
        [project = m_workspace.project(), work, target](const Job& job) {
            work(*project, job);
            return target;
        },
        [this](const std::filesystem::path& written) {
            Q_EMIT m_workspace.announced(ui("Wrote %1", written.string()));
        });
}

void ReportPage::saveReport()
{
    const ReportOptions options{.run = shownRun(),
                                .withInputs = m_withInputs->isChecked(),
                                .withLikeness = m_withLikeness->isChecked(),
                                .machine = Workspace::machine()};
    const std::filesystem::path file = askWhereToSave(
        this, ui("Save the report"),
        m_workspace.project()->folder / (options.run ? "report-" + std::to_string(*options.run) : "report"),
        {"HTML (*.html)", "PDF (*.pdf)", "JUnit XML (*.xml)", "CSV (*.csv)", "JSON (*.json)"});
    write(file, [file, options](const Project& project, const Job& job) { writeReport(project, file, options, job); });
}

void ReportPage::exportTests(bool failuresOnly)
{
    const Run run = m_workspace.run()->run();
    const std::filesystem::path folder =
        QFileDialog::getExistingDirectory(this, ui("Choose an empty folder"), qs(m_workspace.project()->folder))
            .toStdString();
    write(folder, [=](const Project& project, const Job& job) {
        (failuresOnly ? exportFailures : assay::exportTests)(project, run, folder, job);
    });
}

void ReportPage::exportRequirements()
{
    if (!m_workspace.requirements().save())
        return;
    const std::optional<int> run = shownRun();
    const std::filesystem::path file =
        askWhereToSave(this, ui("Export requirements"), m_workspace.project()->folder / "verdicts",
                       {"CSV (*.csv)", "ReqIF (*.reqif)"});
    write(file, [file, run](const Project& project, const Job&) { assay::exportRequirements(project, run, file); });
}

} // namespace assay
