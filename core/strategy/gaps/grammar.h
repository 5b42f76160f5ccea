#pragma once

#include "base/random.h"

#include <map>
#include <string>

namespace assay {

/// An emotion for some parts of speech.
using Moods = std::map<std::string, std::string>;

/// Makes sentences from the patterns and words in resources/text/grammar.toml.
class Grammar {
public:
    Grammar();

    /// A part of speech that has no mood is neutral. It is empty if there is no word for a mood.
    std::string sentenceFor(const Moods& moods, Random& random) const;
    std::string wordFor(const std::string& part, const std::string& emotion, Random& random) const;

private:
    std::vector<std::string> m_patterns;
    /// By a slot's name, and for the parts of speech its emotion.
    std::map<std::string, std::vector<std::string>> m_words;
};

} // namespace assay
