#include "data/archives.h"

#include "base/diagnostic.h"
#include "base/limits.h"
#include "base/text.h"
#include "data/files.h"

#include <QTemporaryDir>
#include <archive.h>
#include <archive_entry.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <fstream>
#include <functional>

namespace assay {
namespace {

namespace fs = std::filesystem;

using Take = std::function<void(std::string_view)>;

/// Counts what comes out of a packed file, as the sizes that it declares may lie.
class Allowance {
public:
    explicit Allowance(fs::path path) : m_path(std::move(path))
    {
        requireFile(m_path);
        m_most = std::clamp(file_size(m_path) * limits::expansion, limits::freelyUnpackedBytes, limits::fileBytes);
    }

    /// Calls `read(buffer, size)` until it gives nothing more. A negative count means damage.
    void drain(const auto& read, const Take& take)
    {
        for (std::ptrdiff_t count = 1; count > 0;) {
            count = read(m_buffer.data(), m_buffer.size());
            if (count < 0)
                fail({m_path}, "the packed data is damaged or truncated");
            m_used += count;
            if (m_used > m_most)
                fail({m_path}, "the file unpacks to more than the limit of %1 bytes", m_most);
            take(std::string_view(m_buffer.data(), count));
        }
    }

private:
    fs::path m_path;
    std::size_t m_most = 0;
    std::size_t m_used = 0;
    std::vector<char> m_buffer = std::vector<char>(1U << 16U);
};

class Archive {
public:
    explicit Archive(const fs::path& path) : m_path(path), m_allowance(path)
    {
        if (isTarArchive(path)) {
            archive_read_support_filter_gzip(m_reader.get());
            archive_read_support_filter_xz(m_reader.get());
            archive_read_support_format_tar(m_reader.get());
        } else {
            archive_read_support_format_zip_seekable(m_reader.get());
        }
        if (archive_read_open_filename(m_reader.get(), path.c_str(), 1U << 16U) != ARCHIVE_OK)
            refuse();
    }

    /// Moves to the next member, and gives its name. That of a folder ends in a slash.
    std::optional<std::string> next()
    {
        for (archive_entry* entry = nullptr;;) {
            const int status = archive_read_next_header(m_reader.get(), &entry);
            if (status == ARCHIVE_EOF)
                return std::nullopt;
            if (status < ARCHIVE_WARN || archive_entry_pathname(entry) == nullptr)
                refuse();
            if (++m_members > limits::archiveMembers)
                fail({m_path}, "the archive has more than the limit of %1 members", limits::archiveMembers);
            if (archive_entry_filetype(entry) == AE_IFREG || archive_entry_filetype(entry) == AE_IFDIR)
                return (fs::path(archive_entry_pathname(entry)) +=
                        archive_entry_filetype(entry) == AE_IFDIR ? "/" : "");
        }
    }

    void read(const Take& take)
    {
        m_allowance.drain(
            [this](char* buffer, std::size_t size) { return archive_read_data(m_reader.get(), buffer, size); }, take);
    }

private:
    [[noreturn]] void refuse() const
    {
        fail({m_path}, "this is not a %1 archive, or it is truncated", isTarArchive(m_path) ? "tar" : "zip");
    }

    /// libarchive turns names into the thread's character set, which for a program without a locale is ASCII.
    std::shared_ptr<void> m_utf8{uselocale(utf8()), [](void* before) { uselocale(static_cast<locale_t>(before)); }};
    static locale_t utf8()
    {
        static auto* const locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        return locale;
    }

    fs::path m_path;
    Allowance m_allowance;
    std::unique_ptr<archive, decltype(&archive_read_free)> m_reader{archive_read_new(), archive_read_free};
    std::size_t m_members = 0;
};

} // namespace

std::string readUnpacked(const fs::path& path)
{
    Allowance allowance(path);
    const std::unique_ptr<gzFile_s, decltype(&gzclose)> file(gzopen(path.c_str(), "rb"), gzclose);
    if (!file)
        fail({path}, "cannot read the file: %1", std::generic_category().message(errno));
    if (gzdirect(file.get()) != 0)
        return readFile(path);
    const auto read = [&](char* buffer, unsigned size) {
        const int count = gzread(file.get(), buffer, size);
        int status = Z_OK;
        gzerror(file.get(), &status);
        return status == Z_OK ? count : -1;
    };
    std::string bytes;
    allowance.drain(read, [&bytes](std::string_view part) { bytes += part; });
    return bytes;
}

std::vector<std::string> zipMemberNames(const fs::path& path)
{
    std::vector<std::string> names;
    for (Archive archive(path); std::optional<std::string> name = archive.next();)
        names.push_back(std::move(*name));
    return names;
}

std::string readZipMember(const fs::path& path, const std::string& name)
{
    for (Archive archive(path); const std::optional<std::string> found = archive.next();) {
        if (*found != name)
            continue;
        std::string bytes;
        archive.read([&bytes](std::string_view part) { bytes += part; });
        return bytes;
    }
    fail({path}, "the archive has no '%1'", name);
}

void unpackArchive(const fs::path& path, const fs::path& folder)
{
    for (Archive archive(path); std::optional<std::string> name = archive.next();) {
        std::ranges::replace(*name, '\\', '/');
        const fs::path relative(*name);
        if (relative.is_absolute() || std::ranges::contains(relative, ".."))
            fail({path}, "the archive's member '%1' lies outside of it", *name);
        const fs::path target = folder / relative;
        makeFolder(target.parent_path());
        if (!relative.has_filename())
            continue;
        std::ofstream file(target, std::ios::binary);
        archive.read([&file](std::string_view part) { file << part; });
        if (!file.flush())
            fail({target}, "cannot write the file: %1", std::generic_category().message(errno));
        // Some FMUs start a program of their own.
        permissions(target, fs::perms::owner_exec, fs::perm_options::add);
    }
}

bool isTarArchive(const fs::path& path)
{
    return std::ranges::any_of(std::array{".tar", ".tar.gz", ".tgz", ".tar.xz"},
                               [name = lowered(path.string())](const char* ending) { return name.ends_with(ending); });
}

fs::path unpackedFolder(const fs::path& archive)
{
    requireFile(archive);
    const std::string identity =
        std::format("{} {} {}", canonical(archive).string(), file_size(archive), last_write_time(archive));
    const fs::path folder = cacheFolder() / "unpacked" / sha256(identity).substr(0, 24);
    if (!exists(folder)) {
        makeFolder(folder.parent_path());
        const QTemporaryDir partial(QString::fromStdString(folder));
        if (!partial.isValid())
            fail({folder}, "cannot make the folder: %1", partial.errorString().toStdString());
        unpackArchive(archive, partial.path().toStdString());
        std::error_code anotherWasFirst;
        rename(partial.path().toStdString(), folder, anotherWasFirst);
    }
    const std::vector<fs::path> entries(fs::directory_iterator(folder), {});
    return entries.size() == 1 && is_directory(entries.front()) ? entries.front() : folder;
}

} // namespace assay
