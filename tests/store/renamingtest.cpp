#include "store/renaming.h"
#include "campaign/results.h"
#include "campaign/runner.h"
#include "language/glossarywriter.h"
#include "language/logic.h"
#include "support/bars.h"
#include "support/examples.h"
#include "support/suite.h"

namespace assay {
namespace {

class RenamingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void touchesOnlyTheTerm()
    {
        const std::string text = "# thick\nA: If the digit is thick or very thick,\n   then the model shall label it "
                                 "as 1. # thick\nB: Broken thick.\n";
        QCOMPARE(withTermRenamed(exampleProject("digits"), text, 1, 3, "heavy").requirements,
                 std::string("# thick\nA: If the digit is heavy or very thick,\n   then the model shall label it as 1. "
                             "# thick\nB: Broken thick.\n"));
    }

    void reachesTheImpossibleCases()
    {
        const ProjectTexts renamed = withTermRenamed(exampleProject("animals"), "", 5, 0, "pinions");
        ASSAY_CONTAINS(renamed.glossary, "no limbs and has pinions");
        ASSAY_CONTAINS(renamed.glossary, R"(column = "wings")");
    }

    void refusesANameInUse()
    {
        ASSAY_CONTAINS(errorOf([] { withTermRenamed(exampleProject("digits"), "", 1, 3, "upright"); }),
                       "names two terms");
    }

    void runsAndDataStayValid()
    {
        const Scratch scratch;
        const Project before = bars::writeProject(scratch.path(), 200);
        const int id = startRun(before, {}, {}).id;
        const ProjectTexts renamed = withTermRenamed(before, readFile(before.requirementsFile()), 1, 0, "faint");
        writeFiles({{before.glossaryFile(), renamed.glossary}, {before.requirementsFile(), renamed.requirements}});
        const Project after = openProject(scratch.path());
        QVERIFY(readResults(after, id).changes.empty());
        QCOMPARE(readResults(after, startRun(after, {}, {}).id).requirements.at(1).tally.valid, 50);
    }

    void everyFeatureIsWrittenAsItWasRead()
    {
        for (const char* name : {"digits", "faces", "driving", "animals"}) {
            const Project project = exampleProject(name);
            for (const auto& [index, feature] : std::views::enumerate(project.glossary.features)) {
                const std::string text = withFeatureTable(project.glossaryText, static_cast<int>(index),
                                                          featureToml(feature, project.glossary.entities));
                const Glossary again = parseProject(project.folder, readText(project.settingsFile()), text).glossary;
                QCOMPARE(again.features.size(), project.glossary.features.size());
                QCOMPARE(definitionOf(again.features[index]), definitionOf(feature));
                QVERIFY(
                    std::ranges::equal(again.features[index].terms, feature.terms, {}, &Term::phrases, &Term::phrases));
                QCOMPARE(std::ranges::count(text, '#'), std::ranges::count(project.glossaryText, '#'));
            }
        }
    }

    void bandsSplitAndMerge()
    {
        const Feature height = exampleProject("digits").glossary.features[3];
        const auto edges = [](const Feature& feature) {
            return std::format("{}", feature.terms | std::views::transform(&Term::upper));
        };
        QCOMPARE(edges(withTermAdded(height, 1, "lowish")), std::string("[14, 15.5, 17, 20, inf]"));
        QCOMPARE(edges(withTermAdded(height, 3, "tall")), std::string("[14, 17, 20, 21.5, inf]"));
        QCOMPARE(edges(withTermRemoved(height, 3)), std::string("[14, 17, inf]"));
    }
};

const bool registered = registerSuite<RenamingTest>();

} // namespace
} // namespace assay

#include "renamingtest.moc"
