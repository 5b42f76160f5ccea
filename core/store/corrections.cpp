#include "store/corrections.h"

#include "data/files.h"
#include "language/tomltable.h"
#include "store/ledger.h"
#include "store/review.h"
#include "store/runsfolder.h"

#include <format>

namespace assay {

std::filesystem::path Corrections::fileIn(const std::filesystem::path& projectFolder)
{
    return projectFolder / "corrections.toml";
}

Corrections::Corrections(const std::filesystem::path& projectFolder)
{
    const std::filesystem::path file = fileIn(projectFolder);
    const TomlTable document = TomlTable::parse(exists(file) ? readText(file) : "", file);
    document.allowOnly({"correction"});
    for (const TomlTable& table : document.tables("correction")) {
        table.allowOnly({"data", "item", "feature", "term", "who", "when"});
        const Key key{table.requiredText("data"), table.requiredText("item"), table.requiredText("feature")};
        const Entry entry{table.requiredText("term"), table.text("who").value_or(""), table.text("when").value_or("")};
        if (!entries.emplace(key, entry).second)
            fail(table.location(), "this label was corrected twice, perhaps in a merge; keep one correction");
    }
}

Corrections::Entry Corrections::entryFor(std::string term)
{
    return {.term = std::move(term), .who = userName(), .when = timestamp()};
}

Corrections::Changes Corrections::change(const std::filesystem::path& projectFolder, const Changes& changes)
{
    const Claim claim(projectFolder);
    Corrections corrections(projectFolder);
    Changes undo = applyChanges(changes, corrections.entries);
    std::string text = "# Labels that outrank those of the data and of every labeler. Assay writes this file anew.\n";
    for (const auto& [key, entry] : corrections.entries)
        text += std::format("\n[[correction]]\ndata = {}\nitem = {}\nfeature = {}\nterm = {}\nwho = {}\nwhen = {}\n",
                            tomlText(key.source), tomlText(key.item), tomlText(key.feature), tomlText(entry.term),
                            tomlText(entry.who), tomlText(entry.when));
    writeFile(fileIn(projectFolder), text);
    return undo;
}

CorrectedLabels Corrections::of(const std::string& source) const
{
    CorrectedLabels labels;
    for (const auto& [key, entry] : entries)
        if (key.source == source)
            labels[key.item][key.feature] = entry.term;
    return labels;
}

} // namespace assay
