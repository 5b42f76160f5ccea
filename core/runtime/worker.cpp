#include "runtime/worker.h"

#include "base/job.h"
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

WorkerPool::~WorkerPool() = default;

std::unique_ptr<WorkerProcess> WorkerPool::acquire(const std::stop_token& stop)
{
    if (const std::scoped_lock lock(m_mutex); !m_idle.empty()) {
        std::unique_ptr<WorkerProcess> process = std::move(m_idle.back());
        m_idle.pop_back();
        return process;
    }
    constexpr double loadingSeconds = 120;
    auto process = std::make_unique<WorkerProcess>(m_settings.command, m_settings.folder);
    // The greeting is answered once the worker is ready, so that loading is not held against the time-out.
    if (m_settings.own)
        if (const auto error =
                errorIn(process->exchange("{}\n", std::max(m_settings.timeoutSeconds, loadingSeconds), stop)))
            throw StartError({.message = Message("%1", *error)});
    return process;
}

Packet WorkerPool::call(const Packet& request, const std::stop_token& stop)
{
    const std::string bytes = encodePacket(request, m_settings.own);
    for (int retriesLeft = m_settings.retries;; --retriesLeft) {
        std::unique_ptr<WorkerProcess> process = acquire(stop);
        Packet reply;
        try {
            reply = process->exchange(bytes, m_settings.timeoutSeconds, stop);
        } catch (const Error&) {
            if (retriesLeft == 0)
                throw;
            continue;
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
