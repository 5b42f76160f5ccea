#include "labeling/words/tagger.h"

#include "base/diagnostic.h"
#include "base/random.h"
#include "base/text.h"
#include "data/files.h"
#include "data/safetensors.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace assay {
namespace {

constexpr std::array tagNames{"ADJ",  "ADP",  "ADV",   "AUX",   "CCONJ", "DET", "INTJ", "NOUN", "NUM",
                              "PART", "PRON", "PROPN", "PUNCT", "SCONJ", "SYM", "VERB", "X"};
constexpr std::size_t tagCount = tagNames.size();
constexpr std::size_t buckets = 1U << 16U;

using Features = std::vector<std::size_t>;

/// Runs of capitals, small letters and digits each become one letter.
std::string shapeOf(std::string_view word)
{
    std::string shape;
    for (char letter : word) {
        for (const auto& [first, last] : {std::pair('A', 'Z'), {'a', 'z'}, {'0', '9'}})
            letter = letter >= first && letter <= last ? first : letter;
        if (!shape.ends_with(letter) && shape.size() < 5)
            shape += letter;
    }
    return shape;
}

std::string_view suffixOf(std::string_view word, std::size_t length)
{
    return word.substr(word.size() - std::min(word.size(), length));
}

/// A sentence, with two blanks at each end.
class Context {
public:
    explicit Context(const std::vector<std::string>& words) : m_words(2), m_shapes(2), m_tags(2)
    {
        m_words.append_range(words | std::views::transform(lowered));
        m_shapes.append_range(words | std::views::transform(shapeOf));
        m_words.resize(words.size() + 4);
        m_shapes.resize(words.size() + 4);
        m_cased = !std::ranges::equal(words, std::span(m_words).subspan(2, words.size()));
    }

    /// Of the first word that has no tag yet.
    Features features() const
    {
        const std::size_t at = m_tags.size();
        const std::string_view word = m_words[at];
        const std::string_view cased = m_cased ? "cased" : "";
        Features all;
        const auto add = [&all](std::string_view first, std::string_view second = {}) {
            all.push_back(Random(Random(all.size(), first).next(), second).below(buckets) * tagCount);
        };
        for (const std::size_t length : {0, 1, 2, 3, 4})
            add(suffixOf(word, length));
        for (const std::size_t length : {1, 3})
            add(word.substr(0, length));
        for (std::size_t near = at - 2; near <= at + 2; ++near)
            add(m_words[near]);
        add(word, m_shapes[at]);
        add(m_shapes[at], at == 2 ? "first" : cased);
        add(m_shapes[at - 1], m_shapes[at]);
        add(m_shapes[at], m_shapes[at + 1]);
        add(suffixOf(m_words[at - 1], 3));
        add(suffixOf(m_words[at + 1], 3));
        add(m_tags[at - 1]);
        add(m_tags[at - 2], m_tags[at - 1]);
        add(m_tags[at - 1], word);
        add(m_tags[at - 1], suffixOf(word, 2));
        add(word, suffixOf(m_words[at + 1], 2));
        return all;
    }

    void decide(std::size_t tag) { m_tags.emplace_back(tagNames.at(tag)); }
    std::vector<std::string> tags() const { return {m_tags.begin() + 2, m_tags.end()}; }

private:
    std::vector<std::string> m_words;
    std::vector<std::string> m_shapes;
    std::vector<std::string> m_tags;
    bool m_cased;
};

using Scores = std::array<float, tagCount>;

Scores scoresOf(const Features& features, const std::vector<float>& weights)
{
    Scores scores{};
    for (const std::size_t first : features)
        for (std::size_t tag = 0; tag < tagCount; ++tag)
            scores[tag] += weights[first + tag];
    return scores;
}

std::size_t bestOf(const Scores& scores)
{
    return std::ranges::max_element(scores) - scores.begin();
}

class Perceptron {
public:
    /// The right tag must win by a margin, and some features are hidden, so that the rest learn to do without them.
    void learn(const TaggedSentence& sentence, Random& random)
    {
        constexpr float margin = 12;
        Context context(sentence.words);
        for (const std::string& name : sentence.tags) {
            const std::size_t truth = std::ranges::find(tagNames, name) - tagNames.begin();
            Features features = context.features();
            std::erase_if(features, [&random](std::size_t) { return random.uniform() < 0.15; });
            Scores scores = scoresOf(features, m_weights);
            context.decide(bestOf(scores));
            scores.at(truth) -= margin;
            ++m_steps;
            for (const std::size_t rival = bestOf(scores);
                 const std::size_t first : rival == truth ? Features() : features) {
                change(first + truth, 1);
                change(first + rival, -1);
            }
        }
    }

    std::vector<float> averaged() const
    {
        return {std::from_range,
                std::views::zip_transform(
                    [this](float weight, double late) { return static_cast<float>(weight - (late / m_steps)); },
                    m_weights, m_lateness)};
    }

private:
    void change(std::size_t at, float by)
    {
        m_weights[at] += by;
        m_lateness[at] += by * m_steps;
    }

    std::vector<float> m_weights = std::vector<float>(buckets * tagCount);
    std::vector<double> m_lateness = std::vector<double>(buckets * tagCount);
    double m_steps = 0;
};

} // namespace

std::vector<TaggedSentence> readConllu(const std::filesystem::path& file)
{
    std::vector<TaggedSentence> sentences;
    const std::string text = readText(file);
    for (int number = 0; const auto line : text | std::views::split('\n')) {
        ++number;
        const auto cells = line | std::views::split('\t') | std::ranges::to<std::vector<std::string>>();
        // Ranges such as 1-2, and empty nodes such as 1.1, are no words.
        if (cells.size() < 4 || cells[0].find_first_not_of("0123456789") != std::string::npos)
            continue;
        if (!std::ranges::contains(tagNames, cells[3]))
            fail({.file = file, .line = number}, "'%1' is not one of: %2", cells[3], join(tagNames, ", "));
        TaggedSentence& sentence = cells[0] == "1" || sentences.empty() ? sentences.emplace_back() : sentences.back();
        sentence.words.push_back(cells[1]);
        sentence.tags.push_back(cells[3]);
    }
    if (sentences.empty())
        fail({file}, "this is not a CoNLL-U file, or it has no words");
    return sentences;
}

TaggedSentence withoutCaseOrPunctuation(const TaggedSentence& sentence)
{
    TaggedSentence plain;
    for (const auto& [word, tag] : std::views::zip(sentence.words, sentence.tags)) {
        if (tag == "PUNCT")
            continue;
        plain.words.push_back(lowered(word));
        plain.tags.push_back(tag);
    }
    return plain;
}

const Tagger& Tagger::usual()
{
    static const Tagger tagger(readWeights(resourceFolder() / "text" / "tagger.safetensors"));
    return tagger;
}

Weights Tagger::train(const std::vector<TaggedSentence>& sentences)
{
    constexpr int epochs = 24;
    Perceptron perceptron;
    Random random(0, "tagger");
    for (int epoch = 0; epoch < epochs; ++epoch)
        for (const std::size_t at : random.permutation(sentences.size()))
            perceptron.learn(random.uniform() < 0.25 ? withoutCaseOrPunctuation(sentences[at]) : sentences[at], random);
    return {{"weights", FloatArray::listOf(perceptron.averaged())}};
}

Tagger::Tagger(const Weights& weights) : m_weights(weights.at("weights").values)
{
    m_weights.resize(buckets * tagCount);
}

std::vector<std::string> Tagger::tagsOf(const std::vector<std::string>& words) const
{
    Context context(words);
    for (std::size_t word = 0; word < words.size(); ++word)
        context.decide(bestOf(scoresOf(context.features(), m_weights)));
    return context.tags();
}

double Tagger::accuracyOn(const std::vector<TaggedSentence>& sentences) const
{
    double right = 0;
    double all = 0;
    for (const TaggedSentence& sentence : sentences) {
        right += static_cast<double>(std::ranges::count(
            std::views::zip_transform(std::equal_to(), tagsOf(sentence.words), sentence.tags), true));
        all += static_cast<double>(sentence.words.size());
    }
    return right / all;
}

} // namespace assay
