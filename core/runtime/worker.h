#pragma once

#include "runtime/protocol.h"

#include <chrono>
#include <mutex>

namespace assay {

/// Processes that run a user's code and answer one packet with another. There are as many as there are callers at
/// once. Each ends when its standard input closes, so none outlives Assay.
class WorkerPool {
public:
    WorkerPool(std::vector<std::string> command, std::chrono::milliseconds timeout);
    ~WorkerPool();
    WorkerPool(const WorkerPool&) = delete;
    WorkerPool& operator=(const WorkerPool&) = delete;

    /// A crash, a time-out or a reported error is thrown as an Error. The next call gets a working process.
    FloatArray call(const FloatArray& request);

private:
    class Process;

    std::vector<std::string> m_command;
    std::chrono::milliseconds m_timeout;
    std::mutex m_mutex;
    std::vector<std::unique_ptr<Process>> m_idle;
};

} // namespace assay
