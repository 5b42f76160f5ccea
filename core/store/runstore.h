#pragma once

#include "store/run.h"

#include <functional>

namespace SQLite { // NOLINT(readability-identifier-naming)
class Database;
}

namespace assay {

class Claim;

/// A project's runs, in runs/runs.sqlite. One thread at a time may use an object; any number of objects and
/// processes may use the file.
class RunStore {
public:
    enum class Access { Read, Write };

    /// Only `Write` makes the file.
    RunStore(const std::filesystem::path& projectFolder, Access access);
    /// A store of one run in a file of its own.
    struct Suite {
        std::filesystem::path file;
    };
    RunStore(Suite suite, Access access);
    ~RunStore();

    /// Newest first.
    std::vector<Run> runs() const;
    /// The newest, if no id is given.
    Run run(std::optional<int> id) const;
    /// In order of requirement and index.
    void forEachTest(const Run& run, const std::function<void(Test&)>& visit) const;
    /// A generated input, as `encodeStimulus` gave it.
    std::string input(const std::string& hash) const;

    bool hasInput(const std::string& hash) const;

    /// Removes all runs but the newest and those that they start from. Returns their ids, and the bytes freed.
    std::pair<std::vector<int>, std::uintmax_t> prune(std::size_t kept);

    /// Gives the run its id, and claims it.
    void create(Run& run);
    /// Keeps others from writing to the run while this object lives.
    void claim(const Run& run);
    void update(const Run& run);
    /// Stores all of the tests or none. `inputs` has the file of each generated input, and may have those of data
    /// items.
    void add(const Run& run, std::span<const Test> tests, std::span<const std::string> inputs = {});

private:
    /// Empty for a suite.
    std::filesystem::path m_project;
    std::filesystem::path m_file;
    std::unique_ptr<SQLite::Database> m_database;
    std::unique_ptr<Claim> m_claim;
};

} // namespace assay
