#pragma once

#include "runtime/protocol.h"
#include "runtime/workersettings.h"

#include <memory>
#include <mutex>
#include <stop_token>

namespace assay {

class WorkerProcess;

/// Processes that run a user's code and answer one packet with another. There are as many as there are callers at
/// once. None outlives Assay.
class WorkerPool {
public:
    explicit WorkerPool(WorkerSettings settings);
    ~WorkerPool();
    WorkerPool(const WorkerPool&) = delete;
    WorkerPool& operator=(const WorkerPool&) = delete;

    /// A crash, a time-out or a reported error is thrown as an Error, with the end of what the process printed. The
    /// next call gets a working process. A stop request kills the process. A request whose worker is killed from
    /// outside is sent again, whatever the retries.
    Packet call(const Packet& request, const std::stop_token& stop = {});

private:
    std::unique_ptr<WorkerProcess> takeIdle();
    void awaitStart(WorkerProcess& process, const std::stop_token& stop) const;

    WorkerSettings m_settings;
    std::mutex m_mutex;
    std::vector<std::unique_ptr<WorkerProcess>> m_idle;
};

} // namespace assay
