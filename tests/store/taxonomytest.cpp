#include "store/project.h"
#include "support/examples.h"
#include "support/suite.h"

namespace assay {
namespace {

/// Where Debian's wordnet-base has it.
constexpr const char* wordNet = "/usr/share/wordnet";

class TaxonomyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void imageNetsPostconditionsHoldTheirClasses_data()
    {
        QTest::addColumn<bool>("fromWordNet");
        QTest::newRow("WordNet") << true;
        QTest::newRow("table") << false;
    }

    void imageNetsPostconditionsHoldTheirClasses()
    {
        ASSAY_NEEDS_DATA();
        QFETCH(const bool, fromWordNet);
        if (fromWordNet && !std::filesystem::exists(wordNet))
            QSKIP("WordNet is not installed");
        const std::filesystem::path folder = referenceData() / "imagenet";
        const Glossary glossary = glossaryWith(std::format(
            "classes = 1000\n[taxonomy]\nids = '{}'\n{} = '{}'", (folder / "imagenet_synsets.txt").string(),
            fromWordNet ? "wordnet" : "parents", (fromWordNet ? wordNet : folder / "wordnet_1k_nodes.tsv").string()));
        const Project animals = exampleProject("animals");
        const std::vector<Requirement> own = readRequirements(animals.requirementsFile(), animals.glossary);
        for (int at = 0;
             const auto& [name, count] : {std::pair("bird", 59), {"ungulate", 17}, {"insect", 27}, {"n01726692", 17}}) {
            QCOMPARE(std::ranges::count(labelsUnder(name, glossary), true), count);
            QVERIFY(labelsUnder(name, glossary) == own[at++].postcondition.labels);
        }
        QCOMPARE(glossary.outputs.classes[517], "crane n03126707");
        QVERIFY(!labelsUnder("bird", glossary)[517]);
        ASSAY_CONTAINS(errorOf([&] { labelsUnder("crane", glossary); }), "crane");
    }

    void tablesMayHaveSeveralParentsAndLoops()
    {
        m_scratch.write("tree.csv", "Child;Parent\ncat;pet\ndog;pet\ndog;hunter\nwolf;hunter\npet;pet\n");
        const Glossary glossary = glossaryWith("classes = ['cat', 'dog', 'wolf']\n[taxonomy]\nparents = 'tree.csv'");
        QCOMPARE(labelsUnder("pet", glossary), std::vector({true, true, false}));
        QCOMPARE(labelsUnder("hunter", glossary), std::vector({false, true, true}));
        ASSAY_CONTAINS(errorOf([&] { glossaryWith("classes = ['cat', 'cow']\n[taxonomy]\nparents = 'tree.csv'"); }),
                       "the taxonomy has no 'cow'");
        m_scratch.write("ids.txt", "cat\ndog\nwolf\n");
        ASSAY_CONTAINS(errorOf([&] { glossaryWith("classes = 2\n[taxonomy]\nparents = 'tree.csv'\nids = 'ids.txt'"); }),
                       "it lists 3 ids");
    }

private:
    Glossary glossaryWith(const std::string& settings) const
    {
        return parseProject(m_scratch.path(), "[subject]\n" + settings, "").glossary;
    }

    std::vector<bool> labelsUnder(const std::string& name, const Glossary& glossary) const
    {
        const auto file =
            m_scratch.write("a.snl", std::format("A: The model shall label it as a hyponym of {}.", name));
        return readRequirements(file, glossary).at(0).postcondition.labels;
    }

    Scratch m_scratch;
};

const bool registered = registerSuite<TaxonomyTest>();

} // namespace
} // namespace assay

#include "taxonomytest.moc"
