#pragma once

#include <filesystem>

namespace assay {

/// The project's runs/, made if need be. It keeps itself out of version control.
std::filesystem::path makeRunsFolder(const std::filesystem::path& projectFolder);

/// Keeps other threads and processes from something of a project. The kernel holds it, so it ends with its process
/// however that ends, and a copy of the project does not have it.
class Claim {
public:
    /// On the files that are read, changed and written back. It waits for whoever has it.
    explicit Claim(const std::filesystem::path& projectFolder);
    /// On a run. It refuses one that is claimed.
    Claim(const std::filesystem::path& projectFolder, int run);
    ~Claim();
    Claim(const Claim&) = delete;
    Claim& operator=(const Claim&) = delete;

private:
    int m_descriptor;
};

} // namespace assay
