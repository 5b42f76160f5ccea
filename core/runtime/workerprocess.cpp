#include "runtime/workerprocess.h"

#include "base/job.h"
#include "base/limits.h"
#include "base/text.h"
#include "runtime/workersettings.h"

#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <thread>
#include <utility>

namespace assay {
namespace {

/// Leads the worker's group, and ends it when Assay is gone, also by SIGKILL. srun needs SIGTERM to end its step.
constexpr const char* watchdog = "trap '' TERM; read line; kill -TERM 0; sleep 2; kill -KILL 0";

/// Returns an error number. With the group 0, it starts a new one.
int spawn(int& id, int group, std::vector<std::string> command, const std::filesystem::path& folder, int channel,
          int errors)
{
    std::vector<char*> arguments(command.size() + 1);
    std::ranges::transform(command, arguments.begin(), [](std::string& word) { return word.data(); });
    // Python would otherwise keep a reply in its buffer, and seem to hang.
    std::string unbuffered = "PYTHONUNBUFFERED=1";
    std::vector<char*> environment{unbuffered.data()};
    for (char** entry = environ; environment.back() != nullptr; ++entry)
        environment.push_back(*entry);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, channel, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, channel, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, errors, STDERR_FILENO);
    if (!folder.empty())
        posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
    // A group of its own, so that Ctrl+C reaches only Assay and is not recorded as the subject's crash.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t noSignals;
    sigemptyset(&noSignals);
    posix_spawnattr_setsigmask(&attributes, &noSignals);
    posix_spawnattr_setpgroup(&attributes, group);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    const int error = posix_spawnp(&id, arguments.front(), &actions, &attributes, arguments.data(), environment.data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

bool connect(int& ours, int& theirs)
{
    std::array<int, 2> ends{-1, -1};
    const bool done = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0;
    std::tie(ours, theirs) = ends;
    return done;
}

/// Its `si_pid` is 0 if the process has not ended in that time. It is not reaped, so its id stays taken.
siginfo_t awaitEnd(int id, double seconds)
{
    siginfo_t end{};
    for (const Stopwatch watch;
         waitid(P_PID, id, &end, WEXITED | WNOHANG | WNOWAIT) == 0 && end.si_pid == 0 && watch.seconds() < seconds;)
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    return end;
}

void killGroup(int group)
{
    kill(-group, SIGKILL);
    while (waitpid(-group, nullptr, 0) > 0) {
    }
}

} // namespace

WorkerProcess::Descriptor::~Descriptor()
{
    close(number);
}

WorkerProcess::WorkerProcess(const std::vector<std::string>& command, const std::filesystem::path& folder)
{
    Descriptor channel;
    Descriptor errors;
    Descriptor lifeline;
    int error = connect(m_channel.number, channel.number) && connect(m_errors.number, errors.number)
                        && connect(m_lifeline.number, lifeline.number)
                    ? spawn(m_group, 0, {"/bin/sh", "-c", watchdog}, {}, lifeline.number, lifeline.number)
                    : errno;
    if (error == 0) {
        error = spawn(m_id, m_group, command, folder, channel.number, errors.number);
        if (error == 0)
            return;
        killGroup(m_group);
    }
    throw StartError(
        {.message = Message("cannot start %1: %2", command.front(), std::generic_category().message(error))});
}

WorkerProcess::~WorkerProcess()
{
    awaitEnd(m_id, m_dismissed ? 0.2 : 0);
    kill(-m_group, SIGTERM);
    awaitEnd(m_id, 2);
    kill(m_id, SIGKILL); // It may have left the group.
    waitpid(m_id, nullptr, 0);
    killGroup(m_group);
}

void WorkerProcess::dismiss()
{
    m_dismissed = shutdown(m_channel.number, SHUT_WR) == 0;
}

void WorkerProcess::drainErrors()
{
    constexpr int mostReads = 64;
    std::array<char, 4096> buffer{};
    for (int reads = 0; reads < mostReads && m_errors.number >= 0; ++reads) {
        const ssize_t count = recv(m_errors.number, buffer.data(), buffer.size(), MSG_DONTWAIT);
        if (count == 0)
            close(std::exchange(m_errors.number, -1));
        if (count <= 0)
            break;
        m_output.append(buffer.data(), count);
    }
    m_output.erase(0, m_output.size() - std::min(m_output.size(), limits::workerOutputBytes));
}

std::string WorkerProcess::output()
{
    drainErrors();
    return trimmed(m_output).empty() ? "" : "\n" + printable(std::string(trimmed(m_output)));
}

void WorkerProcess::waitFor(short direction, const Stopwatch& watch, double timeoutSeconds, const std::stop_token& stop)
{
    constexpr int millisecondsBetweenChecks = 50;
    while (true) {
        Job{.stop = stop}.throwIfCancelled();
        if (watch.seconds() > timeoutSeconds)
            fail({}, "the program did not answer in time (%1 s)%2", timeoutSeconds, output());
        std::array<pollfd, 2> wanted{
            {{.fd = m_channel.number, .events = direction}, {.fd = m_errors.number, .events = POLLIN}}};
        poll(wanted.data(), wanted.size(), millisecondsBetweenChecks);
        if (wanted[1].revents != 0)
            drainErrors();
        if (wanted[0].revents != 0)
            return;
    }
}

Message WorkerProcess::ending()
{
    // Its channel closes a moment before it is gone.
    const siginfo_t end = awaitEnd(m_id, 2);
    if (end.si_pid == 0)
        return Message("it closed its output");
    // srun and shells pass a signal on as 128 plus its number.
    m_killed = std::ranges::contains(std::array{SIGKILL, SIGTERM, SIGHUP},
                                     end.si_status - (end.si_code == CLD_EXITED ? 128 : 0));
    return end.si_code == CLD_EXITED ? Message("exit status %1", end.si_status) : Message("signal %1", end.si_status);
}

Packet WorkerProcess::exchange(std::string_view request, double timeoutSeconds, const std::stop_token& stop)
{
    const Stopwatch watch;
    m_output.clear();
    const auto transfer = [&](short direction, const auto& move) {
        ssize_t count = -1;
        for (errno = EAGAIN; count < 0 && (errno == EAGAIN || errno == EINTR); count = move())
            waitFor(direction, watch, timeoutSeconds, stop);
        return static_cast<std::size_t>(std::max<ssize_t>(count, 0));
    };
    for (std::size_t sent = 1; !request.empty() && sent > 0; request.remove_prefix(sent))
        sent = transfer(POLLOUT, [&] {
            return send(m_channel.number, request.data(), request.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
        });
    const auto read = [&](std::span<char> buffer) {
        return transfer(POLLIN, [&] { return recv(m_channel.number, buffer.data(), buffer.size(), MSG_DONTWAIT); });
    };
    std::optional<Packet> reply = m_reader.next(read, m_output);
    if (!reply) {
        const Message how = ending();
        fail({}, "the program crashed (%1)%2", how, output());
    }
    return std::move(*reply);
}

} // namespace assay
