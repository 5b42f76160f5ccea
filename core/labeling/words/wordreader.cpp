#include "labeling/words/wordreader.h"

#include "base/text.h"
#include "labeling/words/tagger.h"

#include <QRegularExpression>

#include <ranges>

namespace assay {
namespace {

/// Split as Universal Dependencies splits English: "don't" is "do" and "n't".
std::vector<Word> tokensOf(const std::string& text)
{
    static const QRegularExpression token(
        R"((?i)https?://\S+|[@#]\w+|\d+(?:[.,:]\d+)*|\w+?(?=n['’]t\b)|n['’]t\b|(?<=\w)['’](?:[smd]|re|ve|ll)\b|[\w\p{M}]+|([.!?-])\1*|\S)",
        QRegularExpression::UseUnicodePropertiesOption);
    std::vector<Word> words;
    std::size_t end = 0;
    for (const QRegularExpressionMatch& match : token.globalMatch(QString::fromStdString(text))) {
        const std::string original = match.captured().toStdString();
        const std::size_t start = text.find(original, end);
        if (start == std::string::npos)
            continue;
        words.push_back({.start = start,
                         .length = original.size(),
                         .spelling = match.captured().replace(u'’', u'\'').toStdString()});
        end = start + original.size();
    }
    return words;
}

/// The content words, with no feelings yet. The tagger gets a sentence at a time.
std::vector<Word> taggedWordsOf(const std::string& text)
{
    std::vector<Word> words = tokensOf(text);
    const auto goesOn = [](const Word& word, const Word&) {
        return !std::string_view(".!?").contains(word.spelling.front());
    };
    std::vector<std::string> tags;
    for (const auto sentence : words | std::views::chunk_by(goesOn))
        tags.append_range(Tagger::usual().tagsOf({std::from_range, sentence | std::views::transform(&Word::spelling)}));
    for (auto [word, tag] : std::views::zip(words, tags)) {
        word.spelling = lowered(word.spelling);
        word.part = partOfSpeechOf(tag);
    }
    std::erase_if(words, [](const Word& word) { return !std::ranges::contains(partsOfSpeech, word.part); });
    return words;
}

Value valueOf(const Feature& feature, std::span<const Word> words)
{
    auto value = static_cast<Value>(feature.terms.size());
    double strongest = -1;
    for (const Word& word : words) {
        const auto term =
            std::ranges::find(feature.terms, word.feeling.emotion, [](const Term& each) { return lowered(each.cell); });
        if (word.part == feature.key && term != feature.terms.end() && word.feeling.strength > strongest)
            std::tie(value, strongest) =
                std::pair(static_cast<Value>(term - feature.terms.begin()), word.feeling.strength);
    }
    return value;
}

} // namespace

std::string partOfSpeechOf(const std::string& tag)
{
    const std::string name = lowered(tag);
    if (name == "adj")
        return "adjective";
    return name == "adv" ? "adverb" : name;
}

std::vector<std::string> emotionsOf(const Glossary& glossary)
{
    std::vector<std::string> emotions;
    for (const Feature& feature : glossary.features)
        for (const Term& term : feature.terms)
            if (feature.source == Feature::Source::Words && !std::ranges::contains(emotions, lowered(term.cell)))
                emotions.push_back(lowered(term.cell));
    return emotions;
}

std::vector<Word> WordReader::wordsOf(const std::string& text) const
{
    std::vector<Word> words = taggedWordsOf(text);
    m_feelings(words);
    return words;
}

void WordReader::apply(std::span<const Stimulus> inputs, std::span<Labels> labels) const
{
    // A classifier is much quicker with the words of all texts at once.
    std::vector<Word> words;
    std::vector<std::size_t> starts{0};
    for (const Stimulus& input : inputs) {
        words.append_range(taggedWordsOf(std::get<Text>(input).content));
        starts.push_back(words.size());
    }
    m_feelings(words);
    for (std::size_t at = 0; at < inputs.size(); ++at)
        for (auto [feature, value] : std::views::zip(m_glossary.features, labels[at].facts.values))
            if (feature.source == Feature::Source::Words)
                value = valueOf(feature, std::span(words).subspan(starts[at], starts[at + 1] - starts[at]));
}

} // namespace assay
