#pragma once

#include "data/files.h"
#include "store/project.h"

namespace assay {

/// The example where it lies, so only for reading.
inline Project exampleProject(const std::string& name)
{
    return openProject(resourceFolder() / "examples" / name);
}

} // namespace assay
