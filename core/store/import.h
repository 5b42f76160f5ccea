#pragma once

#include "store/project.h"

namespace assay {

/// Which columns, or ReqIF attributes, hold each requirement's id and text.
struct Mapping {
    std::string id;
    std::string text;
};

/// A CSV, .reqif or .reqifz file.
Table readRequirementTable(const std::filesystem::path& file);
/// Columns with the usual names; empty where there is none.
Mapping likelyMapping(const Table& table);

/// The ids of the requirements, by what an import did with them.
struct ImportSummary {
    std::vector<std::string> added;
    std::vector<std::string> drafts;
    std::vector<std::string> unchanged;
    std::vector<std::string> changed;
    std::vector<std::string> removed;

    Message text() const;
};

/// Adds the requirements that the project lacks: as SNL where their text is that, or else as drafts. It changes no
/// existing sentence, and marks those whose source has changed or gone. An empty part of the mapping is the likely one.
ImportSummary importRequirements(const Project& project, const Table& table, const Mapping& mapping);

} // namespace assay
