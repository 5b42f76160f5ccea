#include "store/exported.h"

#include "base/text.h"
#include "data/files.h"
#include "store/runsfolder.h"

#include <ranges>

namespace assay {

namespace {

constexpr const char* fileName = "exported.txt";

} // namespace

std::set<std::string> readExported(const std::filesystem::path& projectFolder)
{
    const std::string text = exists(projectFolder / fileName) ? readText(projectFolder / fileName) : "";
    std::set<std::string> hashes;
    for (const auto line : std::views::split(text, '\n'))
        if (const std::string_view hash = trimmed(std::string_view(line)); !hash.empty() && !hash.starts_with('#'))
            hashes.emplace(hash);
    return hashes;
}

void addExported(const std::filesystem::path& projectFolder, std::set<std::string> hashes)
{
    const Claim claim(projectFolder);
    hashes.merge(readExported(projectFolder));
    writeFile(
        projectFolder / fileName,
        "# Inputs that were exported for retraining, and count in no later rate. Delete this file to forget them.\n"
            + join(hashes, "\n") + "\n");
}

} // namespace assay
