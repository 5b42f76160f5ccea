#include "data/files.h"

#include "base/diagnostic.h"
#include "base/limits.h"
#include "base/text.h"

#include <QFile>
#include <QSaveFile>
#include <QStandardPaths>
#include <QStringDecoder>
#include <openssl/sha.h>

#include <algorithm>
#include <array>
#include <fstream>

namespace assay {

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
    std::string bytes(file.size(), '\0');
    if (file.read(bytes.data(), std::ssize(bytes)) != std::ssize(bytes))
        fail({path}, "cannot read the file: %1", file.errorString().toStdString());
    return bytes;
}

std::string readText(const std::filesystem::path& path)
{
    std::string text = readFile(path);
    QStringDecoder decoder(QStringConverter::encodingForData(text).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    // Plain UTF-8 needs no decoding, which would treble the memory that a long trace takes.
    if (text.starts_with("\xef\xbb\xbf") || !QByteArrayView(text).isValidUtf8())
        text = QString(decoder(text)).toStdString();
    const std::size_t fault = std::min(text.find('\0'), decoder.hasError() ? text.find("\ufffd") : std::string::npos);
    if (fault != std::string::npos)
        fail({.file = path,
              .line = 1 + static_cast<int>(std::ranges::count(std::string_view(text).substr(0, fault), '\n'))},
             "this is not UTF-8 text; save the file as UTF-8");
    if (!text.contains('\n'))
        std::ranges::replace(text, '\r', '\n');
    return text;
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
    // A pipe or a device, such as /dev/stdout, is not to be replaced.
    if (std::error_code absent; is_other(status(path, absent))) {
        writeUnflushed(path, bytes);
        return;
    }
    if (path.has_parent_path())
        makeFolder(path.parent_path());
    // A disk that fills up takes a part, and QSaveFile would commit that.
    errno = 0;
    QSaveFile file(QString::fromStdString(path));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes)
        || !file.flush() || !file.commit())
        fail({path}, "cannot write the file: %1",
             errno != 0 ? std::generic_category().message(errno) : file.errorString().toStdString());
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
