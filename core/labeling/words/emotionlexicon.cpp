#include "labeling/words/emotionlexicon.h"

#include "base/text.h"
#include "data/files.h"
#include "data/table.h"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace assay {
namespace {

/// The word, and what it may be a form of.
std::vector<std::string> stemsOf(const std::string& word, const std::string& part)
{
    static const std::map<std::string, std::vector<std::string>> endings{
        {"noun", {"s", "es"}}, {"verb", {"s", "es", "ed", "ing"}}, {"adjective", {"er", "est"}}};
    std::vector stems{word};
    for (const std::string& ending : endings.contains(part) ? endings.at(part) : std::vector<std::string>()) {
        if (word.size() < ending.size() + 3 || !word.ends_with(ending))
            continue;
        const std::string stem = word.substr(0, word.size() - ending.size());
        const std::string shorter = stem.substr(0, stem.size() - 1);
        if (ending != "s")
            stems.push_back(stem + "e");
        stems.push_back(stem);
        if (stem.ends_with('i'))
            stems.push_back(shorter + "y");
        else if (shorter.ends_with(stem.back()))
            stems.push_back(shorter);
    }
    return stems;
}

/// By the word and its part of speech, or by the word alone.
using Entries = std::unordered_map<std::string, Feeling>;

Entries entriesOf(const Table& table, const std::vector<std::string>& emotions)
{
    constexpr double rarestSense = 2;
    const auto word = table.firstColumn({"word", "lemma"});
    const auto emotion = table.column("emotion");
    const auto part = table.firstColumn({"pos", "upos"});
    if (!word || !emotion)
        fail({table.file}, "a lexicon needs the columns 'word' and 'emotion'");
    Entries entries;
    for (const Table::Row& row : table.rows) {
        const auto number = [&](const char* name) {
            const auto column = table.column(name);
            if (column && !row.cells[*column].empty() && !table.number(row, *column))
                fail({.file = table.file, .line = row.line}, "'%1' in the column '%2' is not a number",
                     row.cells[*column], name);
            return column ? table.number(row, *column).value_or(1) : 1;
        };
        const Feeling feeling{.emotion = lowered(row.cells[*emotion]),
                              .strength = number("strength") / std::max(number("sense_rank"), 1.0)};
        if (number("sense_rank") > rarestSense || !std::ranges::contains(emotions, feeling.emotion))
            continue;
        const std::string tag = part ? row.cells[*part] : "";
        Feeling& known = entries[lowered(row.cells[*word]) + (tag.empty() ? "" : " " + partOfSpeechOf(tag))];
        known = feeling.strength > known.strength ? feeling : known;
    }
    if (entries.empty())
        fail({table.file}, "the lexicon has no word with one of the glossary's emotions: %1", join(emotions, ", "));
    return entries;
}

} // namespace

Feelings readEmotionLexicon(const std::filesystem::path& file, const std::vector<std::string>& emotions)
{
    return [entries = entriesOf(parseTable(readText(file), file, {"word", "lemma"}), emotions)](std::span<Word> words) {
        for (Word& word : words) {
            for (const std::string& stem : stemsOf(word.spelling, word.part)) {
                const auto exact = entries.find(stem + " " + word.part);
                if (const auto found = exact != entries.end() ? exact : entries.find(stem); found != entries.end()) {
                    word.feeling = found->second;
                    break;
                }
            }
        }
    };
}

} // namespace assay
