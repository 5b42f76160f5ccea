#include "labeling/words/tagger.h"
#include "base/text.h"
#include "data/safetensors.h"
#include "terminal/verbs.h"

namespace assay {
namespace {

class TaggerVerb : public Verb {
public:
    void declare(Arguments arguments) override
    {
        arguments.required("test", m_test, "A CoNLL-U file to measure it on");
        arguments.option("--train", m_train, "A CoNLL-U file to train a new one on");
        arguments.option("--out", m_weights, "Where the new one's weights go");
    }

    Reply execute(const Job& /*job*/) override
    {
        if (m_train.empty() != m_weights.empty())
            fail({}, "--train and --out go together");
        const std::vector<TaggedSentence> sentences = readConllu(m_test);
        if (!m_train.empty())
            writeWeights(m_weights, Tagger::train(readConllu(m_train)));
        const Tagger tagger = m_train.empty() ? Tagger::usual() : Tagger(readWeights(m_weights));
        const double accuracy = tagger.accuracyOn(sentences);
        const double plain =
            tagger.accuracyOn({std::from_range, sentences | std::views::transform(withoutCaseOrPunctuation)});
        return {.text = std::format("It tags {} of the words right, and {} without case or punctuation.\n",
                                    percent(accuracy), percent(plain)),
                .json = {{"accuracy", accuracy}, {"caseless_accuracy", plain}}};
    }

private:
    std::filesystem::path m_test;
    std::filesystem::path m_train;
    std::filesystem::path m_weights;
};

} // namespace

VerbEntry taggerVerb()
{
    return {
        .name = "tagger", .help = "Measure or train the part-of-speech tagger", .verb = std::make_unique<TaggerVerb>()};
}

} // namespace assay
