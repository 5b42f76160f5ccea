#include "setup/newproject.h"
#include "base/text.h"
#include "campaign/results.h"
#include "campaign/runner.h"
#include "data/files.h"
#include "support/bars.h"
#include "support/onnxwriter.h"
#include "support/suite.h"

namespace assay {
namespace {

class NewProjectTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { bars::writeImages(m_scratch / "images", 400); }

    void proposesFeaturesFromClassesColumnsAndMeasures()
    {
        std::string table = "id,file,label,shade,Indoors,distance_m,comment\n";
        for (const auto& [line, cells] : parseTable(readText(m_scratch / "images/table.csv"), "", {"file"}).rows)
            table += std::format("{0},{1},{2},{3}.5,note {0}\n", line, join(cells, ","), line % 3 == 0 ? "yes" : "no",
                                 line % 50);
        Ingredients ingredients = given("table", m_scratch.write("images/more.csv", table));
        ingredients.scaling = Scaling();
        const ProjectDraft draft = draftProject(ingredients, 2, {});
        ASSAY_CONTAINS(join(draft.features | std::views::transform(&Feature::name), ", "),
                       "class, shade, indoors, distance m, brightness, contrast");
        const Project project = createProject(draft, draft.features, draft.requirementsWith(draft.features));
        const Results results = readResults(project, startRun(project, {}, {}).id);
        const auto dim = std::ranges::find_if(
            results.run.requirements, [](const RunRequirement& each) { return each.logic.starts_with("shade = dim"); });
        QCOMPARE(results.requirements.at(dim - results.run.requirements.begin()).ruling.verdict, Verdict::Violated);
        QVERIFY(std::ranges::all_of(results.requirements,
                                    [](const RequirementResult& result) { return result.tally.valid > 0; }));
    }

    void findsTheScalingThatTheModelNeeds()
    {
        // Upright if the middle column's sum is above 600, which only unscaled pixels reach.
        std::vector<float> weights(512);
        for (std::size_t row = 0; row < 16; ++row)
            weights[(2 * ((16 * row) + 8)) + 1] = 1;
        Ingredients ingredients = given("scaled", m_scratch / "images");
        ingredients.model = m_scratch.write("bytes.onnx", linearOnnx({1, 16, 16, 1}, weights, {600, 0}));
        QCOMPARE(draftProject(ingredients, 1, {}).scaling.divide, 1);
    }

    void worksWithoutData()
    {
        const ProjectDraft draft =
            draftProject({.folder = m_scratch / "bare", .model = m_scratch.write("m.onnx", bars::model(false))}, 1, {});
        QCOMPARE(draft.project.subject.outputs.classes, (std::vector<std::string>{"0", "1"}));
        QCOMPARE(draft.project.shape, (ImageShape{16, 16, 1}));
    }

    void refusesAndWritesNothing()
    {
        Ingredients ingredients = given("refused", m_scratch / "images");
        ingredients.model = m_scratch.write("three.onnx", linearOnnx({-1, 256}, std::vector<float>(768), {0, 0, 0}));
        ASSAY_CONTAINS(errorOf([&] { draftProject(ingredients, 1, {}); }), "gives 3 scores, and the data has 2 labels");
        QVERIFY(!exists(ingredients.folder));
        m_scratch.write("refused/requirements.snl", "mine");
        ASSAY_CONTAINS(errorOf([&] { draftProject(ingredients, 1, {}); }), "already there");
    }

private:
    Ingredients given(const std::string& name, const std::filesystem::path& images) const
    {
        return {.folder = m_scratch / name,
                .model = m_scratch.write("model.onnx", bars::model(true)),
                .data = {{.role = Role::Test, .inputs = {images}}}};
    }

    Scratch m_scratch;
};

const bool registered = registerSuite<NewProjectTest>();

} // namespace
} // namespace assay

#include "newprojecttest.moc"
