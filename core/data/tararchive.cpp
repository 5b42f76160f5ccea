#include "data/tararchive.h"

#include "base/diagnostic.h"
#include "base/limits.h"
#include "base/text.h"
#include "data/files.h"

#include <QTemporaryDir>
#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <array>
#include <fstream>

namespace assay {
namespace {

namespace fs = std::filesystem;

/// Only plain files are taken, so no link can lead out of the folder.
void unpack(const fs::path& path, const fs::path& folder)
{
    const std::unique_ptr<archive, decltype(&archive_read_free)> reader(archive_read_new(), archive_read_free);
    archive_read_support_filter_gzip(reader.get());
    archive_read_support_filter_xz(reader.get());
    archive_read_support_format_tar(reader.get());
    int status = archive_read_open_filename(reader.get(), path.c_str(), 1U << 16U);
    std::size_t total = 0;
    for (archive_entry* entry = nullptr;
         status == ARCHIVE_OK && (status = archive_read_next_header(reader.get(), &entry)) == ARCHIVE_OK;) {
        const fs::path name = archive_entry_pathname(entry);
        if (archive_entry_filetype(entry) != AE_IFREG)
            continue;
        if (name.is_absolute() || std::ranges::contains(name, ".."))
            fail({path}, "the archive's member '%1' lies outside of it", name.string());
        total += archive_entry_size(entry);
        if (total > limits::fileBytes)
            fail({path}, "the file holds more than the limit of %1 bytes", limits::fileBytes);
        std::string bytes(archive_entry_size(entry), 0);
        if (archive_read_data(reader.get(), bytes.data(), bytes.size()) != std::ssize(bytes))
            break;
        makeFolder((folder / name).parent_path());
        if (!(std::ofstream(folder / name, std::ios::binary) << bytes << std::flush))
            fail({folder / name}, "cannot write the file: %1", std::generic_category().message(errno));
    }
    if (status != ARCHIVE_EOF)
        fail({path}, "this is not a tar archive, or it is truncated");
}

} // namespace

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
        unpack(archive, partial.path().toStdString());
        std::error_code anotherWasFirst;
        rename(partial.path().toStdString(), folder, anotherWasFirst);
    }
    const std::vector<fs::path> entries(fs::directory_iterator(folder), {});
    return entries.size() == 1 && is_directory(entries.front()) ? entries.front() : folder;
}

} // namespace assay
