#pragma once

#include "store/run.h"

#include <functional>
#include <mutex>

namespace SQLite { // NOLINT(readability-identifier-naming)
class Database;
}

namespace assay {

/// The outputs of every simulation of one subject, in runs/traces.sqlite. Any thread may call it.
class TraceCache {
public:
    struct Entry {
        Trace outputs;
        double seconds; ///< That the simulation took.
    };

    /// `subject` is its fingerprint. The file is made when the first trace is added.
    TraceCache(const std::filesystem::path& projectFolder, const std::string& subject, const System& system);
    ~TraceCache();

    std::optional<Entry> find(const std::string& scenario) const;
    void add(const std::string& scenario, const Entry& entry);

private:
    void use(bool writes, const std::function<void(SQLite::Database&)>& work) const;

    std::filesystem::path m_file;
    std::string m_subject;
    std::vector<Output> m_outputs;
    mutable std::mutex m_mutex;
    mutable bool m_writing = false;
    mutable std::unique_ptr<SQLite::Database> m_database;
};

/// All that gives a point its meaning. The ranges are left out, so that a wider space keeps its traces.
std::string layoutOf(const Space& space);
std::string scenarioHash(const Space& space, const Point& point);
/// The outputs, with the scenario's inputs at the same times.
Trace withInputs(Trace outputs, const Space& space, const Point& point);

} // namespace assay
