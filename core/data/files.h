#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace assay {

/// The extension in lower case, with its dot.
std::string endingOf(const std::filesystem::path& path);
bool isTableFile(const std::filesystem::path& path);

void requireFile(const std::filesystem::path& path);
std::string readFile(const std::filesystem::path& path);
/// As UTF-8, from UTF-8 or from what a byte order mark names. Lines end in LF or CRLF.
std::string readText(const std::filesystem::path& path);

/// Writes all of it or nothing, and makes the folders above.
void writeFile(const std::filesystem::path& path, std::string_view bytes);
/// For many small files, where flushing each to disk would take longer than all the rest.
void writeUnflushed(const std::filesystem::path& path, std::string_view bytes);
/// Writes each file in turn. If one fails, those before it are put back as they were.
void writeFiles(const std::vector<std::pair<std::filesystem::path, std::string>>& files);
void makeFolder(const std::filesystem::path& path);
/// Refuses a path that is anything but an empty folder or nothing.
void requireUnused(const std::filesystem::path& folder);

std::string sha256(std::string_view bytes); ///< In hexadecimal.
/// The examples and templates that come with Assay.
std::filesystem::path resourceFolder();
/// The running program's folder.
std::filesystem::path programFolder();
/// Where Assay keeps what it can download or compute again.
std::filesystem::path cacheFolder();

} // namespace assay
