#include "base/random.h"
#include "data/files.h"
#include "store/runstore.h"
#include "strategy/generation/generatorworker.h"
#include "support/bars.h"
#include "support/program.h"
#include "support/suite.h"

#include <QProcess>

namespace assay {
namespace {

/// The pipelines are tiny and have random weights, so their images are noise.
class DiffusersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        if (m_python.isEmpty())
            QSKIP("ASSAY_PYTHON does not name a Python that has diffusers and peft");
        QCOMPARE(QProcess::execute(m_python, {(resourceFolder() / "../tests/support/tinypipelines.py").c_str(),
                                              m_scratch.path().c_str()}),
                 0);
    }

    void adapterIsTunedAndSampled_data()
    {
        QTest::addColumn<QString>("family");
        for (const char* family : {"sd", "sdxl", "flux"})
            QTest::newRow(family) << family;
    }

    void adapterIsTunedAndSampled()
    {
        QFETCH(const QString, family);
        const Project project = projectWith(family.toStdString(), "training_steps = 30\nlearning_rate = 0.01");
        GeneratorWorker worker(project, "cpu", {});
        FloatArray noise{.shape = {2, worker.noiseSize()}};
        QCOMPARE(noise.shape.back(), 4 * 8 * 8);
        for (Random random(0, "noise"); noise.values.size() < 512;)
            noise.values.push_back(static_cast<float>(random.normal()));
        const std::vector<Image> plain = worker.generate(noise, "a bar", {});
        QVERIFY(plain[0] != plain[1]);

        const std::vector images(3, Image{.shape = plain[0].shape, .pixels = std::vector<std::uint8_t>(768, 250)});
        std::vector<double> shares;
        const std::filesystem::path adapter = project.weightsFolder() / "adapter.safetensors";
        worker.tune(images, "a bar", adapter, Message("Tuning"),
                    {.onProgress = [&](const Message&, double share) { shares.push_back(share); }});
        QCOMPARE(shares.size(), 30U);
        const std::vector<Image> tuned = worker.generate(noise, "a bar", adapter);
        QVERIFY(tuned != plain);
        // Only Assay's noise and the adapter decide an image.
        QVERIFY(worker.generate(noise, "a bar", {}) == plain);
        QVERIFY(worker.generate(noise, "a bar", adapter) == tuned);
        ASSAY_CONTAINS(errorOf([&] { worker.generate(noise, "a bar", project.settingsFile()); }),
                       "the generator failed");
    }

    void projectIsTrainedAndEveryImageIsChecked()
    {
        const Project project = projectWith("flux", "training_steps = 2\nprompt = 'a drawing where {}'", "whole");
        QCOMPARE(GeneratorWorker(project, "cpu", {})
                     .promptFor(readRequirements(project.requirementsFile(), project.glossary)[2].precondition),
                 "a drawing where the bar is upright and is bright");
        QCOMPARE(runAssay(project.folder, "train . --json").json()["trained"].size(), 4U);
        const nlohmann::json run =
            runAssay(project.folder, "run . --strategy rare --only Dim --time 10s --tests 2 --json").json();
        QCOMPARE_GE(run["requirements"][0]["proposed"], 2);
        const nlohmann::json& result = run["requirements"][0];
        QCOMPARE_GT(result["invalid"], 0.9 * result["proposed"].get<double>());
        QVERIFY(!RunStore(project.folder, RunStore::Access::Read).run({}).requirements[0].adapter.empty());
    }

private:
    Project projectWith(const std::string& family, const std::string& settings, const std::string& suffix = {}) const
    {
        const Project project = bars::writeProject(m_scratch / (family + "-project" + suffix), 200);
        edit(project.settingsFile(), R"(role = "test")", R"(role = "train")");
        edit(project.settingsFile(), "[[data]]",
             std::format("[generator]\npipeline = '../{}'\npython = '{}'\nwidth = 16\nheight = 16\nsteps = 2\n{}\n"
                         "[training]\neffort = 0.3\n[[data]]",
                         family, m_python.toStdString(), settings));
        return openProject(project.folder);
    }

    QString m_python = qEnvironmentVariable("ASSAY_PYTHON");
    Scratch m_scratch;
};

const bool registered = registerSuite<DiffusersTest>();

} // namespace
} // namespace assay

#include "diffuserstest.moc"
