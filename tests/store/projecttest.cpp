#include "data/files.h"
#include "data/safetensors.h"
#include "store/examples.h"
#include "store/runstore.h"
#include "store/weightfiles.h"
#include "support/bars.h"
#include "support/suite.h"

namespace assay {
namespace {

class ProjectTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void mistakesAreLocated_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("message");
        QTest::newRow("misspelt key") << "model =" << "modle =" << "assay.toml:2:";
        QTest::newRow("wrong role") << R"("test")" << R"("tests")" << "assay.toml:6:8";
        QTest::newRow("broken TOML") << "[subject]" << "[subject" << "assay.toml:1:";
        QTest::newRow("newer format") << "[subject]" << "format = 2\n[subject]" << "newer version";
    }

    void mistakesAreLocated()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, message);
        const Scratch scratch;
        edit(bars::writeProject(scratch.path(), 2).settingsFile(), from.toStdString(), to.toStdString());
        ASSAY_CONTAINS(errorOf([&] { openProject(scratch.path()); }), message.toStdString());
    }

    void editRetrainsOnlyWhatItChanged()
    {
        const Scratch scratch;
        copyExample("digits", scratch.path());
        const WeightFiles before(openProject(scratch.path()));
        QVERIFY(before.trained());
        edit(scratch / "glossary.toml", "has {} height", "is of {} height");
        QCOMPARE(WeightFiles(openProject(scratch.path())).flow, before.flow);
        edit(scratch / "glossary.toml", "below = 7", "below = 6");
        const WeightFiles after(openProject(scratch.path()));
        QCOMPARE_NE(after.flow, before.flow);
        QCOMPARE(after.autoencoder, before.autoencoder);
        QCOMPARE(after.classifiers, before.classifiers);
    }

    void exampleOverwritesNothing()
    {
        const Scratch scratch;
        scratch.write("requirements.snl", "mine");
        ASSAY_CONTAINS(errorOf([&] { copyExample("digits", scratch.path()); }), "already holds something");
        QCOMPARE(readFile(scratch / "requirements.snl"), std::string("mine"));
    }

    void weightsSurviveAndDamageIsNamed()
    {
        const Scratch scratch;
        writeWeights(scratch / "w",
                     {{"a", {.shape = {1, 2}, .values = {0.5, -2}}}, {"info.b", FloatArray::listOf({0.1F})}});
        QCOMPARE(readWeights(scratch / "w").at("a").values, (std::vector{0.5F, -2.0F}));
        QCOMPARE(readWeights(scratch / "w").at("info.b").values, std::vector{0.1F});
        std::filesystem::resize_file(scratch / "w", std::filesystem::file_size(scratch / "w") - 1);
        ASSAY_CONTAINS(errorOf([&] { readWeights(scratch / "w"); }), "truncated");
    }

    void damagedRunStoreIsNamedAndKept()
    {
        const Scratch scratch;
        const auto file = scratch.write("runs/runs.sqlite", std::string(4096, 'x'));
        ASSAY_CONTAINS(errorOf([&] { RunStore(scratch.path(), RunStore::Access::Write).runs(); }),
                       "runs.sqlite: error");
        QCOMPARE(readFile(file), std::string(4096, 'x'));
    }
};

const bool registered = registerSuite<ProjectTest>();

} // namespace
} // namespace assay

#include "projecttest.moc"
