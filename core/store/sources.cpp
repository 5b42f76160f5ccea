#include "store/sources.h"

#include "data/files.h"
#include "language/checks.h"
#include "language/tomltable.h"

#include <algorithm>
#include <utility>

namespace assay {

std::optional<Message> Source::reviewNote(const std::string& id) const
{
    if (mark == Mark::None)
        return std::nullopt;
    return mark == Mark::Changed ? Message("%1 needs review: its source in %2 has changed", id, document)
                                 : Message("%1 needs review: its source is no longer in %2", id, document);
}

std::filesystem::path sourcesFile(const Project& project)
{
    return project.folder / "sources.toml";
}

Sources readSources(const Project& project)
{
    const std::filesystem::path file = sourcesFile(project);
    const TomlTable document = TomlTable::parse(exists(file) ? readText(file) : "", file);
    document.allowOnly({"source"});
    Sources sources;
    for (const TomlTable& table : document.tables("source")) {
        table.allowOnly({"requirement", "text", "document", "id", "identifier", "review", "earlier_text"});
        const auto text = [&table](std::string_view key) { return table.text(key).value_or(""); };
        sources[table.requiredText("requirement")] = {
            .text = text("text"),
            .document = text("document"),
            .foreignId = text("id"),
            .identifier = text("identifier"),
            .mark = static_cast<Source::Mark>(table.choice("review", {"changed", "removed"}).value_or(-1) + 1),
            .earlierText = text("earlier_text")};
    }
    return sources;
}

std::string sourcesText(const Sources& sources)
{
    std::string text = "# The texts that requirements were imported from. Assay writes this file anew.\n";
    const auto add = [&text](const char* key, const std::string& value) {
        text += value.empty() ? "" : std::format("{} = {}\n", key, tomlText(value));
    };
    for (const auto& [id, source] : sources) {
        text += "\n[[source]]\n";
        add("requirement", id);
        add("text", source.text);
        add("document", source.document);
        add("id", source.foreignId);
        add("identifier", source.identifier);
        if (source.mark != Source::Mark::None)
            add("review", source.mark == Source::Mark::Changed ? "changed" : "removed");
        add("earlier_text", source.earlierText);
    }
    return text;
}

void markReviewed(const Project& project, const std::string& id)
{
    Sources sources = readSources(project);
    const auto found = sources.find(id);
    if (found == sources.end())
        return;
    found->second.earlierText.clear();
    if (std::exchange(found->second.mark, Source::Mark::None) == Source::Mark::Removed)
        sources.erase(found);
    writeFile(sourcesFile(project), sourcesText(sources));
}

RequirementFile checkWithSources(const Project& project, std::string_view text, const std::string& file)
{
    RequirementFile checked = checkRequirements(text, file, project.glossary);
    Sources sources = readSources(project);
    for (const Requirement& requirement : checked.requirements)
        if (std::optional<Message> note = sources[requirement.id].reviewNote(requirement.id))
            checked.diagnostics.push_back(
                {.location = requirement.location, .message = std::move(*note), .severity = Severity::Note});
    std::ranges::stable_sort(checked.diagnostics, {},
                             [](const Diagnostic& diagnostic) { return diagnostic.location.line; });
    return checked;
}

} // namespace assay
