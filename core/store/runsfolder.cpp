#include "store/runsfolder.h"

#include "base/diagnostic.h"
#include "data/files.h"

#include <fcntl.h>
#include <unistd.h>

namespace assay {

std::filesystem::path makeRunsFolder(const std::filesystem::path& projectFolder)
{
    const std::filesystem::path folder = projectFolder / "runs";
    if (!exists(folder / ".gitignore"))
        writeFile(folder / ".gitignore", "*\n");
    return folder;
}

Claim::Claim(const std::filesystem::path& projectFolder) : Claim(projectFolder, 0) {}

/// Each run has a byte of one file. Runs count from 1.
Claim::Claim(const std::filesystem::path& projectFolder, int run)
    : m_descriptor(open((makeRunsFolder(projectFolder) / "claims").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666))
{
    struct flock range{.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = run, .l_len = 1};
    if (m_descriptor >= 0
        && TEMP_FAILURE_RETRY(fcntl(m_descriptor, run == 0 ? F_OFD_SETLKW : F_OFD_SETLK, &range)) == 0)
        return;
    const int error = errno;
    close(m_descriptor);
    if (error == EAGAIN)
        fail({projectFolder}, "run %1 is still going in another process", run);
    fail({projectFolder / "runs"}, "cannot write to the folder: %1", std::generic_category().message(error));
}

Claim::~Claim()
{
    close(m_descriptor);
}

} // namespace assay
