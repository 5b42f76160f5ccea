#pragma once

#include "language/tomltable.h"
#include "store/project.h"

namespace assay {

/// Whether assay.toml has a search space or recorded traces.
bool describesSystem(const TomlTable& document);
/// Fills in the subject, the recordings, the surrogate and the glossary of such a project.
void readSystemProject(const TomlTable& document, Project& project);

} // namespace assay
