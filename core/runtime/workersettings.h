#pragma once

#include "base/diagnostic.h"

#include <filesystem>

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
    bool onSlurm = false;
};

/// A worker that cannot start at all, as opposed to one that fails on an input. It is never a test's result.
class StartError : public Error {
public:
    using Error::Error;
};

} // namespace assay
