#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <filesystem>
#include <memory>

/// What the run store and the cache of traces share.
namespace assay {

struct Schema {
    int version;
    const char* tables;
};

/// Opens a file of a project's runs/, also where that is read-only. One of a newer version is refused untouched.
std::unique_ptr<SQLite::Database> openDatabase(const std::filesystem::path& file, const Schema& schema);
/// The same for writing, in the mode that lets others read meanwhile. It makes the file if need be.
std::unique_ptr<SQLite::Database> openJournalled(const std::filesystem::path& file, const Schema& schema);
/// Gives an empty database its tables.
void createTables(SQLite::Database& database, const Schema& schema);

[[noreturn]] void failOn(const SQLite::Exception& exception, const std::filesystem::path& file);

/// Turns SQLite's errors into ones that name the file and the cause.
template <typename Work> auto guarded(const std::filesystem::path& file, const Work& work)
{
    try {
        return work();
    } catch (const SQLite::Exception& exception) {
        failOn(exception, file);
    }
}

} // namespace assay
