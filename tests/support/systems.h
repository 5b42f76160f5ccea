#pragma once

#include "campaign/browsing.h"
#include "campaign/runner.h"
#include "data/files.h"
#include "store/examples.h"
#include "support/suite.h"

namespace assay {

/// A copy of an example with a simulator, to edit and to run.
class SystemProject {
public:
    explicit SystemProject(const std::string& example) { copyExample(example, folder()); }

    std::filesystem::path folder() const { return m_scratch / "project"; }
    Project open() const { return openProject(folder()); }
    void write(const std::string& file, std::string_view text) const { writeFile(folder() / file, text); }
    void append(const std::string& file, const std::string& text) const
    {
        write(file, readText(folder() / file) + text);
    }
    OpenRun run(const RunOptions& options, const Job& job = {}) const { return opened(startRun(open(), options, job)); }
    OpenRun opened(const Run& run) const { return openRun(open(), run.id, {}); }

private:
    Scratch m_scratch;
};

inline const Tally& tallyOf(const OpenRun& run, int requirement = 0)
{
    return run.results.requirements.at(requirement).tally;
}

} // namespace assay
