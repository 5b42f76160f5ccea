#include "store/taxonomy.h"

#include "base/text.h"
#include "data/files.h"
#include "data/table.h"

#include <algorithm>
#include <format>
#include <functional>
#include <map>
#include <memory>
#include <ranges>
#include <set>
#include <sstream>
#include <unordered_map>

namespace assay {

namespace fs = std::filesystem;

namespace {

using Names = std::vector<std::string>;

struct Concept {
    Names names;
    Names parents;
};

using Lookup = std::function<std::optional<Concept>(const std::string& id)>;

Names partsOf(std::string text, std::string_view separators)
{
    std::ranges::replace_if(text, [separators](char letter) { return separators.contains(letter); }, '\n');
    Names parts;
    for (const auto part : std::views::split(text, '\n'))
        if (const std::string_view word = trimmed(std::string_view(part)); !word.empty())
            parts.emplace_back(word);
    return parts;
}

/// A line is: offset, file, type, a count in hexadecimal, so many words and ids, a count, and so many pointers.
Concept synsetIn(std::string_view line)
{
    std::istringstream words{std::string(line)};
    words.imbue(std::locale::classic());
    std::string skipped;
    int count = 0;
    Concept synset;
    words >> skipped >> skipped >> skipped >> std::hex >> count >> std::dec;
    for (std::string word; count > 0 && words >> word >> skipped; --count) {
        std::ranges::replace(word, '_', ' ');
        synset.names.push_back(word);
    }
    words >> count;
    for (std::string symbol, offset; count > 0 && words >> symbol >> offset >> skipped >> skipped; --count)
        if (symbol == "@" || symbol == "@i")
            synset.parents.push_back("n" + offset);
    return synset;
}

Lookup openWordNet(const fs::path& path)
{
    const auto text = std::make_shared<std::string>(readFile(is_directory(path) ? path / "data.noun" : path));
    std::unordered_map<std::string_view, std::string_view> lines;
    for (const auto line : std::views::split(*text, '\n'))
        lines.emplace(std::string_view(line).substr(0, 8), line);
    return [text, lines = std::move(lines)](const std::string& id) -> std::optional<Concept> {
        const auto found = id.starts_with('n') ? lines.find(std::string_view(id).substr(1)) : lines.end();
        return found == lines.end() ? std::nullopt : std::optional(synsetIn(found->second));
    };
}

Lookup openParents(const fs::path& file)
{
    const Table table = parseTable(readText(file), file, {"parents", "parent"});
    const std::size_t parents = table.firstColumn({"parents", "parent"}).value_or(0);
    const std::optional<std::size_t> ids = table.firstColumn({"id", "wnid", "child", "name"});
    const std::optional<std::size_t> names = table.firstColumn({"names", "name", "lemmas", "words"});
    if (!ids)
        fail({file}, "there is no column '%1'; the columns are %2", "id", join(table.header, ", "));
    std::map<std::string, Concept> concepts;
    for (const Table::Row& row : table.rows) {
        Concept& own = concepts[row.cells[*ids]];
        if (names && own.names.empty())
            own.names = partsOf(row.cells[*names], ",;|");
        for (const std::string& parent : partsOf(row.cells[parents], ",;|")) {
            own.parents.push_back(parent);
            concepts.try_emplace(parent);
        }
    }
    return [concepts = std::move(concepts)](const std::string& id) {
        return concepts.contains(id) ? std::optional(concepts.at(id)) : std::nullopt;
    };
}

/// Names that two classes share, such as "crane", get their ids.
void nameClasses(OutputNames& outputs, const Lookup& lookup)
{
    Names names;
    for (const std::string& id : outputs.ids) {
        const Names own = lookup(id).value_or(Concept()).names;
        names.push_back(own.empty() ? id : own.front());
    }
    const std::multiset all(std::from_range, names | std::views::transform(lowered));
    for (auto [name, first, id] : std::views::zip(outputs.classes, names, outputs.ids))
        name = all.count(lowered(first)) > 1 ? std::format("{} {}", first, id) : first;
}

Names idsIn(const fs::path& file, std::size_t count)
{
    Names ids = partsOf(readText(file), "");
    for (std::string& id : ids)
        id.erase(std::min(id.find_first_of(" \t,;:"), id.size()));
    if (ids.size() != count)
        fail({file}, "it lists %1 ids, and assay.toml names %2 classes", ids.size(), count);
    if (std::set(std::from_range, ids).size() != count)
        fail({file}, "two classes have the same id");
    return ids;
}

} // namespace

void addTaxonomy(OutputNames& outputs, const TaxonomySettings& settings)
{
    const fs::path& source = settings.wordnet.empty() ? settings.parents : settings.wordnet;
    const Lookup lookup = settings.wordnet.empty() ? openParents(source) : openWordNet(source);
    outputs.ids = settings.ids.empty() ? outputs.classes : idsIn(settings.ids, outputs.classes.size());
    std::map<std::string, Concept> concepts;
    std::map<std::string, std::vector<int>> below;
    for (const auto& [label, own] : std::views::enumerate(outputs.ids)) {
        for (Names open{own}; !open.empty();) {
            const std::string id = open.back();
            open.pop_back();
            if (!concepts.contains(id)) {
                const std::optional<Concept> found = lookup(id);
                if (!found)
                    fail({source}, "the taxonomy has no '%1'; ImageNet's ids are those of Princeton's WordNet 3.0", id);
                concepts[id] = *found;
            }
            if (std::vector<int>& classes = below[id]; classes.empty() || classes.back() != label) {
                classes.push_back(static_cast<int>(label));
                open.append_range(concepts[id].parents);
            }
        }
    }
    for (auto& [id, classes] : below)
        outputs.groups.push_back({.id = id, .names = concepts[id].names, .classes = std::move(classes)});
    if (!settings.ids.empty() && outputs.classes.front() == "0")
        nameClasses(outputs, lookup);
}

} // namespace assay
