#pragma once

#include "subject/subject.h"

namespace assay {

class TomlTable;

/// The keys that say what runs, which models, simulators and surrogates share.
SubjectSettings readRunnable(const TomlTable& table, const std::filesystem::path& folder);
/// The [subject] table of a model.
SubjectSettings readSubject(const TomlTable& table, const std::filesystem::path& folder, Medium medium);

} // namespace assay
