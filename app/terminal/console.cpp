#include "terminal/console.h"

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

#include <csignal>
#include <iostream>
#include <thread>

namespace assay {
namespace {

constexpr const char* clearLine = "\r\033[K";

spdlog::logger& logger()
{
    static const std::shared_ptr<spdlog::logger> shared = [] {
        auto made = spdlog::stderr_logger_mt("assay");
        made->set_pattern("%v");
        return made;
    }();
    return *shared;
}

/// The first signal asks the job to stop, and the second ends the program.
void stopOnSignal(const std::stop_source& stop)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    std::thread([signals, stop] {
        int received = 0;
        while (sigwait(&signals, &received) == 0 && stop.request_stop()) {
        }
        _exit(128 + received);
    }).detach();
}

} // namespace

Console::Console() : m_interactive(isatty(STDERR_FILENO) != 0)
{
    stopOnSignal(m_stop);
    // A limit on the size of files is then a failed write, as a full disk is.
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
}

Console::~Console()
{
    if (m_interactive)
        std::cerr << clearLine;
}

Job Console::job()
{
    return {.stop = m_stop.get_token(),
            .onProgress = [this](const Message& stage, double share) { show(stage, share); },
            .onNews = note};
}

void Console::show(const Message& stage, double share)
{
    const std::scoped_lock lock(m_mutex);
    if (m_sinceShown.seconds() < (m_interactive ? 0.1 : 10))
        return;
    m_sinceShown = {};
    if (m_interactive)
        std::cerr << std::format("{}{}: {:.0f}%", clearLine, stage.text(), 100 * share);
    else
        logger().info("{}: {:.0f}%", stage.text(), 100 * share);
}

void note(const Message& message)
{
    logger().info("{}{}", isatty(STDERR_FILENO) != 0 ? clearLine : "", message.text());
}

Json diagnosticJson(const Diagnostic& diagnostic)
{
    return {{"severity", nameOf(diagnostic.severity)},
            {"message", diagnostic.message.text()},
            {"file", diagnostic.location.file},
            {"line", diagnostic.location.line},
            {"column", diagnostic.location.column}};
}

std::string tableText(const std::vector<std::vector<std::string>>& rows)
{
    std::vector<std::size_t> widths(rows.front().size());
    for (const auto& row : rows)
        std::ranges::transform(widths, row, widths.begin(),
                               [](std::size_t width, const std::string& cell) { return std::max(width, cell.size()); });
    std::string text;
    for (const auto& row : rows) {
        for (std::size_t column = 0; column + 1 < row.size(); ++column)
            text += std::format("{:{}}", row[column], widths[column] + 2);
        text += row.back() + '\n';
    }
    return text;
}

} // namespace assay
