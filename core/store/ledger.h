#pragma once

#include <map>
#include <optional>

/// What the files that people fill from the window have in common.
namespace assay {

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
