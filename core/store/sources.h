#pragma once

#include "store/project.h"

#include <map>

namespace assay {

/// The text that a requirement was imported from.
struct Source {
    enum class Mark { None, Changed, Removed };

    std::string text;
    std::string document;   ///< The name of the file that it came from.
    std::string foreignId;  ///< Its id there, which may hold what an id in SNL cannot.
    std::string identifier; ///< Of its ReqIF object.
    /// Set by a later import, until someone has looked at the requirement again.
    Mark mark = Mark::None;
    std::string earlierText; ///< The text before it changed.

    /// Why the requirement needs review, if it does.
    std::optional<Message> reviewNote(const std::string& id) const;
};

/// A project's sources.toml, by requirement id.
using Sources = std::map<std::string, Source>;

std::filesystem::path sourcesFile(const Project& project);
Sources readSources(const Project& project);
std::string sourcesText(const Sources& sources);
/// Clears a requirement's mark. A source that was removed is forgotten.
void markReviewed(const Project& project, const std::string& id);

/// `checkRequirements`, with a note on each requirement that awaits review.
RequirementFile checkWithSources(const Project& project, std::string_view text, const std::string& file);

} // namespace assay
