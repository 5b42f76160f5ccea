#pragma once

#include "data/dataset.h"

namespace assay {

/// A project's corrections.toml: labels of data items that people have put right. They outrank all others.
struct Corrections {
    struct Key {
        std::string source;
        std::string item;
        std::string feature;

        auto operator<=>(const Key&) const = default;
    };
    struct Entry {
        std::string term;
        std::string who;
        std::string when;
    };
    /// An empty entry removes the one before.
    using Changes = std::map<Key, std::optional<Entry>>;

    explicit Corrections(const std::filesystem::path& projectFolder);

    static std::filesystem::path fileIn(const std::filesystem::path& projectFolder);
    /// One made now, by the user who is logged in.
    static Entry entryFor(std::string term);
    /// Reads the file afresh, changes and saves it. Returns the changes that undo these.
    static Changes change(const std::filesystem::path& projectFolder, const Changes& changes);

    CorrectedLabels of(const std::string& source) const;

    std::map<Key, Entry> entries;
};

} // namespace assay
