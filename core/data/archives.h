#pragma once

#include <filesystem>
#include <string>
#include <vector>

/// Packed files. Each is refused once it unpacks to more than its limit, or has a member that would land outside.
namespace assay {

/// Unpacks the file if it is gzipped.
std::string readUnpacked(const std::filesystem::path& path);
std::vector<std::string> zipMemberNames(const std::filesystem::path& path);
std::string readZipMember(const std::filesystem::path& path, const std::string& name);
/// A zip or tar archive. Only folders and plain files are made, so no link can lead out of the folder.
void unpackArchive(const std::filesystem::path& path, const std::filesystem::path& folder);

bool isTarArchive(const std::filesystem::path& path);
/// The archive's contents, which are unpacked into the cache once. A single folder at its top is stepped into.
std::filesystem::path unpackedFolder(const std::filesystem::path& archive);

} // namespace assay
