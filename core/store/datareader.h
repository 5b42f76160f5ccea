#pragma once

#include "store/project.h"

namespace assay {

class TomlTable;

/// Reads [images] and each [[data]] table into a project that has its subject.
void readData(const TomlTable& document, Project& project);

} // namespace assay
