#pragma once

#include "store/project.h"

namespace assay {

/// Compares the model's answers with those that the user's own pipeline gave, if the project lists any. What is wrong
/// names the preprocessing under which they would agree, if a usual one does.
std::optional<Message> expectedOutputsProblem(const Project& project, const ImageShape& shape, const Job& job);

} // namespace assay
