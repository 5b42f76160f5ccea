#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace assay {

using ZipMembers = std::map<std::string, std::string>;

/// The FMU of lagfmu.cpp, for FMI 2 or 3.
ZipMembers lagFmu(int version);
std::filesystem::path writeZip(const std::filesystem::path& file, const ZipMembers& members);

} // namespace assay
