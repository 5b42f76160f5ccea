#pragma once

#include "base/diagnostic.h"
#include "runtime/protocol.h"

#include <filesystem>
#include <memory>
#include <mutex>
#include <stop_token>

namespace assay {

struct WorkerSettings {
    std::vector<std::string> command;
    /// Where it runs; empty for Assay's own folder.
    std::filesystem::path folder;
    double timeoutSeconds = 60;
    /// How often a call is made again, in a new process, after a crash or a time-out.
    int retries = 0;
    /// Assay's own workers are greeted with an empty packet, and take binary arrays.
    bool own = false;
};

/// A worker that cannot start at all, as opposed to one that fails on an input.
class StartError : public Error {
public:
    using Error::Error;
};

class WorkerProcess;

/// Processes that run a user's code and answer one packet with another. There are as many as there are callers at
/// once. Each ends when its standard input closes, so none outlives Assay.
class WorkerPool {
public:
    explicit WorkerPool(WorkerSettings settings);
    ~WorkerPool();
    WorkerPool(const WorkerPool&) = delete;
    WorkerPool& operator=(const WorkerPool&) = delete;

    /// A crash, a time-out or a reported error is thrown as an Error, with the end of what the process printed. The
    /// next call gets a working process. A stop request kills the process.
    Packet call(const Packet& request, const std::stop_token& stop = {});

private:
    std::unique_ptr<WorkerProcess> acquire(const std::stop_token& stop);

    WorkerSettings m_settings;
    std::mutex m_mutex;
    std::vector<std::unique_ptr<WorkerProcess>> m_idle;
};

} // namespace assay
