#include "base/random.h"
#include "data/table.h"
#include "labeling/questioner.h"
#include "support/bars.h"
#include "support/chatserver.h"
#include "support/onnxwriter.h"
#include "support/program.h"
#include "support/suite.h"

namespace assay {
namespace {

using nlohmann::json;

std::string plainPng(int width, int height, std::uint8_t level)
{
    const ImageShape shape{.width = width, .height = height, .channels = 3};
    return encodePng({.shape = shape, .pixels = std::vector(shape.size(), level)});
}

class PhotographsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyPlainAnswersCount()
    {
        for (const char* reply : {"Yes", " yes.", "**Yes**, it does", "Answer: YES\n", "Yes\nThe bird"})
            QCOMPARE(yesOrNo(reply), true);
        for (const char* reply : {"No", "No, there is no hat.", "no!"})
            QCOMPARE(yesOrNo(reply), false);
        for (const char* reply :
             {"", "No idea", "Not sure", "Yes, no doubt", "Yes or no?", "Yes/no", "Nothing", "I cannot"})
            QCOMPARE(yesOrNo(reply), std::nullopt);
    }

    void modelLabelsWhatTheDataLeavesOpen()
    {
        // The first 8 rows keep their shade.
        bars::writeProject(m_scratch / "b", 48);
        std::string table;
        for (const Table::Row& row : parseTable(readText(m_scratch / "b/images/table.csv"), "", {"file"}).rows)
            table += csvLine({row.cells[0], row.cells[1], row.line < 10 ? row.cells[2] : ""});
        m_scratch.write("b/images/table.csv", "file,label,shade\n" + table);
        m_scratch.append("b/assay.toml",
                         std::format("[labeler]\nendpoint = '{}'\nrequests = 50\n", m_server.url("seeing")));

        ASSAY_CONTAINS(assay("run b --only Dim").err, "repeat the command to go on");
        const json run = assay("run b --only Dim --json").json();
        QCOMPARE(run["requirements"][0]["valid"], 12);
        QCOMPARE(run["requirements"][0]["failed"], 6);
        QCOMPARE(run["agreement"], json::parse(R"([{"feature": "shade", "asked": 8, "agreed": 8, "unclear": 0}])"));
        QCOMPARE(assay("report b --out b.html").status, 0);
        ASSAY_CONTAINS(readFile(m_scratch / "b.html"), "Given labels compared");

        edit(m_scratch / "b/assay.toml", "requests = 50", "requests = 0");
        QCOMPARE(assay("run b --only Dim --json").json()["requirements"][0]["valid"], 12);
        edit(m_scratch / "b/assay.toml", "requests = 0", "requests = 500");
        edit(m_scratch / "b/assay.toml", "seeing", "babbling");
        const json unclear = assay("run b --only Dim --json").json();
        QCOMPARE(unclear["requirements"][0]["valid"], 2);
        QCOMPARE(unclear["agreement"][0]["unclear"], 8);
    }

    void correctionsOutrankTheData()
    {
        bars::writeProject(m_scratch / "c", 16);
        QCOMPARE(assay("run c --only Dim --json").json()["requirements"][0]["failed"], 2);
        const char* entry = "[[correction]]\ndata = 'test'\nitem = 'upright/{}.png'\nfeature = '{}'\nterm = '{}'\n";
        const auto correct = [&](int item, const std::string& feature, const std::string& term) {
            m_scratch.append("c/corrections.toml", std::vformat(entry, std::make_format_args(item, feature, term)));
        };
        correct(1, "shade", "bright");
        correct(9, "label", "flat");
        ASSAY_CONTAINS(assay("export c --dir out").err, "outdated");
        const json run = assay("run c --only Dim --json").json()["requirements"][0];
        QCOMPARE(run["valid"], 3);
        QCOMPARE(run["failed"], 0);
        correct(3, "shade", "murky");
        ASSAY_CONTAINS(assay("run c").err, "'murky' is not a term of 'shade'");
    }

    void unreadableImagesAreNamedAndCounted()
    {
        bars::writeProject(m_scratch / "u", 80);
        m_scratch.write("u/images/flat/0.png", "<html>Not found</html>");
        m_scratch.write("u/images/flat/2.png", "");
        const Ending ending = assay("run u --only Flat");
        QCOMPARE(ending.status, 0);
        ASSAY_CONTAINS(ending.out, "2 images cannot be read, and count nowhere: flat/0.png: this is not an image");
        const json replayed = assay("replay u --json").json();
        QCOMPARE(replayed["unreadable"].size(), 2U);
        QCOMPARE(replayed["requirements"][0]["valid"], 38);
        QCOMPARE(assay("export u --dir u/out").status, 0);
        QCOMPARE(assay("report u --out u.html").status, 0);
        ASSAY_CONTAINS(readFile(m_scratch / "u.html"), "flat/2.png");
        ASSAY_CONTAINS(assay("init fresh --model u/healthy.onnx --data u/images").err, "flat/2.png");
        QCOMPARE(assay("check fresh").status, 0);
    }

    void headsOnABackboneLabelWhatIsNotGiven()
    {
        bars::writeProject(m_scratch / "h", 400);
        bars::writeImages(m_scratch / "h/new", 80, 1);
        Random random(0, "backbone");
        std::vector<float> weights(std::size_t{3} * 16 * 16 * 48);
        std::ranges::generate(weights, [&random] { return static_cast<float>(random.normal()); });
        m_scratch.write("h/backbone.onnx", linearOnnx({2, 3, 16, 16}, weights, std::vector<float>(48)));
        edit(m_scratch / "h/assay.toml", R"(role = "test")", R"(role = "train")");
        m_scratch.append("h/assay.toml",
                         "[[data]]\nrole = 'test'\nimages = 'new'\n[labeler]\nbackbone = 'backbone.onnx'\n"
                         "[training]\neffort = 0.5\n[generator]\ncommand = ['unused']\ntraining_steps = 0\n");
        QCOMPARE(assay("train h --json").json()["trained"].size(), 1U);
        const json run = assay("run h --strategy dataset --only Dim --json").json();
        QCOMPARE(run["requirements"][0]["valid"], 20);
        QCOMPARE(run["requirements"][0]["failed"], 10);
        QCOMPARE_GT(run["classifiers"]["features"][1]["accuracy"], 0.95);
        edit(m_scratch / "h/assay.toml", "'backbone.onnx'", "'model.onnx'");
        ASSAY_CONTAINS(assay("train h").err, "the backbone is the model under test");
    }

    void facesRunOnceTheirFilesAreThere()
    {
        QCOMPARE(assay("example faces f").status, 0);
        ASSAY_CONTAINS(assay("run f").err, "f/model.onnx, f/data/list_attr_celeba.txt, f/data/img_align_celeba");
        // Bright faces wear eyeglasses, and every third has black hair.
        std::string list = "120\r\nBald Black_Hair Blond_Hair Brown_Hair Eyeglasses Gray_Hair \r\n";
        for (int row = 1; row <= 120; ++row) {
            m_scratch.write(std::format("f/data/img_align_celeba/{:06}.jpg", row),
                            plainPng(18, 22, row % 2 == 0 ? 200 : 50));
            list +=
                std::format("{:06}.jpg -1 {:2} -1 -1 {:2} -1\r\n", row, row % 3 == 0 ? 1 : -1, row % 2 == 0 ? 1 : -1);
        }
        m_scratch.write("f/data/list_attr_celeba.txt", list);
        std::vector<float> weights(std::size_t{3} * 64 * 64 * 2);
        weights[1] = 1;
        m_scratch.write("f/model.onnx", linearOnnx({-1, 3, 64, 64}, weights, {0.5, 0}));
        edit(m_scratch / "f/assay.toml", "[1, 80000]", "[1, 60]");
        edit(m_scratch / "f/assay.toml", "[182638, 202599]", "[61, 120]");
        const json run = assay("run f --strategy dataset --json").json();
        QCOMPARE(run["wiring"]["balanced_accuracy"], 1);
        QCOMPARE(run["requirements"][0]["valid"], 10);
    }

    void animalsRunOnceTheirFilesAreThere()
    {
        ASSAY_NEEDS_DATA();
        QCOMPARE(assay("example animals a").status, 0);
        ASSAY_CONTAINS(assay("check a").err, "data/wordnet: note: a run needs this");
        m_scratch.write("a/data/synsets.txt", readFile(referenceData() / "imagenet/synset_words.txt"));
        m_scratch.write("a/data/val/n01514668/cock.png", plainPng(40, 30, 200));
        m_scratch.write("a/data/val/n02012849/crane.png", plainPng(20, 50, 50));
        // It says cock if the image is bright, and else the crane that is a machine.
        std::vector<float> weights(std::size_t{3} * 4 * 4 * 1000);
        std::tie(weights[7], weights[517]) = std::pair(1, -1);
        m_scratch.write("a/model.onnx", linearOnnx({-1, 3, 4, 4}, weights, std::vector<float>(1000)));
        const std::filesystem::path settings = m_scratch / "a/assay.toml";
        edit(settings, "width = 224\nheight = 224", "width = 4\nheight = 4");
        edit(settings, "http://127.0.0.1:8080/v1", m_server.url("yes-one-real-feathers-wings-beak-two-limbs"));
        edit(settings, R"(wordnet = "data/wordnet")",
             "parents = '" + (referenceData() / "imagenet/wordnet_1k_nodes.tsv").string() + "'");
        const json run = assay("run a --json").json()["requirements"];
        QCOMPARE(run[0]["valid"], 2);
        QCOMPARE(run[0]["failed"], 1);
        QCOMPARE(run[1]["proposed"], 0);
    }

private:
    Ending assay(const QString& arguments) const { return runAssay(m_scratch.path(), arguments); }

    Scratch m_scratch;
    ChatServer m_server;
};

const bool registered = registerSuite<PhotographsTest>();

} // namespace
} // namespace assay

#include "photographstest.moc"
