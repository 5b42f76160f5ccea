#pragma once

#include <filesystem>
#include <set>

namespace assay {

/// A project's exported.txt: the hashes of the inputs that were exported for retraining. A model may since have
/// learned them by heart, so they count in no later rate.
std::set<std::string> readExported(const std::filesystem::path& projectFolder);
void addExported(const std::filesystem::path& projectFolder, std::set<std::string> hashes);

} // namespace assay
