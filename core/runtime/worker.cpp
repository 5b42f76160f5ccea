#include "runtime/worker.h"

#include "base/job.h"
#include "runtime/slurm.h"
#include "runtime/workerprocess.h"

namespace assay {
namespace {

std::optional<std::string> errorIn(const Packet& reply)
{
    const nlohmann::json error = reply.fields.value("error", nlohmann::json());
    const std::string text = error.is_string() ? error.get<std::string>() : error.dump();
    return error.is_null() || text.empty() ? std::nullopt : std::optional(text);
}

} // namespace

WorkerPool::WorkerPool(WorkerSettings settings) : m_settings(std::move(settings)) {}

WorkerPool::~WorkerPool()
{
    for (const std::unique_ptr<WorkerProcess>& process : m_idle)
        process->dismiss();
}

std::unique_ptr<WorkerProcess> WorkerPool::takeIdle()
{
    const std::scoped_lock lock(m_mutex);
    if (m_idle.empty())
        return nullptr;
    std::unique_ptr<WorkerProcess> process = std::move(m_idle.back());
    m_idle.pop_back();
    return process;
}

/// Waiting for a place on the cluster, and loading, are not held against the time-out.
void WorkerPool::awaitStart(WorkerProcess& process, const std::stop_token& stop) const
{
    constexpr double startSeconds = 300;
    const double patience = std::max(m_settings.timeoutSeconds, startSeconds);
    std::optional<std::string> refusal;
    try {
        if (m_settings.onSlurm)
            process.exchange("", patience, stop);
        if (m_settings.own)
            refusal = errorIn(process.exchange("{}\n", patience, stop));
    } catch (const Error& error) {
        throw StartError({.message = Message("a worker did not start: %1", error.diagnostic().message)});
    }
    if (refusal)
        throw StartError({.message = Message("%1", *refusal)});
}

Packet WorkerPool::call(const Packet& request, const std::stop_token& stop)
{
    const std::string bytes = encodePacket(request, m_settings.own);
    int lossesLeft = 3;
    int retriesLeft = m_settings.retries;
    for (std::unique_ptr<WorkerProcess> process = takeIdle();; process.reset()) {
        const bool fresh = !process;
        if (fresh)
            process = std::make_unique<WorkerProcess>(
                m_settings.onSlurm ? asSlurmStep(m_settings.command) : m_settings.command, m_settings.folder);
        Packet reply;
        try {
            if (fresh)
                awaitStart(*process, stop);
            reply = process->exchange(bytes, m_settings.timeoutSeconds, stop);
        } catch (const StartError&) {
            if (process->wasKilled() && lossesLeft-- > 0)
                continue;
            throw;
        } catch (const Error&) {
            if ((process->wasKilled() && lossesLeft-- > 0) || retriesLeft-- > 0)
                continue;
            throw;
        }
        const std::string output = process->output();
        const std::scoped_lock lock(m_mutex);
        m_idle.push_back(std::move(process));
        if (const std::optional<std::string> error = errorIn(reply))
            fail({}, "%1", *error + output);
        return reply;
    }
}

} // namespace assay
