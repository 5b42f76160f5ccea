#include "language/checks.h"
#include "language/glossaryreader.h"
#include "support/examples.h"
#include "support/suite.h"

namespace assay {
namespace {

std::string problems(const std::string& example, const std::string& text)
{
    std::string all;
    for (const Diagnostic& diagnostic : checkRequirements(text, "r.snl", exampleProject(example).glossary).diagnostics)
        all += diagnostic.text();
    return all;
}

class ChecksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void examplesHaveNoProblems()
    {
        for (const char* name : {"digits", "faces", "driving", "animals"})
            QCOMPARE(problems(name, readText(exampleProject(name).requirementsFile())), std::string());
    }

    void duplicateId()
    {
        ASSAY_CONTAINS(problems("digits", "A: The model shall label it as 1.\nA: The model shall label it as 1."),
                       ":2:1: error: the id A is already used on line 1");
    }

    void contradictoryPrecondition()
    {
        ASSAY_CONTAINS(problems("digits", "A: If the digit is thin and thick, then the model shall label it as 1."),
                       "precondition of A is contradictory");
        ASSAY_CONTAINS(
            problems("animals",
                     "A: If the animal has wings and has no limbs, then the model shall label it as a bird."),
            "precondition of A is contradictory");
        ASSAY_CONTAINS(problems("driving", "A: If a vehicle is within 4 meters, and no vehicle is within 10 meters, "
                                           "then the model shall accelerate."),
                       "precondition of A is contradictory");
    }

    void twoVehiclesMayDiffer()
    {
        QCOMPARE(problems("driving",
                          "A: If a vehicle is in front, and a vehicle is behind, then the model shall accelerate."),
                 std::string());
    }

    void conflictNamesWhereItIs()
    {
        ASSAY_CONTAINS(
            problems(
                "digits",
                "A: If the digit is thin, then the model shall label it as 1.\nB: The model shall label it correctly."),
            "warning: B and A (line 1) demand incompatible outputs where digit != 1 and thickness = thin");
        ASSAY_CONTAINS(
            problems("driving", "A: The model shall accelerate.\nB: The model shall keep acceleration below -1."),
            "warning");
        QCOMPARE(problems("driving", "A: The model shall accelerate.\nB: The model shall keep acceleration below 1."),
                 std::string());
    }

    void brokenGlossaryIsLocated()
    {
        const auto read = [](const char* text) {
            return errorOf([&] { readGlossary(text, "g.toml", {.classes = {"a", "b"}}, {"area"}); });
        };
        ASSAY_CONTAINS(read("[[feature]]\nname = 'x'\nmeasure = 'mass'"),
                       "g.toml:3:11: error: 'mass' is not one of: area");
        ASSAY_CONTAINS(read("[[feature]]\nname = 'x'\nterm = ['a']"), "g.toml:3:");
        ASSAY_CONTAINS(read("[[feature]]\nname = 'x'\nterms = [{name = 'a', below = 2}, {name = 'b', below = 1}, 'c']"),
                       "rising order");
        ASSAY_CONTAINS(read("[[feature]]\nname = 'x'\nterms = ['a']\n[[feature]]\nname = 'y'\nterms = ['a']"),
                       "names two terms");
    }
};

const bool registered = registerSuite<ChecksTest>();

} // namespace
} // namespace assay

#include "checkstest.moc"
