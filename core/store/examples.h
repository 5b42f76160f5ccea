#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace assay {

std::vector<std::string> exampleNames();
/// Copies an example project into a folder that is new or empty.
void copyExample(const std::string& name, const std::filesystem::path& folder);

} // namespace assay
