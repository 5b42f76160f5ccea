#pragma once

#include "store/project.h"

namespace assay {

/// Whether it is an FMU, or a Python file with a function `simulate`.
bool isSimulatorFile(const std::filesystem::path& file);

/// A project for such a file that is not written yet.
struct SimulatorDraft {
    /// Reads the inputs, which runs a Python file and none of an FMU's code. An input without bounds of its own starts
    /// with the range that is only its start value, as a made-up one would give failures that are not real.
    SimulatorDraft(std::filesystem::path projectFolder, std::filesystem::path file, const Job& job = {});

    /// The inputs whose range is one value.
    std::vector<std::string> fixedInputs() const;
    /// From text such as "mass=1:2.5".
    void setRange(const std::string& assignment);
    /// Checks the ranges. A Python file is simulated once within them, which tells its outputs.
    void complete(const Job& job);
    std::string settingsText() const;
    /// As the project would read it. Settings that it would refuse are an error.
    Glossary glossary() const;
    /// Drafts, with the forms to fill in.
    std::string requirementsText() const;
    /// Writes all of the project or none.
    Project create(const std::string& requirements) const;

    std::filesystem::path folder;
    std::filesystem::path model;
    Space space;
    std::vector<Output> outputs;

private:
    void readFmu();
    void readPython(const Job& job);
    bool isPython() const;
};

} // namespace assay
