#include "data/files.h"
#include "data/table.h"
#include "support/chatserver.h"
#include "support/program.h"
#include "support/suite.h"

#include <set>

namespace assay {
namespace {

using nlohmann::json;

class GapsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QCOMPARE(assay("example emotions e").status, 0); }

    void sentencesFillEveryCell()
    {
        const json start = assay("coverage e --k 3 --json").json();
        QCOMPARE(start["feasible"], 864);
        QCOMPARE(start["missing"].size() + start["covered"].get<std::size_t>(), 864U);
        m_scratch.write("gap.snl", std::format("A: If {}, then the model shall label it correctly.",
                                               start["missing"][0].get<std::string>()));
        QCOMPARE(assay("check e --requirements gap.snl").status, 0);

        QCOMPARE_NE(assay("run e --k 3").status, 2);
        const json filled = assay("coverage e --json").json();
        QCOMPARE(filled["before"]["covered"], start["covered"]);
        QCOMPARE(filled["covered"], 864);
        QCOMPARE_LE(2 * filled["filling"]["inputs"].get<std::size_t>(), start["missing"].size());
        QCOMPARE(assay("report e --out e.html").status, 0);
        ASSAY_CONTAINS(readFile(m_scratch / "e.html"), "864");
    }

    void constraintsLeaveTheDenominator()
    {
        QCOMPARE(assay("example emotions c").status, 0);
        edit(m_scratch / "c/glossary.toml", "[[entity]]",
             "impossible = ['the verb is sad and the noun is joyful']\n[[entity]]");
        QCOMPARE(assay("coverage c --json").json()["feasible"], 215);
        QCOMPARE(assay("coverage c --k 3 --json").json()["infeasible"], 12);
        ASSAY_CONTAINS(assay("coverage c --k 5").err, "there are 4");
    }

    void tablesNeedNoInputs()
    {
        m_scratch.write("t/assay.toml", "[subject]\nclasses = 2\n");
        m_scratch.write("t/requirements.snl", "");
        m_scratch.write("t/glossary.toml", "[[feature]]\nname = 'sky'\nterms = ['clear', 'dull']\n"
                                           "[[feature]]\nname = 'road'\nterms = ['dry', 'wet']\n");
        m_scratch.write("rows.csv", "road,sky\nwet,dull\nwet,dull\ndry,dull\ndry,\ndry,clear\n");
        QCOMPARE(assay("coverage t --data rows.csv --json").json()["missing"], json({"the image is clear and is wet"}));
        QCOMPARE(assay("coverage t --data rows.csv --quota 2 --json").json()["covered"], 1);
    }

    void splitVotesAreNoFailures()
    {
        QCOMPARE(assay("example emotions v").status, 0);
        const std::string subject = "[subject]\nmodel = 'model'\nclasses = ['anger', 'fear', 'joy', 'neutral', "
                                    "'sadness', 'surprise']\n[[reference]]\nmodel = 'model'\n";
        m_scratch.write("v/assay.toml", subject);
        ASSAY_CONTAINS(assay("run v --strategy gaps").err, "never votes on itself");

        m_scratch.write("v/assay.toml", subject
                                            + "[[reference]]\nmodel = 'references/bert'\n"
                                              "[[reference]]\nmodel = 'references/roberta'\n");
        const json outcome = assay("run v --strategy gaps --only E4 --json").json()["requirements"][0];
        const std::vector<std::string> said = outputsOf("model");
        int split = 0;
        int overruled = 0;
        for (const auto& [own, first, second] :
             std::views::zip(said, outputsOf("references/bert"), outputsOf("references/roberta"))) {
            split += first != second ? 1 : 0;
            overruled += first == second && own != first ? 1 : 0;
        }
        QVERIFY(split > 0);
        QCOMPARE(outcome["disputed"], split);
        QCOMPARE(outcome["failed"], overruled);
    }

    void endpointsTroublesAreNamedAndTestsKept_data()
    {
        QTest::addColumn<QString>("mood");
        QTest::addColumn<QString>("message");
        QTest::addColumn<bool>("writes");
        QTest::newRow("busy") << "busy" << "budget of 12 requests" << true;
        QTest::newRow("tiring") << "tiring" << "limits the rate of requests: Too many" << true;
        QTest::newRow("slow") << "slow" << "did not answer within" << false;
        QTest::newRow("web") << "web" << "no chat completion" << false;
        QTest::newRow("babbling") << "babbling" << "no short English sentence" << false;
    }

    void endpointsTroublesAreNamedAndTestsKept()
    {
        QFETCH(QString, mood);
        QFETCH(QString, message);
        QFETCH(bool, writes);
        ASSAY_CONTAINS(runAgainst(mood).err, message.toStdString());
        const json cells = assay("coverage " + mood + " --json").json();
        QCOMPARE_GT(cells["before"]["covered"].get<int>(), 0);
        QCOMPARE(cells["covered"] > cells["before"]["covered"], writes);
    }

    void reasoningModelGetsTheRequestThatItTakes()
    {
        QVERIFY(!runAgainst("reasoning").err.contains("status 400"));
        const json cells = assay("coverage reasoning --json").json();
        QVERIFY(cells["covered"] > cells["before"]["covered"]);
    }

    void repliesOutliveTheEndpoint()
    {
        const json before = assay("coverage busy --json").json();
        m_server.stop();
        ASSAY_CONTAINS(assay("run busy").err, "cannot be reached");
        QCOMPARE(assay("coverage busy --json").json()["covered"], before["covered"]);
    }

    void scenariosFillEveryCell()
    {
        QCOMPARE(assay("example aeb aeb").status, 0);
        QCOMPARE_NE(assay("run aeb --strategy gaps --only AEB1").status, 2);
        const json cells = assay("coverage aeb --json").json();
        QCOMPARE(cells["covered"], 54);
        QCOMPARE(cells["inputs"], 9);
    }

    void imagesFillCellsThatTheirLabelsConfirm()
    {
        QCOMPARE(assay("example digits d").status, 0);
        QCOMPARE_NE(assay("run d --strategy gaps --features digit,slant --only M1").status, 2);
        QCOMPARE(assay("export d --dir out").status, 0);
        const Table tests = parseTable(readText(m_scratch / "out/tests.csv"), "", {"status"});
        std::set<std::string> pairs;
        for (const Table::Row& row : tests.rows)
            pairs.insert(row.cells[tests.firstColumn({"digit_term"}).value()]
                         + row.cells[tests.firstColumn({"slant_term"}).value()]);
        QCOMPARE_GE(pairs.size(), 48U);
        QCOMPARE(assay("coverage d --json").json()["covered"], pairs.size());
    }

    void programsClassifyTexts()
    {
        m_scratch.write("p/model.py", R"(import json, sys
for line in sys.stdin:
    print(json.dumps({"values": [[0.5, float("é" in text)] for text in json.loads(line)["texts"]]}), flush=True))");
        m_scratch.write("p/assay.toml", "[subject]\ncommand = ['python3', 'model.py']\nclasses = ['plain', 'french']\n"
                                        "check_wiring = false\n[[data]]\ntexts = 'a.txt'\n");
        m_scratch.write("p/a.txt", "a tea;plain\na café;french\na crêpe;french\n");
        m_scratch.write("p/glossary.toml", "");
        m_scratch.write("p/requirements.snl", "A: The model shall label it correctly.");
        const json outcome = assay("run p --json").json()["requirements"][0];
        QCOMPARE(outcome["valid"], 3);
        QCOMPARE(outcome["failed"], 1);
    }

    void layersFeedAStateMachine() { QCOMPARE(assay("states e --quick --states 5 --json").json()["states"], 5); }

private:
    Ending assay(const QString& arguments) const { return runAssay(m_scratch.path(), arguments); }

    Ending runAgainst(const QString& mood) const
    {
        assay("example emotions " + mood);
        edit(m_scratch / mood.toStdString() / "assay.toml", "[run]",
             std::format("[sentences]\nendpoint = '{}'\nmodel = 'm'\ngrammar = false\n"
                         "retries = 1\nrequests = {}\ntimeout = {}\n[run]",
                         m_server.url(mood.toStdString()), mood == "busy" ? 12 : 50, mood == "slow" ? 0.1 : 20));
        return assay("run " + mood);
    }

    /// What a model of the project `v` says of the newest run's sentences.
    std::vector<std::string> outputsOf(const QString& model) const
    {
        assay("export v --dir sentences");
        assay("predict v --data sentences/tests.csv --csv said.csv --model v/" + model);
        return {std::from_range, parseTable(readText(m_scratch / "said.csv"), "", {"output"}).rows
                                     | std::views::transform([](const Table::Row& row) { return row.cells[1]; })};
    }

    Scratch m_scratch;
    ChatServer m_server;
};

const bool registered = registerSuite<GapsTest>();

} // namespace
} // namespace assay

#include "gapstest.moc"
