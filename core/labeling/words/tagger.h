#pragma once

#include "base/floatarray.h"

#include <filesystem>

namespace assay {

struct TaggedSentence {
    std::vector<std::string> words;
    /// Universal Dependencies' parts of speech, such as "VERB".
    std::vector<std::string> tags;
};

std::vector<TaggedSentence> readConllu(const std::filesystem::path& file);

/// A part-of-speech tagger for English: an averaged perceptron on hashed features. Any thread may call it.
class Tagger {
public:
    /// The one that comes with Assay.
    static const Tagger& usual();
    /// It also learns each sentence in lower case and without punctuation, as much text comes.
    static Weights train(const std::vector<TaggedSentence>& sentences);

    explicit Tagger(const Weights& weights);

    std::vector<std::string> tagsOf(const std::vector<std::string>& words) const;
    /// The share of the words that it tags as the sentences do.
    double accuracyOn(const std::vector<TaggedSentence>& sentences) const;

private:
    std::vector<float> m_weights;
};

TaggedSentence withoutCaseOrPunctuation(const TaggedSentence& sentence);

} // namespace assay
