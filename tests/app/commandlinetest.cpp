#include "data/files.h"
#include "support/bars.h"
#include "support/program.h"
#include "support/suite.h"

namespace assay {
namespace {

class CommandLineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { bars::writeProject(m_scratch / "bars", 200); }

    void exitStatusFollowsTheVerdicts()
    {
        QCOMPARE(assay("run bars").status, 1);
        QCOMPARE(assay("run bars --only Flat,Bright").status, 0);
        QCOMPARE(assay("run bars --model bars/healthy.onnx --tests 5").status, 3);
    }

    void digitsExampleRunsWithNoData()
    {
        QCOMPARE(assay("example digits digits").status, 0);
        QCOMPARE(assay("check digits").status, 0);
        const auto results = nlohmann::json::parse(assay("run digits --tests 200 --json").out);
        QCOMPARE(results["requirements"].size(), 7U);
        for (const char* key : {"id", "verdict", "basis", "reason", "interval", "proposed", "valid", "failed",
                                "disputed", "errors", "first_failure"})
            QVERIFY2(results["requirements"][0].contains(key), key);
        QCOMPARE(results["requirements"][6]["valid"].get<int>(), 200);
        QCOMPARE(assay("report digits --out digits.html").status, 0);
        ASSAY_CONTAINS(readFile(m_scratch / "digits.html"), "assay fetch");
        ASSAY_CONTAINS(assay("quality digits").err, "assay fetch");
    }

    void exportHasEachInput()
    {
        assay("run bars --only Dim");
        QCOMPARE(assay("export bars --dir out").status, 0);
        const Table table = parseTable(readText(m_scratch / "out/tests.csv"), "", {"requirement"});
        QVERIFY(csvLine(table.header).starts_with("requirement,test,status,output,margin,file,"));
        QCOMPARE(table.rows.size(), 50U);
        for (const Table::Row& row : table.rows)
            QCOMPARE(decodeImage(readFile(m_scratch / "out" / row.cells[5])),
                     decodeImage(readFile(m_scratch / "bars/images" / row.cells[table.column("item").value()])));
        QCOMPARE(assay("export bars --dir out").status, 0);
        QCOMPARE(assay("export bars --dir bars").status, 2);
        QCOMPARE(assay("export bars --dir failures --failures").status, 0);
        QCOMPARE(openDataset({.inputs = {m_scratch / "failures/upright"}})->size(), 25U);
    }

    void labelWritesARowAnInput()
    {
        QCOMPARE(assay("label bars --data bars/images/table.csv --csv labels.csv --features shade").status, 0);
        ASSAY_CONTAINS(readFile(m_scratch / "labels.csv"), "input,shade,shade_term\nflat/0.png,dim,dim\n");
    }

    void badInputGetsOneMessageAndStatusTwo_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("message");
        m_scratch.write("bad.snl", "A: If the bar is dimm, then the model shall label it as flat.");
        m_scratch.write("cut.onnx", bars::model(false).substr(0, 500));
        QTest::newRow("no project") << "run nowhere" << "nowhere: error: there is no such folder";
        QTest::newRow("broken requirement") << "run bars --requirements bad.snl" << "bad.snl:1:15: error";
        QTest::newRow("check") << "check bars --requirements bad.snl" << "'is dim'";
        QTest::newRow("truncated model") << "run bars --model cut.onnx" << "cut.onnx: error";
        QTest::newRow("unknown id") << "run bars --only Nope" << "no requirement 'Nope'";
        QTest::newRow("unknown strategy") << "run bars --strategy luck" << "no strategy 'luck'";
        QTest::newRow("no tests") << "run bars --tests 0" << "--tests";
        QTest::newRow("no GPU") << "run bars --device cuda" << "not available";
        QTest::newRow("unknown run") << "report bars --run 999 --out r.html" << "no run 999";
        QTest::newRow("missing data") << "label bars --data gone --csv x.csv" << "gone: error";
    }

    void badInputGetsOneMessageAndStatusTwo()
    {
        QFETCH(QString, command);
        QFETCH(QString, message);
        const Ending ending = assay(command + " --json");
        QCOMPARE(ending.status, 2);
        ASSAY_CONTAINS(ending.err, message.toStdString());
        QCOMPARE(std::ranges::count(ending.err, '\n'), 1);
        QVERIFY(nlohmann::json::parse(ending.out).is_object());
    }

private:
    Ending assay(const QString& arguments) const { return runAssay(m_scratch.path(), arguments); }

    Scratch m_scratch;
};

const bool registered = registerSuite<CommandLineTest>();

} // namespace
} // namespace assay

#include "commandlinetest.moc"
