#include "store/import.h"
#include "campaign/results.h"
#include "campaign/runner.h"
#include "data/files.h"
#include "report/exchange.h"
#include "store/sources.h"
#include "support/bars.h"
#include "support/suite.h"

namespace assay {
namespace {

using Ids = std::vector<std::string>;

class ImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        m_project = bars::writeProject(m_scratch / QTest::currentTestFunction(), 200);
        writeFile(m_project.requirementsFile(), "# Mine");
    }

    void textThatIsNotSnlStaysADraft()
    {
        const ImportSummary summary = take("ID,Text\n,\nHeading,\nA,The model shall label it correctly\nB (2),\"Bars "
                                           "are\nread: well. C: The model shall label it as flat.\"\n");
        QCOMPARE(summary.added, Ids{"A"});
        QCOMPARE(summary.drafts, Ids{"B-2-"});
        const Results results = readResults(m_project, startRun(m_project, {}, {}).id);
        QCOMPARE(results.requirements.size(), 2U);
        QCOMPARE(results.requirements[1].ruling.verdict, Verdict::Inconclusive);
        ASSAY_CONTAINS(results.requirements[1].ruling.reason.text(), "draft");
    }

    void importingAgainMarksAndNeverOverwrites()
    {
        take("id,text\nA,Flat bars are found.\nB,Dim bars are found.\nC,Gone soon.\n");
        edit(m_project.requirementsFile(), "A: draft.",
             "A: If the bar is flat, then the model shall label it as flat.");
        const std::string text = readFile(m_project.requirementsFile());
        const std::string changed = "id,text\nA,All flat bars are found.\nB,Dim bars are found.\n";
        const ImportSummary summary = take(changed, "second version.csv");
        QCOMPARE(std::tuple(summary.changed, summary.unchanged, summary.removed),
                 std::tuple(Ids{"A"}, Ids{"B"}, Ids{"C"}));
        take(changed);
        take("id,text\nZ,From another document.\n", "other.csv");
        QCOMPARE(readFile(m_project.requirementsFile()), text + "Z: draft. # From another document.\n");
        QCOMPARE(marks(), "A1 B0 C2 Z0 ");
        QCOMPARE(readSources(m_project).at("A").earlierText, std::string("Flat bars are found."));
        markReviewed(m_project, "A");
        take(changed);
        QCOMPARE(marks(), "A0 B0 C2 Z0 ");
    }

    void reqifHasDefaultsPowersAndDeletions()
    {
        const Table table = readRequirementTable(m_scratch.write("a.reqif", R"(<r:REQ-IF xmlns:r="r" xmlns:x="x">
            <r:SPEC-OBJECT-TYPE IDENTIFIER="type">
              <r:ATTRIBUTE-DEFINITION-XHTML IDENTIFIER="text" LONG-NAME="Text"/>
              <r:ATTRIBUTE-DEFINITION-STRING IDENTIFIER="owner" LONG-NAME="Owner"><r:DEFAULT-VALUE>
                <r:ATTRIBUTE-VALUE-STRING THE-VALUE="nobody"><r:DEFINITION><r:REF>owner</r:REF></r:DEFINITION>
              </r:ATTRIBUTE-VALUE-STRING></r:DEFAULT-VALUE></r:ATTRIBUTE-DEFINITION-STRING>
            </r:SPEC-OBJECT-TYPE>
            <r:SPEC-OBJECT IDENTIFIER="one"><r:TYPE><r:REF>type</r:REF></r:TYPE><r:ATTRIBUTE-VALUE-XHTML>
              <r:THE-VALUE><x:p>Below <x:del>5</x:del><x:ins>10</x:ins><x:sup>3</x:sup> rpm</x:p></r:THE-VALUE>
              <r:DEFINITION><r:REF>text</r:REF></r:DEFINITION>
            </r:ATTRIBUTE-VALUE-XHTML></r:SPEC-OBJECT></r:REQ-IF>)"));
        QCOMPARE(table.rows.at(0).cells, (Ids{"one", "nobody", "Below 10^3 rpm"}));
    }

    void badImportChangesNothing()
    {
        ASSAY_CONTAINS(errorOf([this] { take("id,text\nA,One.\nA,Two.\n"); }),
                       "spec.csv:3: error: the id A is already used on line 2");
        ASSAY_CONTAINS(errorOf([this] { take("no,wording\nA,One.\n"); }), "the columns are no, wording");
        ASSAY_CONTAINS(errorOf([this] { take("id,text\nA,Gr\xfc\xdf Gott.\n"); }), "not UTF-8");
        ASSAY_CONTAINS(errorOf([this] { take("<REQ-IF><CORE", "cut.reqif"); }), "cut.reqif:1:");
        QCOMPARE(readFile(m_project.requirementsFile()), std::string("# Mine"));
        QVERIFY(!exists(sourcesFile(m_project)));
    }

    void exportsCarryVerdictsAndImportUnchanged()
    {
        take("id,text\nA 1,The model shall label it correctly.\n=B,=SUM(1) <b> & \"so\"\n");
        startRun(m_project, {}, {});
        for (const auto& [name, verdicts] : {std::pair("out.csv", "verdict"), {"out.reqif", "Assay.Verdict"}}) {
            exportRequirements(m_project, std::nullopt, m_scratch / name);
            const Table table = readRequirementTable(m_scratch / name);
            QCOMPARE(table.rows.at(0).cells.at(table.column(verdicts).value()), std::string("violated"));
            QCOMPARE(importRequirements(m_project, table, {}).unchanged, (Ids{"A-1", "=B"}));
        }
        ASSAY_CONTAINS(readFile(m_scratch / "out.csv"), "'=B,\"'=SUM");
    }

    void readsWhatOtherToolsWrite()
    {
        ASSAY_NEEDS_DATA();
        QCOMPARE(
            importRequirements(m_project, readRequirementTable(referenceData() / "requirements/polarion.reqif"), {})
                .drafts.back(),
            std::string("LOREM-818"));
        QCOMPARE(readSources(m_project).at("LOREM-818").text, std::string("The Lorem Ipsum shall do something."));
        const Table strictDoc = readRequirementTable(referenceData() / "requirements/strictdoc.reqif");
        const ImportSummary first = importRequirements(m_project, strictDoc, {});
        QCOMPARE(readSources(m_project).at(first.drafts.at(0)).text, std::string("The system shall do A."));
        QCOMPARE(importRequirements(m_project, strictDoc, {}).unchanged, first.drafts);
    }

private:
    ImportSummary take(const std::string& text, const std::string& name = "spec.csv") const
    {
        return importRequirements(m_project, readRequirementTable(m_scratch.write(name, text)), {});
    }

    QString marks() const
    {
        std::string text;
        for (const auto& [id, source] : readSources(m_project))
            text += std::format("{}{} ", id, std::to_underlying(source.mark));
        return QString::fromStdString(text);
    }

    Scratch m_scratch;
    Project m_project;
};

const bool registered = registerSuite<ImportTest>();

} // namespace
} // namespace assay

#include "importtest.moc"
