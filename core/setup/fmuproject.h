#pragma once

#include "store/project.h"

namespace assay {

/// A project for an FMU that is not written yet.
struct FmuDraft {
    /// Reads the FMU's variables and units, and runs none of its code. An input without bounds of its own starts with
    /// the range that is only its start value, as a made-up one would give failures that are not real.
    FmuDraft(std::filesystem::path projectFolder, std::filesystem::path fmu);

    /// The inputs whose range is one value.
    std::vector<std::string> fixedInputs() const;
    /// From text such as "mass=1:2.5".
    void setRange(const std::string& assignment);
    std::string settingsText() const;
    /// Drafts, with the forms to fill in.
    std::string requirementsText() const;
    /// Writes all of the project or none.
    Project create(const std::string& requirements) const;

    std::filesystem::path folder;
    std::filesystem::path model;
    Space space;
    std::vector<Output> outputs;
};

} // namespace assay
