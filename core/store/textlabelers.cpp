#include "store/textlabelers.h"

#include "base/text.h"
#include "data/files.h"
#include "labeling/words/emotionlexicon.h"
#include "subject/text/modelfolder.h"

#include <map>
#include <mutex>

namespace assay {
namespace {

/// Gives each word alone to a classifier of texts, once.
class WordClassifier {
public:
    WordClassifier(const std::filesystem::path& model, std::vector<std::string> emotions)
        : m_classes(classesOfTextModel(model)), m_emotions(std::move(emotions))
    {
        if (std::ranges::find_first_of(m_classes, m_emotions, {}, lowered) == m_classes.end())
            fail({model}, "the classifier of words has none of the glossary's emotions among its classes: %1",
                 join(m_emotions, ", "));
        m_subject =
            openSubject({.model = model, .outputs = {.classes = m_classes}, .medium = Medium::Texts}, {}, "cpu");
    }

    void feel(std::span<Word> words)
    {
        const std::scoped_lock lock(m_mutex);
        std::vector<Stimulus> fresh;
        for (const Word& word : words)
            if (m_known.try_emplace(word.spelling).second)
                fresh.emplace_back(Text{word.spelling});
        for (const auto& [word, answer] : std::views::zip(fresh, m_subject->answer(fresh, {})))
            m_known[std::get<Text>(word).content] = feelingOf(answer);
        for (Word& word : words)
            word.feeling = m_known[word.spelling];
    }

private:
    /// Many classifiers have no neutral class, and only their doubt shows that a word is.
    Feeling feelingOf(const Answer& answer) const
    {
        constexpr double leastCertainty = 0.6;
        if (answer.output.empty())
            return {};
        const int label = predictedLabel(answer.output);
        const Feeling feeling{.emotion = lowered(m_classes[label]), .strength = probabilities(answer.output)[label]};
        return feeling.strength >= leastCertainty && feeling.emotion != Feeling().emotion
                       && std::ranges::contains(m_emotions, feeling.emotion)
                   ? feeling
                   : Feeling();
    }

    std::vector<std::string> m_classes;
    std::vector<std::string> m_emotions;
    std::unique_ptr<Subject> m_subject;
    std::mutex m_mutex;
    std::map<std::string, Feeling> m_known;
};

} // namespace

std::shared_ptr<const WordReader> openWordReader(const Project& project, const Glossary& glossary)
{
    const std::vector<std::string> emotions = emotionsOf(glossary);
    if (emotions.empty())
        return nullptr;
    const auto& [lexicon, classifier] = project.words;
    if (classifier.empty())
        return std::make_shared<WordReader>(
            glossary,
            readEmotionLexicon(lexicon.empty() ? resourceFolder() / "text" / "emotions.tsv" : lexicon, emotions));
    if (fingerprintOf({.model = classifier}) == (project.subject.model.empty() ? "" : fingerprintOf(project.subject)))
        fail({classifier},
             "the classifier of words is the subject itself, which may have no say in what is a valid test");
    return std::make_shared<WordReader>(glossary, [model = std::make_shared<WordClassifier>(classifier, emotions)](
                                                      std::span<Word> words) { model->feel(words); });
}

} // namespace assay
