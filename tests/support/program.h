#pragma once

#include <QProcess>
#include <nlohmann/json.hpp>

#include <filesystem>

namespace assay {

struct Ending {
    int status;
    std::string out;
    std::string err;

    nlohmann::json json() const { return nlohmann::json::parse(out); }
};

/// Starts `assay` in the folder, as on a machine that has no reference data. `launcher` is a command that runs it, such
/// as "prlimit --as=1000". Both are split as a shell would.
std::unique_ptr<QProcess> startAssay(const std::filesystem::path& folder, const QString& arguments,
                                     const QString& launcher = {});
Ending endingOf(QProcess& process);
Ending runAssay(const std::filesystem::path& folder, const QString& arguments, const std::string& input = {});

/// All that a run of the project has stored of each test, in order. The run is the newest unless it is named, and none
/// has no tests.
std::vector<std::string> storedTests(const std::filesystem::path& project, std::optional<int> run = {});
/// The living processes whose command line has the text, in which ^ stands for its start.
std::vector<int> processesWith(const std::string& text);

} // namespace assay
