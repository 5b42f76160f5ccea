#pragma once

#include <filesystem>

namespace assay {

/// An FMU from PythonFMU expects its host to be a Python process. For such an unpacked FMU, this loads the library of
/// the `python3` on the path into this process, for good.
void loadPythonFor(const std::filesystem::path& folder);

} // namespace assay
