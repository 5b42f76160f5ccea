#pragma once

#include <filesystem>

namespace assay {

bool isTarArchive(const std::filesystem::path& path);
/// The folder in Assay's cache that holds the archive's files, which are unpacked the first time.
std::filesystem::path unpackedFolder(const std::filesystem::path& archive);

} // namespace assay
