#include "language/logic.h"
#include "language/phrasing.h"
#include "support/examples.h"
#include "support/suite.h"

namespace assay {
namespace {

class SentenceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void meaning_data()
    {
        QTest::addColumn<QString>("example");
        QTest::addColumn<QString>("sentence");
        QTest::addColumn<QString>("logic");
        const auto digits = [](const char* name, const char* condition, const char* logic) {
            QTest::newRow(name) << "digits" << QString("If %1, then the LC shall label as 1.").arg(condition)
                                << QString(logic) + " => label = 1";
        };
        digits("or binds within a feature", "the digit is thin or thick and is upright",
               "thickness in {thin, thick} and slant = upright");
        digits("a list of classes", "the digit is a 1, a 2, or a 3", "digit in {1, 2, 3}");
        digits("not", "the digit is not a 7", "digit != 7");
        digits("does not", "the digit does not have low height", "height != low");
        digits("neither", "the digit is neither thin nor thick",
               "thickness in {very thin, slightly thick, very thick}");
        digits("less than a term", "the digit is less than slightly thick", "thickness in {very thin, thin}");
        digits("at least an edge", "the digit has a height of at least 17 pixels", "height in {high, very high}");
        digits("brackets", "the digit is (a 1 and thin) or upright",
               "slant = upright or (digit = 1 and thickness = thin)");
        digits("typing habits", "The  DIGIT isn’t a seven and is left-leaning", "digit != 7 and slant = left leaning");
        QTest::newRow("no precondition") << "digits" << "The classifier shall label it correctly."
                                         << "true => label = true label";
        QTest::newRow("rate")
            << "digits" << "If the digit is thin, then the model shall label it correctly in at least 99.5% of cases."
            << "thickness = thin => label = true label [rate >= 0.995]";
        QTest::newRow("label list") << "digits" << "The model shall label it as 1, 4, or 7."
                                    << "true => label in {1, 4, 7}";
        QTest::newRow("forbidden label") << "digits" << "The model shall not label it as 1." << "true => label != 1";
        QTest::newRow("bounds") << "driving" << "The car shall keep steering between -0.5 and 0.5."
                                << "true => steering >= -0.5 and steering <= 0.5";
        QTest::newRow("every") << "driving" << "If every vehicle is beyond 25 meters, then the model shall accelerate."
                               << "no vehicle(distance != far) => acceleration > -0.25";
    }

    void meaning()
    {
        QFETCH(QString, example);
        QFETCH(QString, sentence);
        QFETCH(QString, logic);
        const Glossary glossary = exampleProject(example.toStdString()).glossary;
        const RequirementFile file = parseRequirements("SYS-12.3: " + sentence.toStdString(), "r.snl", glossary);
        QCOMPARE(file.diagnostics.empty() ? "" : file.diagnostics.front().text(), std::string());
        QCOMPARE(file.requirements.at(0).id, std::string("SYS-12.3"));
        QCOMPARE(logicOf(file.requirements.at(0), glossary), logic.toStdString());
    }

    void error_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("part");
        QTest::newRow("misspelt term") << "\nR: If the digit is very thik, then the model shall label it as 1."
                                       << "2:17" << "very thick";
        QTest::newRow("left-over words") << "R: The model shall label it as 1 quickly." << "1:34" << "quickly";
        QTest::newRow("unknown label") << "R: The model shall label it as 12." << "1:32" << "12";
        QTest::newRow("mixed list")
            << "R: If the digit is a 1 and is thin or is upright, then the model shall label it as 1." << "1:7"
            << "(is thin or is upright)";
        QTest::newRow("no full stop") << "R: The model shall label it as 1" << "1:32" << "full stop";
        QTest::newRow("no id") << "The model shall label it as 1." << "1:1" << "id";
        QTest::newRow("hidden condition") << "R: When thin the model shall label it as 1." << "1:4" << "noun";
        QTest::newRow("no edge") << "R: If the digit has a height of at least 18, then the model shall label it as 1."
                                 << "1:42" << "14, 17, 20";
        QTest::newRow("rate past 100") << "R: The model shall label it as 1 in at least 120% of cases." << "1:46"
                                       << "percentage";
        QTest::newRow("deep brackets") << "R: If " + QString(500, '(') + " then the model shall label it as 1."
                                       << "1:57" << "50 deep";
    }

    void error()
    {
        QFETCH(QString, text);
        QFETCH(QString, place);
        QFETCH(QString, part);
        const RequirementFile file = parseRequirements(text.toStdString(), "r.snl", exampleProject("digits").glossary);
        QCOMPARE(file.diagnostics.size(), 1U);
        ASSAY_CONTAINS(file.diagnostics.front().text(), "r.snl:" + place.toStdString() + ": error");
        ASSAY_CONTAINS(file.diagnostics.front().message.text(), part.toStdString());
    }

    void fixesKeepTheMeaning()
    {
        const auto fixes = [](const std::string& condition) {
            return parseRequirements("R: If the digit " + condition + ", then the model shall label it as 1.", "",
                                     exampleProject("digits").glossary)
                .diagnostics.at(0)
                .fixes;
        };
        QCOMPARE(fixes("is very thik"), std::vector<std::string>{"is very thick"});
        QCOMPARE(fixes("is not very thik"), std::vector<std::string>{"is not very thick"});
    }

    void examplesCanBePhrasedAnew()
    {
        for (const char* name : {"faces", "driving", "animals"}) {
            const Project project = exampleProject(name);
            for (const Requirement& requirement : readRequirements(project.requirementsFile(), project.glossary)) {
                const std::string sentence = sentenceWith(requirement.precondition, requirement, project.glossary);
                const RequirementFile again = parseRequirements("R: " + sentence, "", project.glossary);
                QVERIFY2(again.diagnostics.empty(), sentence.c_str());
                QCOMPARE(logicOf(again.requirements.at(0), project.glossary), logicOf(requirement, project.glossary));
            }
        }
    }

    void brokenRequirementSparesTheOthers()
    {
        const RequirementFile file =
            parseRequirements("A: The model shall fly.\r\n# B: no\r\nC: The model shall\r\n  label it as 3. # yes", "",
                              exampleProject("digits").glossary);
        QCOMPARE(file.diagnostics.size(), 1U);
        QCOMPARE(file.requirements.size(), 1U);
        QCOMPARE(file.requirements.front().sentence, std::string("The model shall label it as 3."));
        QCOMPARE(file.requirements.front().location.line, 3);
    }
};

const bool registered = registerSuite<SentenceTest>();

} // namespace
} // namespace assay

#include "sentencetest.moc"
