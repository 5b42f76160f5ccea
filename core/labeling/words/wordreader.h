#pragma once

#include "labeling/labels.h"

#include <functional>

namespace assay {

struct Feeling {
    std::string emotion = "neutral";
    double strength = 0;
};

/// A verb, noun, adjective or adverb of a text.
struct Word {
    /// In bytes.
    std::size_t start;
    std::size_t length;
    /// In lower case.
    std::string spelling;
    std::string part;
    Feeling feeling;
};

/// Gives each word its feeling. Any thread may call it.
using Feelings = std::function<void(std::span<Word>)>;

/// "adjective" for "ADJ", and so on. Any other comes back in lower case.
std::string partOfSpeechOf(const std::string& tag);
/// What the terms of the glossary's features over words stand for.
std::vector<std::string> emotionsOf(const Glossary& glossary);

/// Labels the features over words. Each takes the emotion of the most emotional word of its part of speech: the first
/// of equals, and none if there is no such word.
class WordReader : public Labeler {
public:
    /// The glossary must outlive it.
    WordReader(const Glossary& glossary, Feelings feelings) : m_glossary(glossary), m_feelings(std::move(feelings)) {}

    std::vector<Word> wordsOf(const std::string& text) const;
    void apply(std::span<const Stimulus> inputs, std::span<Labels> labels) const override;

private:
    const Glossary& m_glossary;
    Feelings m_feelings;
};

} // namespace assay
