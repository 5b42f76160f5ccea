#include "runtime/worker.h"

#include "base/diagnostic.h"

#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

namespace assay {

using Clock = std::chrono::steady_clock;

/// Not a QProcess, which belongs to the thread that made it: any of the loop's threads may take this from the pool.
class WorkerPool::Process {
public:
    explicit Process(std::vector<std::string> command)
    {
        std::array<int, 2> ends{};
        if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
            fail({}, "cannot start %1: %2", command.front(), std::generic_category().message(errno));
        m_socket = ends[0];
        const int error = spawn(command, ends[1]);
        close(ends[1]);
        if (error != 0) {
            close(m_socket);
            fail({}, "cannot start %1: %2", command.front(), std::generic_category().message(error));
        }
    }

    ~Process()
    {
        close(m_socket);
        kill(m_id, SIGKILL);
        waitpid(m_id, nullptr, 0);
    }

    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    Packet exchange(const Packet& request, Clock::time_point deadline) const
    {
        std::string bytes = encodePacket(request);
        std::optional<Packet> reply;
        if (transfer(bytes, POLLOUT, deadline))
            reply = readPacket([&](std::span<char> buffer) { return transfer(buffer, POLLIN, deadline); });
        if (!reply)
            fail({}, "the subject's process crashed");
        return std::move(*reply);
    }

private:
    int spawn(std::vector<std::string>& command, int channel)
    {
        std::vector<char*> arguments(command.size() + 1);
        for (std::size_t at = 0; at < command.size(); ++at)
            arguments[at] = command[at].data();
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_adddup2(&actions, channel, STDIN_FILENO);
        posix_spawn_file_actions_adddup2(&actions, channel, STDOUT_FILENO);
        // A group of its own, so that Ctrl+C reaches only Assay and is not recorded as the subject's crash.
        posix_spawnattr_t attributes;
        posix_spawnattr_init(&attributes);
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
        const int error = posix_spawn(&m_id, arguments.front(), &actions, &attributes, arguments.data(), environ);
        posix_spawnattr_destroy(&attributes);
        posix_spawn_file_actions_destroy(&actions);
        return error;
    }

    bool transfer(std::span<char> bytes, short direction, Clock::time_point deadline) const
    {
        while (!bytes.empty()) {
            pollfd wanted{.fd = m_socket, .events = direction, .revents = 0};
            const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now()).count();
            if (left <= 0 || poll(&wanted, 1, static_cast<int>(left)) == 0)
                fail({}, "the subject did not answer in time");
            const ssize_t count = direction == POLLIN
                                      ? recv(m_socket, bytes.data(), bytes.size(), MSG_DONTWAIT)
                                      : send(m_socket, bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
            if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR))
                return false;
            bytes = bytes.subspan(std::max<ssize_t>(count, 0));
        }
        return true;
    }

    int m_socket = -1;
    pid_t m_id = 0;
};

WorkerPool::WorkerPool(std::vector<std::string> command, std::chrono::milliseconds timeout)
    : m_command(std::move(command)), m_timeout(timeout)
{
}

WorkerPool::~WorkerPool() = default;

FloatArray WorkerPool::call(const FloatArray& request)
{
    std::unique_ptr<Process> process;
    if (const std::scoped_lock lock(m_mutex); !m_idle.empty()) {
        process = std::move(m_idle.back());
        m_idle.pop_back();
    }
    if (!process) {
        // An empty request is answered once the worker is ready, so that loading is not held against the time-out.
        process = std::make_unique<Process>(m_command);
        const Packet ready =
            process->exchange({}, Clock::now() + std::max<Clock::duration>(m_timeout, std::chrono::minutes(2)));
        if (!ready.error.empty())
            fail({}, "%1", ready.error);
    }
    Packet reply = process->exchange({.array = request}, Clock::now() + m_timeout);
    const std::scoped_lock lock(m_mutex);
    m_idle.push_back(std::move(process));
    if (!reply.error.empty())
        fail({}, "%1", reply.error);
    return std::move(reply.array);
}

} // namespace assay
