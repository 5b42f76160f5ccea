#pragma once

#include "base/stopwatch.h"
#include "report/json.h"

#include <mutex>

namespace assay {

/// The terminal's side of a job: progress on standard error, and Ctrl+C as a request to stop. Make it before any
/// other thread.
class Console {
public:
    Console();
    ~Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

    Job job();

private:
    void show(const Message& stage, double share);

    std::stop_source m_stop;
    std::mutex m_mutex;
    Stopwatch m_sinceShown;
    bool m_interactive;
};

/// Logs a line on standard error.
void note(const Message& message);

Json diagnosticJson(const Diagnostic& diagnostic);
/// Rows with their columns lined up.
std::string tableText(const std::vector<std::vector<std::string>>& rows);

} // namespace assay
