#include "data/files.h"
#include "support/program.h"
#include "support/suite.h"

#include <SQLiteCpp/SQLiteCpp.h>

namespace assay {
namespace {

namespace fs = std::filesystem;

/// formats/N has projects as format version N stored them, with their databases as SQL. They are never written again.
class FormatsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void initTestCase_data()
    {
        QTest::addColumn<QString>("fixture");
        for (const auto& version : fs::directory_iterator(formats()))
            for (const auto& project : fs::directory_iterator(version))
                QTest::newRow(relative(project, formats()).c_str()) << project.path().c_str();
    }

    void init()
    {
        QFETCH_GLOBAL(QString, fixture);
        m_scratch.emplace();
        fs::copy(fixture.toStdString(), project());
        makeFolder(project() / "runs");
        for (const std::string name : {"runs", "traces"})
            if (exists(project() / (name + ".sql")))
                open(name).exec(readFile(project() / (name + ".sql")));
    }

    void opensWhole()
    {
        QCOMPARE(assay("export . --dir out").status, 0);
        QCOMPARE(readFile(project() / "out/tests.csv"), readFile(project() / "tests.csv"));
        QCOMPARE(assay("report . --out r.html --quick").status, 0);
        QCOMPARE(assay("report . --out r.json --quick").status, 0);
        const auto read = nlohmann::json::parse(readFile(project() / "r.json"))["requirements"][0];
        QCOMPARE(read["removed"], 1);
    }

    /// So that no table changes unless the version does.
    void tablesAreThoseOfTheirVersion()
    {
        const auto tables = [this] {
            SQLite::Database database = open("runs");
            return std::pair(
                database.execAndGet("PRAGMA user_version").getInt(),
                database.execAndGet("SELECT group_concat(sql ORDER BY name) FROM sqlite_master").getString());
        };
        const auto stored = tables();
        remove_all(project() / "runs");
        assay("prune .");
        QVERIFY(exists(formats() / std::to_string(tables().first)));
        QVERIFY(tables().first != stored.first || tables() == stored);
    }

    void newerStoreIsRefusedUntouched()
    {
        open("runs").exec("PRAGMA user_version = 1000");
        const std::string before = readFile(project() / "runs/runs.sqlite");
        for (const char* command : {"prune . --keep 0", "run . --resume", "report . --out r.html"})
            ASSAY_CONTAINS(assay(command).err, "a newer version of Assay");
        QVERIFY(readFile(project() / "runs/runs.sqlite") == before);
    }

    void damagedStoreIsNamed()
    {
        writeFile(project() / "runs/runs.sqlite", std::string(5000, 'x'));
        ASSAY_CONTAINS(assay("report . --out r.html").err, "runs.sqlite: error: the file is damaged");
    }

private:
    static fs::path formats() { return canonical(resourceFolder() / "../tests/store/formats"); }
    fs::path project() const { return *m_scratch / "p"; }
    Ending assay(const QString& arguments) const { return runAssay(project(), arguments); }

    SQLite::Database open(const std::string& name) const
    {
        return {(project() / "runs" / name).string() + ".sqlite", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE};
    }

    std::optional<Scratch> m_scratch;
};

const bool registered = registerSuite<FormatsTest>();

} // namespace
} // namespace assay

#include "formatstest.moc"
