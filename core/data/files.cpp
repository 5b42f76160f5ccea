#include "data/files.h"

#include "base/diagnostic.h"
#include "base/limits.h"
#include "base/text.h"

#include <QFile>
#include <QSaveFile>
#include <QStandardPaths>
#include <QTextStream>
#include <openssl/sha.h>
#include <zip.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <memory>

namespace assay {
namespace {

/// Calls `read(buffer, size)` until it gives nothing more. A negative count means damage.
template <typename Read> std::string readAll(const std::filesystem::path& path, const Read& read)
{
    constexpr unsigned step = 1U << 16U;
    std::string bytes;
    bytes.reserve(std::min<std::size_t>(file_size(path), limits::fileBytes) + (2UZ * step));
    for (std::ptrdiff_t count = 1; count > 0;) {
        const std::size_t size = bytes.size();
        if (size > limits::fileBytes)
            fail({path}, "the file holds more than the limit of %1 bytes", limits::fileBytes);
        bytes.resize(size + step);
        count = read(bytes.data() + size, step);
        if (count < 0)
            fail({path}, "the packed data is damaged");
        bytes.resize(size + count);
    }
    return bytes;
}

auto openZip(const std::filesystem::path& path)
{
    requireFile(path);
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive(zip_open(path.c_str(), ZIP_RDONLY, nullptr), zip_discard);
    if (!archive)
        fail({path}, "this is not a zip archive, or it is truncated");
    return archive;
}

std::string readMember(zip_t* archive, const std::filesystem::path& path, const std::string& name)
{
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> member(zip_fopen(archive, name.c_str(), 0), zip_fclose);
    if (!member)
        fail({path}, "the archive has no '%1'", name);
    return readAll(path, [&member](char* buffer, unsigned size) { return zip_fread(member.get(), buffer, size); });
}

} // namespace

std::string endingOf(const std::filesystem::path& path)
{
    return lowered(path.extension().string());
}

bool isTableFile(const std::filesystem::path& path)
{
    return std::ranges::contains(std::array{".csv", ".tsv", ".txt"}, endingOf(path));
}

void writeUnflushed(const std::filesystem::path& path, std::string_view bytes)
{
    if (!(std::ofstream(path, std::ios::binary) << bytes << std::flush))
        fail({path}, "cannot write the file: %1", std::generic_category().message(errno));
}

void requireFile(const std::filesystem::path& path)
{
    std::error_code error;
    if (!std::filesystem::is_regular_file(path, error))
        fail({path}, std::filesystem::exists(path, error) ? "expected a file, not a folder" : "there is no such file");
}

std::string readFile(const std::filesystem::path& path)
{
    requireFile(path);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        fail({path}, "cannot read the file: %1", file.errorString().toStdString());
    if (std::cmp_greater(file.size(), limits::fileBytes))
        fail({path}, "the file holds more than the limit of %1 bytes", limits::fileBytes);
    return file.readAll().toStdString();
}

std::string readUnpacked(const std::filesystem::path& path)
{
    requireFile(path);
    const std::unique_ptr<gzFile_s, decltype(&gzclose)> file(gzopen(path.c_str(), "rb"), gzclose);
    if (!file)
        fail({path}, "cannot read the file: %1", std::generic_category().message(errno));
    return readAll(path, [&](char* buffer, unsigned size) {
        const int count = gzread(file.get(), buffer, size);
        int status = Z_OK;
        gzerror(file.get(), &status);
        if (status == Z_BUF_ERROR)
            fail({path}, "the file is truncated");
        return count;
    });
}

std::vector<std::string> zipMemberNames(const std::filesystem::path& path)
{
    const auto archive = openZip(path);
    std::vector<std::string> names;
    while (const char* name = zip_get_name(archive.get(), names.size(), 0))
        names.emplace_back(name);
    return names;
}

std::string readZipMember(const std::filesystem::path& path, const std::string& name)
{
    return readMember(openZip(path).get(), path, name);
}

void unpackZip(const std::filesystem::path& path, const std::filesystem::path& folder)
{
    const auto archive = openZip(path);
    std::size_t total = 0;
    for (const std::string& name : zipMemberNames(path)) {
        std::string portable = name;
        std::ranges::replace(portable, '\\', '/');
        const std::filesystem::path relative(portable);
        if (relative.is_absolute() || std::ranges::contains(relative, ".."))
            fail({path}, "the archive's member '%1' lies outside of it", name);
        makeFolder((folder / relative).parent_path());
        if (!relative.has_filename())
            continue;
        const std::string bytes = readMember(archive.get(), path, name);
        total += bytes.size();
        if (total > limits::fileBytes)
            fail({path}, "the file holds more than the limit of %1 bytes", limits::fileBytes);
        QFile file(folder / relative);
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), std::ssize(bytes)) < 0 || !file.flush())
            fail({folder / relative}, "cannot write the file: %1", file.errorString().toStdString());
        // Some FMUs start a program of their own.
        file.setPermissions(file.permissions() | QFile::ExeOwner);
    }
}

std::string readText(const std::filesystem::path& path)
{
    return QTextStream(QByteArray::fromStdString(readFile(path))).readAll().toStdString();
}

void makeFolder(const std::filesystem::path& path)
{
    std::error_code error;
    std::filesystem::create_directories(path, error);
    if (error)
        fail({path}, "cannot make the folder: %1", error.message());
}

void requireUnused(const std::filesystem::path& folder)
{
    if (folder.empty() || (exists(folder) && (!is_directory(folder) || !is_empty(folder))))
        fail({folder}, "this already holds something; name a new or empty folder");
}

void writeFile(const std::filesystem::path& path, std::string_view bytes)
{
    if (path.has_parent_path())
        makeFolder(path.parent_path());
    QSaveFile file(QString::fromStdString(path));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), std::ssize(bytes)) < 0 || !file.commit())
        fail({path}, "cannot write the file: %1", file.errorString().toStdString());
}

void writeFiles(const std::vector<std::pair<std::filesystem::path, std::string>>& files)
{
    std::vector<std::pair<std::filesystem::path, std::optional<std::string>>> replaced;
    try {
        for (const auto& [path, bytes] : files) {
            auto before = exists(path) ? std::optional(readFile(path)) : std::nullopt;
            writeFile(path, bytes);
            replaced.emplace_back(path, std::move(before));
        }
    } catch (const Error&) {
        for (const auto& [path, before] : replaced) {
            if (before)
                writeFile(path, *before);
            else
                remove(path);
        }
        throw;
    }
}

std::string sha256(std::string_view bytes)
{
    // Qt's own is several times slower.
    std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
    SHA256(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), digest.data());
    return QByteArrayView(digest).toByteArray().toHex().toStdString();
}

std::filesystem::path programFolder()
{
    return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

std::filesystem::path resourceFolder()
{
    return programFolder().parent_path() / "share" / "assay";
}

std::filesystem::path cacheFolder()
{
    return std::filesystem::path(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation).toStdString())
           / "assay";
}

} // namespace assay
