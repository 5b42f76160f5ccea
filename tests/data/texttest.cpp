#include "data/dataset.h"
#include "labeling/words/tagger.h"
#include "store/textlabelers.h"
#include "subject/text/textmodel.h"
#include "subject/text/tokenizer.h"
#include "support/examples.h"
#include "support/suite.h"

namespace assay {
namespace {

using Tokens = std::vector<int>;

class TextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void formatsGiveTheSameTexts_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("bytes");
        QTest::newRow("lines") << "a.txt" << "Well; \"no\" café;anger\nyes, it is;joy\n";
        QTest::newRow("tabs") << "a.tsv" << "Well; \"no\" café\tanger\tx1\r\n\r\nyes, it is\tjoy\tx2";
        QTest::newRow("label first") << "a.txt" << "anger\tWell; \"no\" café\njoy\tyes, it is\n";
        QTest::newRow("commas") << "a.txt" << "\"Well; \"\"no\"\" café\",anger\nyes, it is,joy,\n";
        QTest::newRow("header") << "a.tsv" << "Label\tText\nanger\tWell; \"no\" café\njoy\tyes, it is\n";
        QTest::newRow("csv") << "a.csv" << "\ufefftext,label\n\"Well; \"\"no\"\" café\",anger\n\"yes, it is\",joy\n";
        QTest::newRow("json") << "a.jsonl"
                              << "{\"text\": \"Well; \\\"no\\\" caf\\u00e9\", \"label\": \"anger\"}\n"
                                 "{\"label\": \"joy\", \"id\": 2, \"text\": \"yes, it is\"}";
    }

    void formatsGiveTheSameTexts()
    {
        QFETCH(QString, name);
        QFETCH(QString, bytes);
        const std::unique_ptr<Dataset> data = open(name.toStdString(), bytes.toStdString());
        QCOMPARE(data->size(), 2U);
        QCOMPARE(std::get<Text>(data->input(0)).content, "Well; \"no\" café");
        QCOMPARE(std::get<Text>(data->input(1)).content, "yes, it is");
        QCOMPARE(data->label(0) + data->label(1), "angerjoy");
    }

    void faultsAreNamed()
    {
        ASSAY_CONTAINS(errorOf([this] { open("b.txt", "a;joy\nb;joy\nc\n"); }), "has no label");
        ASSAY_CONTAINS(errorOf([this] { open("b.jsonl", "{\"text\": \"a\"}\n[1]\n"); }), "not a JSON object");
        ASSAY_CONTAINS(errorOf([this] { open("b.txt", std::string(200'000, 'a')); }), "limit");
    }

    void wordPieceFollowsBert()
    {
        m_scratch.write("bert/config.json", R"({"model_type": "bert", "max_position_embeddings": 8})");
        m_scratch.write("bert/vocab.txt", "[PAD]\n[UNK]\n[CLS]\n[SEP]\nun\n##aff\n##able\ncafe\n!\n中\n[MASK]\n");
        const Tokenizer tokenize = openTokenizer(m_scratch / "bert");
        QCOMPARE(tokenize("UNaffable  Café!"), Tokens({2, 4, 5, 6, 7, 8, 3}));
        QCOMPARE(tokenize("unx中[MASK]"), Tokens({2, 1, 9, 10, 3}));
        QCOMPARE(tokenize("!!!!!!!!!"), Tokens({2, 8, 8, 8, 8, 8, 8, 3}));
    }

    /// These are transformers' own scores. Training the example anew changes them.
    static void encodersGiveTransformersScores_data()
    {
        QTest::addColumn<QList<double>>("scores");
        QTest::newRow("model") << QList<double>{-0.31266, -2.98542, -1.31350, 0.72227, -1.90605, 2.45572};
        QTest::newRow("references/bert") << QList<double>{-0.72744, -3.11172, -0.01561, 1.11870, -0.63309, 2.92200};
        QTest::newRow("references/roberta") << QList<double>{0.57059, -2.63883, -1.27164, 0.91081, -0.21105, 2.84872};
    }

    static void encodersGiveTransformersScores()
    {
        QFETCH(QList<double>, scores);
        const Project project = exampleProject("emotions");
        SubjectSettings settings = project.subject;
        settings.model = project.folder / QTest::currentDataTag();
        const std::vector<Stimulus> texts{Text{std::string(300, '!')}, Text{"Café prices? I can't believe it, wow!"},
                                          Text{"No."}};
        const std::vector<float> found = TextModel(settings, "cpu").answer(texts, {})[1].output;
        QCOMPARE(std::ssize(found), scores.size());
        for (const auto [ours, theirs] : std::views::zip(found, scores))
            QCOMPARE_LT(std::abs(ours - theirs), 1e-4);
    }

    static void wordsTakeTheirEmotions()
    {
        const Project project = exampleProject("emotions");
        std::string read;
        for (const Word& word : openWordReader(project, project.glossary)->wordsOf("she angrily feared the sad table"))
            read += std::format("{} {} {}. ", word.spelling, word.part, word.feeling.emotion);
        QCOMPARE(read, "angrily adverb anger. feared verb fear. sad adjective sadness. table noun neutral. ");
    }

    static void taggerMeetsItsTarget()
    {
        ASSAY_NEEDS_DATA();
        QCOMPARE_GE(Tagger::usual().accuracyOn(readConllu(referenceData() / "text/ud-ewt/en_ewt-ud-test.conllu")),
                    0.93);
    }

private:
    std::unique_ptr<Dataset> open(const std::string& name, const std::string& bytes) const
    {
        return openDataset({.medium = Medium::Texts, .inputs = {m_scratch.write(name, bytes)}});
    }

    Scratch m_scratch;
};

const bool registered = registerSuite<TextTest>();

} // namespace
} // namespace assay

#include "texttest.moc"
