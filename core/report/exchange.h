#pragma once

#include "store/project.h"

namespace assay {

/// Writes the project's requirements as .csv or .reqif, each with its source text and its verdict in a run (the newest,
/// if no id is given). One that has changed since has the verdict "not-run". Returns their number.
std::size_t exportRequirements(const Project& project, std::optional<int> run, const std::filesystem::path& file);

} // namespace assay
