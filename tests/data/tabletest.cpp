#include "data/table.h"
#include "support/suite.h"

#include <rapidcheck.h>

namespace assay {
namespace {

class TableTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsWhatItWrites()
    {
        QVERIFY(rc::check([] {
            const auto inner = rc::gen::container<std::string>(rc::gen::elementOf(std::string("a1 ,;\"\n\t=")));
            const std::vector<std::string> cells{"x" + *inner + "x", "", "y" + *inner + "y"};
            RC_ASSERT(parseTable("file,b,c\n" + csvLine(cells), "", {"file"}).rows.at(0).cells == cells);
        }));
    }

    void readsWhatSpreadsheetsSave()
    {
        const Table table =
            parseTable("Exported today\r\n\r\nFile ; Stroke Width;\r\na.png; 2,5 ;\r\n;;\r\n", "t.csv", {"file"});
        QCOMPARE(table.rows.size(), 1U);
        QCOMPARE(table.number(0, table.column("stroke_width").value()), 2.5);
    }

    void refusesWhatIsAmbiguous()
    {
        ASSAY_CONTAINS(errorOf([] { parseTable("file;x\na;1,234", "t.csv", {"file"}).number(0, 1); }),
                       "t.csv:2: error: the comma");
        ASSAY_CONTAINS(errorOf([] { parseTable("file,x\na,1,2", "t.csv", {"file"}); }),
                       "t.csv:2: error: the row has 3 cells");
        ASSAY_CONTAINS(errorOf([] { parseTable("file,x\n\"a,1", "t.csv", {"file"}); }), "never closed");
    }

    void writesNoFormulas() { QCOMPARE(csvLine({"=1+1", "@x", "-2.5", "-x"}), std::string("'=1+1,'@x,-2.5,'-x\n")); }
};

const bool registered = registerSuite<TableTest>();

} // namespace
} // namespace assay

#include "tabletest.moc"
