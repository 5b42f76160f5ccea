#include "store/runstore.h"

#include "store/database.h"
#include "store/runsfolder.h"
#include "store/storedthings.h"

#include <cstring>
#include <ranges>
#include <set>
#include <utility>

namespace assay {
namespace {

/// A change of the tables needs a new version, a migration, and a folder in tests/store/formats.
constexpr Schema schema{.version = 1, .tables = R"(
    CREATE TABLE runs (id INTEGER PRIMARY KEY AUTOINCREMENT, description TEXT NOT NULL);
    CREATE TABLE inputs (hash TEXT NOT NULL UNIQUE, file BLOB NOT NULL);
    CREATE TABLE tests (
        run INTEGER NOT NULL REFERENCES runs, requirement INTEGER NOT NULL, test INTEGER NOT NULL,
        status INTEGER NOT NULL, flaw INTEGER NOT NULL, error TEXT NOT NULL, output BLOB, margin REAL, breaks INTEGER NOT NULL,
        terms BLOB, numbers BLOB, doubted BLOB, true_label INTEGER, realistic INTEGER NOT NULL,
        hash TEXT NOT NULL, source TEXT, item INTEGER, item_name TEXT,
        point BLOB, borrowed INTEGER NOT NULL, idle INTEGER NOT NULL, voted_label INTEGER, split_vote INTEGER NOT NULL,
        things BLOB, original_output BLOB, item_group TEXT, exported INTEGER NOT NULL,
        PRIMARY KEY (run, requirement, test)) WITHOUT ROWID
)"};

/// Binds a statement's parameters in order.
class Parameters {
public:
    explicit Parameters(SQLite::Statement& statement) : m_statement(statement)
    {
        statement.reset();
        statement.clearBindings();
    }

    template <typename... Values> void execute(const Values&... values)
    {
        (bind(values), ...);
        m_statement.exec();
    }

private:
    template <typename Value> void bind(const Value& value) { m_statement.bind(++m_position, value); }
    template <typename Element> void bind(const std::vector<Element>& values)
    {
        m_statement.bind(++m_position, static_cast<const void*>(values.data()),
                         static_cast<int>(values.size() * sizeof(Element)));
    }
    template <typename Value> void bind(const std::optional<Value>& value)
    {
        if (value)
            bind(*value);
        else
            ++m_position;
    }

    SQLite::Statement& m_statement;
    int m_position = 0;
};

template <typename Element> std::vector<Element> listIn(const SQLite::Column& column)
{
    std::vector<Element> values(column.getBytes() / sizeof(Element));
    if (!values.empty())
        std::memcpy(values.data(), column.getBlob(), values.size() * sizeof(Element));
    return values;
}

Test readTest(const SQLite::Statement& row)
{
    int position = 1;
    const auto next = [&] { return row.getColumn(position++); };
    Test test{.requirement = next(),
              .index = next(),
              .status = static_cast<Status>(next().getInt()),
              .flaw = static_cast<Flaw>(next().getInt()),
              .error = next().getString(),
              .output = listIn<float>(next())};
    if (const SQLite::Column margin = next(); !margin.isNull())
        test.margin = margin.getDouble();
    test.breaks = next().getInt() != 0;
    test.labels.facts.values = listIn<Value>(next());
    test.labels.numbers = listIn<float>(next());
    test.labels.doubted.assign_range(listIn<std::uint8_t>(next()));
    if (const SQLite::Column trueLabel = next(); !trueLabel.isNull())
        test.labels.trueLabel = trueLabel.getInt();
    test.labels.realistic = next().getInt() != 0;
    test.hash = next().getString();
    if (const SQLite::Column source = next(); !source.isNull())
        test.item = DataItem{.source = source.getString(),
                             .index = static_cast<std::size_t>(next().getInt64()),
                             .name = next().getString()};
    else
        position += 2;
    test.point = listIn<double>(next());
    test.borrowed = next().getInt() != 0;
    test.idle = next().getInt() != 0;
    if (const SQLite::Column voted = next(); !voted.isNull())
        test.labels.votedLabel = voted.getInt();
    test.labels.splitVote = next().getInt() != 0;
    unpackThings(listIn<std::uint8_t>(next()), test.labels);
    test.originalOutput = listIn<float>(next());
    if (const SQLite::Column group = next(); test.item)
        test.item->group = group.getString();
    test.exported = next().getInt() != 0;
    if (test.flaw == Flaw::Unreadable)
        test.labels.unreadable = test.error;
    return test;
}

void writeTest(SQLite::Statement& insert, int run, const Test& test)
{
    const Labels& labels = test.labels;
    Parameters(insert).execute(
        run, test.requirement, test.index, std::to_underlying(test.status), std::to_underlying(test.flaw), test.error,
        test.output, test.margin, static_cast<int>(test.breaks), labels.facts.values, labels.numbers,
        std::vector<std::uint8_t>(labels.doubted.begin(), labels.doubted.end()), labels.trueLabel,
        static_cast<int>(labels.realistic), test.hash,
        test.item.transform([](const DataItem& item) { return item.source; }),
        test.item.transform([](const DataItem& item) { return static_cast<std::int64_t>(item.index); }),
        test.item.transform([](const DataItem& item) { return item.name; }), test.point,
        static_cast<int>(test.borrowed), static_cast<int>(test.idle), labels.votedLabel,
        static_cast<int>(labels.splitVote), packThings(labels), test.originalOutput,
        test.item.transform([](const DataItem& item) { return item.group; }), static_cast<int>(test.exported));
}

/// A file of the project is stored by its place in there, so that the run moves with the project.
std::string describe(Run run, const std::filesystem::path& project)
{
    for (std::string* file : {&run.modelOverride, &run.requirementsOverride})
        if (const auto inside = std::filesystem::path(*file).lexically_relative(project);
            !inside.empty() && *inside.begin() != "..")
            *file = inside;
    return toJson(run);
}

Run readRun(const SQLite::Statement& row, const std::filesystem::path& project)
{
    Run run = runFromJson(row.getColumn(1).getString());
    run.id = row.getColumn(0);
    for (std::string* file : {&run.modelOverride, &run.requirementsOverride})
        *file = file->empty() ? "" : project / *file;
    return run;
}

} // namespace

RunStore::RunStore(const std::filesystem::path& projectFolder, Access access)
    : m_project(weakly_canonical(absolute(projectFolder))), m_file(projectFolder / "runs" / "runs.sqlite"),
      m_database(
          guarded(m_file, [&] { return (access == Access::Write ? openJournalled : openDatabase)(m_file, schema); }))
{
}

RunStore::RunStore(Suite suite, Access access) : m_file(std::move(suite.file))
{
    guarded(m_file, [&] {
        if (access == Access::Read) {
            m_database = openDatabase(m_file, schema);
            return;
        }
        m_database = std::make_unique<SQLite::Database>(absolute(m_file), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
        // It is a draft, which is copied whole to its place.
        m_database->exec("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; PRAGMA cache_size = -65536");
        createTables(*m_database, schema);
    });
}

RunStore::~RunStore() = default;

std::vector<Run> RunStore::runs() const
{
    return guarded(m_file, [&] {
        std::vector<Run> all;
        for (SQLite::Statement query(*m_database, "SELECT id, description FROM runs ORDER BY id DESC");
             query.executeStep();)
            all.push_back(readRun(query, m_project));
        return all;
    });
}

Run RunStore::run(std::optional<int> id) const
{
    return guarded(m_file, [&] {
        SQLite::Statement query(*m_database,
                                "SELECT id, description FROM runs WHERE id = coalesce(?, id) ORDER BY id DESC LIMIT 1");
        if (id)
            query.bind(1, *id);
        if (query.executeStep())
            return readRun(query, m_project);
        const Location project{m_file.parent_path().parent_path()};
        if (id)
            fail(project, "there is no run %1", *id);
        fail(project, "the project has no runs yet");
    });
}

void RunStore::forEachTest(const Run& run, const std::function<void(Test&)>& visit) const
{
    guarded(m_file, [&] {
        SQLite::Statement query(*m_database, "SELECT * FROM tests WHERE run = ? ORDER BY requirement, test");
        query.bind(1, run.id);
        while (query.executeStep()) {
            Test test = readTest(query);
            visit(test);
        }
    });
}

std::string RunStore::input(const std::string& hash) const
{
    return guarded(m_file, [&] {
        SQLite::Statement query(*m_database, "SELECT file FROM inputs WHERE hash = ?");
        query.bind(1, hash);
        if (!query.executeStep())
            fail({m_file}, "the input %1 is missing from the run store", hash);
        return query.getColumn(0).getString();
    });
}

bool RunStore::hasInput(const std::string& hash) const
{
    return guarded(m_file, [&] {
        SQLite::Statement query(*m_database, "SELECT 1 FROM inputs WHERE hash = ?");
        query.bind(1, hash);
        return query.executeStep();
    });
}

std::pair<std::vector<int>, std::uintmax_t> RunStore::prune(std::size_t kept)
{
    std::set<int> needed;
    std::vector<int> removed;
    for (const auto& [age, each] : std::views::enumerate(runs())) {
        if (std::cmp_less(age, kept) || needed.contains(each.id)) {
            needed.insert(each.gaps ? each.gaps->from.value_or(0) : 0);
            continue;
        }
        claim(each);
        removed.push_back(each.id);
    }
    return guarded(m_file, [&] {
        const auto bytes = [this] {
            m_database->exec("PRAGMA wal_checkpoint(TRUNCATE)");
            return file_size(m_file);
        };
        const std::uintmax_t before = bytes();
        SQLite::Transaction transaction(*m_database, SQLite::TransactionBehavior::IMMEDIATE);
        for (const int id : removed)
            m_database->exec(std::format("DELETE FROM tests WHERE run = {0}; DELETE FROM runs WHERE id = {0}", id));
        m_database->exec("DELETE FROM inputs WHERE hash NOT IN (SELECT substr(hash, 1, 64) FROM tests)");
        transaction.commit();
        m_database->exec("VACUUM");
        return std::pair(removed, before - std::min(bytes(), before));
    });
}

void RunStore::create(Run& run)
{
    guarded(m_file, [&] {
        SQLite::Statement insert(*m_database, "INSERT INTO runs (description) VALUES (?)");
        Parameters(insert).execute(describe(run, m_project));
        run.id = static_cast<int>(m_database->getLastInsertRowid());
    });
    claim(run);
}

void RunStore::claim(const Run& run)
{
    m_claim = m_project.empty() ? nullptr : std::make_unique<Claim>(m_project, run.id);
}

void RunStore::update(const Run& run)
{
    guarded(m_file, [&] {
        SQLite::Statement change(*m_database, "UPDATE runs SET description = ? WHERE id = ?");
        Parameters(change).execute(describe(run, m_project), run.id);
    });
}

void RunStore::add(const Run& run, std::span<const Test> tests, std::span<const std::string> inputs)
{
    guarded(m_file, [&] {
        SQLite::Transaction transaction(*m_database, SQLite::TransactionBehavior::IMMEDIATE);
        SQLite::Statement insertTest(*m_database, "INSERT INTO tests VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, "
                                                  "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
        SQLite::Statement insertInput(*m_database, "INSERT OR IGNORE INTO inputs VALUES (?, ?)");
        for (const Test& test : tests)
            writeTest(insertTest, run.id, test);
        for (const auto& [test, file] : std::views::zip(tests, inputs))
            if (!test.item || !file.empty())
                Parameters(insertInput).execute(test.originalHash(), std::vector<char>(file.begin(), file.end()));
        transaction.commit();
    });
}

} // namespace assay
