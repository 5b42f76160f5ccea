#pragma once

#include "base/diagnostic.h"

#include <QLockFile>

#include <filesystem>
#include <map>
#include <optional>

/// What the files that people fill from the window have in common.
namespace assay {

/// Keeps another window from saving the file meanwhile.
class LedgerLock {
public:
    explicit LedgerLock(const std::filesystem::path& file) : m_lock(QString::fromStdString(file.string() + ".lock"))
    {
        if (!m_lock.tryLock(std::chrono::seconds(5)))
            fail({file}, "cannot save the decisions: the folder is read-only, or another window is saving");
    }

private:
    QLockFile m_lock;
};

/// An empty value removes its entry. Returns the changes that undo these.
template <typename Key, typename Entry>
std::map<Key, std::optional<Entry>> applyChanges(const std::map<Key, std::optional<Entry>>& changes,
                                                 std::map<Key, Entry>& entries)
{
    std::map<Key, std::optional<Entry>> undo;
    for (const auto& [key, entry] : changes) {
        auto before = entries.extract(key);
        undo[key] = before ? std::optional(std::move(before.mapped())) : std::nullopt;
        if (entry)
            entries[key] = *entry;
    }
    return undo;
}

} // namespace assay
