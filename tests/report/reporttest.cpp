#include "report/report.h"
#include "campaign/runner.h"
#include "data/files.h"
#include "store/review.h"
#include "store/runstore.h"
#include "support/bars.h"
#include "support/suite.h"

#include <QXmlStreamReader>

namespace assay {
namespace {

class ReportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        m_project = bars::writeProject(m_scratch / "<i>bars", 200);
        writeFile(m_project.requirementsFile(),
                  "=<b>1: If the bar is dim, then the model shall label it correctly.\n"
                  "Few: If the bar is dim and flat, then the model shall label it as flat.");
        const Run run = startRun(m_project, {}, {});
        RunStore(m_project.folder, RunStore::Access::Read).forEachTest(run, [&](const Test& test) {
            if (test.status == Status::Failed && test.index < 10)
                Review::change(m_project.folder,
                               {{Review::keyOf(run, test),
                                 Review::decide(Decision::Kind::Fault, run, test, "<script>{{ run }}")}});
        });
    }

    void pageIsOfflineAndKeepsTextAsText()
    {
        const std::string page = report("r.html");
        ASSAY_CONTAINS(page, "&lt;script&gt;{{ run }}");
        ASSAY_CONTAINS(page, "25 of 50 valid tests failed");
        ASSAY_CONTAINS(page, "data:image/png");
        for (const char* banned : {"<script", "=<b>", "<i>bars", "src=\"http"})
            QVERIFY2(!page.contains(banned), banned);
    }

    void inputsCanBeLeftOut()
    {
        const std::string page = report("r.html", {.withInputs = false});
        QVERIFY(!page.contains("data:image/png") && !page.contains(".png"));
    }

    void junitNeverPassesAnInconclusiveRequirement()
    {
        QStringList seen;
        QXmlStreamReader xml(QByteArray::fromStdString(report("r.xml")));
        while (!xml.atEnd())
            if (xml.readNext() == QXmlStreamReader::StartElement
                && QStringList{"testcase", "failure", "error"}.contains(xml.name()))
                seen += xml.name().toString() + xml.attributes().value("name");
        QVERIFY(!xml.hasError());
        QCOMPARE(seen, (QStringList{"testcase=<b>1", "failure", "testcaseFew", "error"}));
    }

    void tableHasNoFormulas() { ASSAY_CONTAINS(report("r.csv"), "\n'=<b>1,"); }

    void pdfHasThePictures()
    {
        const std::string bytes = report("r.pdf");
        QVERIFY(bytes.starts_with("%PDF"));
        QCOMPARE_GE(QByteArray::fromStdString(bytes).count("/Subtype /Image"), 25);
    }

    void unknownFormatIsRefused()
    {
        ASSAY_CONTAINS(errorOf([this] { report("r.doc"); }), "must end in one of");
    }

private:
    std::string report(const std::string& name, const ReportOptions& options = {}) const
    {
        writeReport(m_project, m_scratch / name, options, {});
        return readFile(m_scratch / name);
    }

    Scratch m_scratch;
    Project m_project;
};

const bool registered = registerSuite<ReportTest>();

} // namespace
} // namespace assay

#include "reporttest.moc"
