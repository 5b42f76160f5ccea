#pragma once

#include "campaign/states/suite.h"
#include "terminal/commandline.h"

namespace assay {

/// The options of the verbs that lead data or a run through a state machine, and what they name.
class SuiteOptions {
public:
    void declare(Arguments& arguments);
    /// Fills in the rest.
    void open(const Job& job);
    /// Refuses a file that is the data itself.
    void write(const std::filesystem::path& file, std::string_view text) const;

    Project project;
    std::shared_ptr<const StateStudy> study;
    Suite suite;
    Effort effort;

private:
    std::filesystem::path m_folder;
    std::filesystem::path m_model;
    std::filesystem::path m_data;
    std::optional<int> m_run;
};

} // namespace assay
