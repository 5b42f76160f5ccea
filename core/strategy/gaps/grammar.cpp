#include "strategy/gaps/grammar.h"

#include "data/files.h"
#include "language/glossary.h"
#include "language/tomltable.h"

namespace assay {

Grammar::Grammar()
{
    const std::filesystem::path file = resourceFolder() / "text" / "grammar.toml";
    const TomlTable document = TomlTable::parse(readText(file), file);
    m_patterns = document.texts("patterns");
    for (const char* slot : {"person", "thing"})
        m_words[slot] = document.texts(slot);
    for (const TomlTable& emotion : document.tables("emotion"))
        for (const std::string_view part : partsOfSpeech)
            m_words[std::format("{} {}", part, emotion.requiredText("name"))] = emotion.texts(part);
}

std::string Grammar::wordFor(const std::string& part, const std::string& emotion, Random& random) const
{
    const auto words = m_words.find(m_words.contains(part) ? part : part + " " + emotion);
    return words == m_words.end() ? "" : words->second[random.below(words->second.size())];
}

std::string Grammar::sentenceFor(const Moods& moods, Random& random) const
{
    std::string sentence = m_patterns[random.below(m_patterns.size())];
    for (std::size_t open = sentence.find('{'); open != std::string::npos; open = sentence.find('{')) {
        const std::string slot = sentence.substr(open + 1, sentence.find('}') - open - 1);
        const std::string word = wordFor(slot, moods.contains(slot) ? moods.at(slot) : "neutral", random);
        if (word.empty())
            return "";
        sentence.replace(open, slot.size() + 2, word);
    }
    return sentence;
}

} // namespace assay
