#include "base/text.h"
#include "data/files.h"
#include "runtime/onnxtaps.h"
#include "subject/subject.h"
#include "subject/text/modelfolder.h"

#include <algorithm>
#include <array>
#include <map>
#include <ranges>

namespace assay {
namespace {

namespace fs = std::filesystem;

using Hashes = std::map<fs::path, std::string>;

/// Logs and results that a simulator leaves beside itself must not count as a change of it.
bool isCodeOrModel(const fs::directory_entry& entry)
{
    static constexpr std::array endings{".cfg",         ".fmu",   ".h5",  ".ini", ".jar",  ".jl",   ".js",
                                        ".json",        ".keras", ".lua", ".m",   ".mat",  ".mo",   ".npy",
                                        ".npz",         ".onnx",  ".pkl", ".pt",  ".pth",  ".py",   ".r",
                                        ".safetensors", ".sh",    ".slx", ".so",  ".toml", ".yaml", ".yml"};
    static constexpr std::array assaysOwn{"assay.toml", "corrections.toml", "glossary.toml", "review.toml",
                                          "sources.toml"};
    const fs::path& path = entry.path();
    if (!entry.is_regular_file() || std::ranges::contains(assaysOwn, path.filename().string()))
        return false;
    if (path.extension() == ".json") // Assay's own results start so, and are empty while it runs.
        return entry.file_size() > 0 && !readFile(path).starts_with("{\n  \"run");
    const bool program =
        !path.has_extension() && (entry.status().permissions() & fs::perms::owner_exec) != fs::perms::none;
    return program || std::ranges::contains(endings, endingOf(path));
}

std::string hashOfModel(const fs::path& file)
{
    const std::string bytes = readFile(file);
    std::string hash = sha256(bytes);
    for (const std::string& name : endingOf(file) == ".onnx" ? externalFilesIn(bytes) : std::set<std::string>())
        hash = sha256(hash.append(sha256(readFile(file.parent_path() / name))));
    return hash;
}

void addFolder(const fs::path& folder, bool everything, const fs::path& base, Hashes& hashes)
{
    constexpr int deepest = 3;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied);
         entry != fs::recursive_directory_iterator(); ++entry) {
        const fs::path& path = entry->path();
        const bool aside = path.filename().string().starts_with('.') || path.filename() == "__pycache__";
        if (entry->is_directory()
            && (aside
                || (!everything
                    && (entry.depth() >= deepest || exists(path / "pyvenv.cfg") || exists(path / "assay.toml")))))
            entry.disable_recursion_pending();
        else if (!aside && (everything ? entry->is_regular_file() : isCodeOrModel(*entry)))
            hashes[proximate(path, base)] = sha256(readFile(path));
    }
}

} // namespace

std::string fingerprintOf(const SubjectSettings& settings)
{
    if (!settings.simulator.empty())
        return settings.simulator + " of Assay " ASSAY_VERSION;
    if (settings.command.empty() && isTextModel(settings.model))
        return sha256(join(filesOfTextModel(settings.model) | std::views::transform(hashOfModel), " "));
    if (settings.command.empty())
        return hashOfModel(settings.model);
    const fs::path base = absolute(settings.folder);
    Hashes hashes;
    addFolder(base, false, base, hashes);
    for (const std::string& word : settings.command) {
        std::error_code notAPath;
        const fs::path file = base / word;
        if (!is_regular_file(file, notAPath) || hashes.contains(proximate(file, base)))
            continue;
        hashes[proximate(file, base)] = sha256(readFile(file));
        // The folder of an interpreter is not the subject's.
        if (&word != &settings.command.front() && isCodeOrModel(fs::directory_entry(file)))
            addFolder(file.parent_path(), false, base, hashes);
    }
    for (const fs::path& path : settings.depends) {
        if (is_directory(path))
            addFolder(path, true, base, hashes);
        else
            hashes[proximate(path, base)] = sha256(readFile(path));
    }
    std::string all = join(settings.command, "\n");
    for (const auto& [path, hash] : hashes)
        all += "\n" + path.string() + " " + hash;
    return sha256(all);
}

} // namespace assay
