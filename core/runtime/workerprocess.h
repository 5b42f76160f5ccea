#pragma once

#include "base/diagnostic.h"
#include "base/stopwatch.h"
#include "runtime/protocol.h"

#include <filesystem>
#include <stop_token>

namespace assay {

/// One worker, with all that it starts. It is not a QProcess, which belongs to the thread that made it: any of the
/// loop's threads may take this from the pool.
class WorkerProcess {
public:
    /// Throws a StartError.
    WorkerProcess(const std::vector<std::string>& command, const std::filesystem::path& folder);
    ~WorkerProcess();
    WorkerProcess(const WorkerProcess&) = delete;
    WorkerProcess& operator=(const WorkerProcess&) = delete;

    /// After an Error or a cancellation, the process is of no more use.
    Packet exchange(std::string_view request, double timeoutSeconds, const std::stop_token& stop);
    /// The end of what it printed during the last exchange, on new lines; empty if there was nothing.
    std::string output();
    /// Whether an exchange failed because something outside of it ended the process, as opposed to a crash.
    bool wasKilled() const { return m_killed; }
    /// Closes its input, so that it can end in good order.
    void dismiss();

private:
    class Descriptor {
    public:
        Descriptor() = default;
        ~Descriptor();
        Descriptor(const Descriptor&) = delete;
        Descriptor& operator=(const Descriptor&) = delete;

        int number = -1;
    };

    void waitFor(short direction, const Stopwatch& watch, double timeoutSeconds, const std::stop_token& stop);
    void drainErrors();
    Message ending();

    Descriptor m_channel;
    Descriptor m_errors;
    Descriptor m_lifeline;
    int m_group = 0;
    int m_id = 0;
    bool m_dismissed = false;
    bool m_killed = false;
    PacketReader m_reader;
    std::string m_output;
};

} // namespace assay
