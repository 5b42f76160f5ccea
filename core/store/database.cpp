#include "store/database.h"

#include "base/diagnostic.h"
#include "store/runsfolder.h"

#include <QUrl>
#include <sqlite3.h>
#include <unistd.h>

namespace assay {
namespace {

namespace fs = std::filesystem;

constexpr int busyMilliseconds = 120'000;

int versionOf(SQLite::Database& database)
{
    return database.execAndGet("PRAGMA user_version");
}

std::unique_ptr<SQLite::Database> connect(const std::string& name, int mode, const fs::path& file, const Schema& schema)
{
    auto database = std::make_unique<SQLite::Database>(name, mode, busyMilliseconds);
    if (versionOf(*database) > schema.version)
        fail({file}, "these runs were stored by a newer version of Assay");
    return database;
}

} // namespace

std::unique_ptr<SQLite::Database> openDatabase(const fs::path& file, const Schema& schema)
{
    std::unique_ptr<SQLite::Database> database;
    if (access(file.c_str(), W_OK) == 0 && access(absolute(file).parent_path().c_str(), W_OK) == 0) {
        database = connect(absolute(file), SQLite::OPEN_READWRITE, file, schema);
    } else if (exists(file)) {
        // A reader has to make the journal's index, unless it is promised that nobody writes.
        const QUrl address = QUrl::fromLocalFile(QString::fromStdString(absolute(file)));
        database = connect(address.toEncoded().toStdString() + (exists(fs::path(file) += "-wal") ? "" : "?immutable=1"),
                           SQLite::OPEN_READONLY | SQLite::OPEN_URI, file, schema);
    }
    if (!database || versionOf(*database) == 0) {
        database = connect(":memory:", SQLite::OPEN_READWRITE, file, schema);
        createTables(*database, schema);
    }
    return database;
}

std::unique_ptr<SQLite::Database> openJournalled(const fs::path& file, const Schema& schema)
{
    // SQLite does not wait for another program that is changing the mode.
    const Claim claim(file.parent_path().parent_path());
    auto database = connect(absolute(file), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, file, schema);
    database->exec("PRAGMA page_size = 16384; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; "
                   "PRAGMA cache_size = -65536; PRAGMA wal_autocheckpoint = 4096");
    createTables(*database, schema);
    return database;
}

void createTables(SQLite::Database& database, const Schema& schema)
{
    if (versionOf(database) != 0)
        return;
    SQLite::Transaction transaction(database, SQLite::TransactionBehavior::IMMEDIATE);
    database.exec(std::format("{}; PRAGMA user_version = {}", schema.tables, schema.version));
    transaction.commit();
}

void failOn(const SQLite::Exception& exception, const fs::path& file)
{
    switch (exception.getErrorCode() & 0xff) {
    case SQLITE_FULL:
    case SQLITE_IOERR:
        fail({file}, "the disk is full, over its quota or failing; what was stored is kept, and a run can be resumed");
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
        fail({file}, "the file or its folder is read-only, or not yours to read");
    case SQLITE_BUSY:
        fail({file}, "another program keeps the file locked");
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_ERROR:
        fail({file}, "the file is damaged, or is not Assay's (%1); restore it, or move it away to start anew",
             exception.what());
    default:
        fail({file}, "cannot use the run store: %1", exception.what());
    }
}

} // namespace assay
