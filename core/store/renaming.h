#pragma once

#include "store/project.h"

namespace assay {

struct ProjectTexts {
    std::string glossary;
    std::string requirements;
};

/// The texts with a term renamed in its phrases, in the impossible cases and in every requirement, each of which is
/// checked to mean what it did. Weights, runs and decisions stay valid. Nothing is written.
ProjectTexts withTermRenamed(const Project& project, const std::string& requirementsText, int feature, int term,
                             const std::string& name);

} // namespace assay
