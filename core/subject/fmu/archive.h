#pragma once

#include "language/system.h"
#include "subject/fmu/fmu.h"

class QTemporaryDir;

namespace assay {

bool isFmu(const std::filesystem::path& file);

/// An FMU's files in a folder that lasts as long as this object. None of its code runs.
class UnpackedFmu {
public:
    /// Refuses one that cannot run here, and says which platforms it has binaries for.
    /// The folder is made inside `place`, or else among the temporary ones.
    explicit UnpackedFmu(std::filesystem::path file, const std::filesystem::path& place = {});
    ~UnpackedFmu();

    std::filesystem::path folder() const;
    const FmuDescription& description() const { return m_description; }
    /// Refuses a system with an input or an output that the FMU lacks.
    void requireFit(const System& system) const;

private:
    std::filesystem::path m_file;
    std::unique_ptr<QTemporaryDir> m_folder;
    FmuDescription m_description;
};

} // namespace assay
