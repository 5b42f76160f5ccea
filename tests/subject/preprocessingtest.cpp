#include "base/random.h"
#include "data/files.h"
#include "setup/modelconfig.h"
#include "support/onnxwriter.h"
#include "support/program.h"
#include "support/suite.h"

#include <QProcess>

namespace assay {
namespace {

using nlohmann::json;

Image randomImage(int width, int height, std::uint64_t seed)
{
    Image image{.shape = {.width = width, .height = height, .channels = 3}};
    for (Random random(seed, "image"); image.pixels.size() < image.shape.size();)
        image.pixels.push_back(random.below(256));
    return image;
}

Image colourImage(int width, int height, std::array<std::uint8_t, 3> colour)
{
    Image image{.shape = {.width = width, .height = height, .channels = 3}};
    while (image.pixels.size() < image.shape.size())
        image.pixels.append_range(colour);
    return image;
}

/// A model of 8 x 8 images that gives the same numbers for each.
std::string constantOnnx(const std::vector<float>& numbers)
{
    return linearOnnx({-1, 3, 8, 8}, std::vector<float>(192 * numbers.size()), numbers);
}

class PreprocessingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cropsAreTorchvisionsToTheBit()
    {
        const QString python = qEnvironmentVariable("ASSAY_PYTHON");
        if (python.isEmpty())
            QSKIP("ASSAY_PYTHON does not name a Python that has torchvision");
        const std::array images{randomImage(161, 90, 1), randomImage(20, 33, 2), randomImage(64, 64, 3),
                                randomImage(37, 200, 4)};
        for (const auto& [at, image] : std::views::enumerate(images))
            m_scratch.write(std::format("crops/{}.png", at), encodePng(image));
        QCOMPARE(QProcess::execute(
                     python, {(resourceFolder() / "../tests/support/crops.py").c_str(), (m_scratch / "crops").c_str()}),
                 0);
        for (const auto& [at, image] : std::views::enumerate(images)) {
            for (const auto& [name, filter] :
                 {std::pair("bilinear", Fitting::Filter::Bilinear), {"bicubic", Fitting::Filter::Bicubic}}) {
                const Fitting fitting{.mode = Fitting::Mode::Crop, .filter = filter, .crop = 0.875};
                QVERIFY2(fitting(image, {28, 28, 3})
                             == decodeImage(readFile(m_scratch / std::format("crops/{}.{}.png", at, name))),
                         name);
            }
        }
    }

    void configurationsAreRead()
    {
        const auto read = [](const std::string& name, const std::string& text) {
            const Scratch folder;
            folder.write(name, text);
            const ModelConfig config = readModelConfig(folder / "onnx/model.onnx", ImageShape{640, 380, 3});
            return config.shape->text() + " " + config.scaling->text() + " " + config.fitting.text();
        };
        QCOMPARE(
            read(
                "config.json",
                R"({"pretrained_cfg": {"input_size": [3, 224, 224], "crop_pct": 0.95, "interpolation": "bicubic", "mean": [0.5], "std": [0.25]}})"),
            "224x224 colour (pixel / 255 - [0.5]) / [0.25] fit = \"crop\"\ncrop = 0.95\nfilter = \"bicubic\"\n");
        QCOMPARE(
            read(
                "preprocessor_config.json",
                R"({"size": {"shortest_edge": 256}, "do_center_crop": true, "crop_size": {"width": 224, "height": 224}})"),
            "224x224 colour pixel / 255 fit = \"crop\"\ncrop = 0.875\ncrop_rounding = \"down\"\nfilter = "
            "\"bilinear\"\n");
        QCOMPARE(read("preprocessor_config.json",
                      R"({"size": {"shortest_edge": 800, "longest_edge": 1333}, "do_rescale": false})"),
                 "1333x791 colour pixel / 1 filter = \"bilinear\"\n");
        ASSAY_CONTAINS(errorOf([&] { read("config.json", "{"); }), "config.json:1: error: this is not valid JSON");
    }

    void expectedOutputsCatchSwappedChannels()
    {
        // Its score for "red" is the first value of the channel that it takes last.
        std::vector<float> weights(std::size_t{192} * 2);
        std::tie(weights[std::size_t{2} * 128], weights[1]) = std::pair(1, 1);
        m_scratch.write("bgr.onnx", linearOnnx({-1, 3, 8, 8}, weights, {0, 0}));
        m_scratch.write("photos/a.png", encodePng(colourImage(9, 9, {250, 0, 0})));
        m_scratch.write("photos/b.png", encodePng(colourImage(30, 9, {0, 0, 250})));
        m_scratch.write("expected.csv", "file,output,score\nphotos/a.png,red,0.727\nphotos/b.png,blue,0.727\n");
        const std::string said =
            assay("init c --model bgr.onnx --data photos --classes red,blue --expected-outputs expected.csv").out;
        ASSAY_CONTAINS(said, R"(they agree with this under [subject] in assay.toml: channel_order = "bgr")");
        QCOMPARE(assay("run c").status, 2);
        edit(m_scratch / "c/assay.toml", "divide = 255", "divide = 255\nchannel_order = 'bgr'");
        ASSAY_CONTAINS(assay("run c").out, "the expected outputs agree");
        edit(m_scratch / "c/assay.toml", "divide = 255", "divide = 1");
        ASSAY_CONTAINS(assay("run c").err, "divide = 255, mean = [0], deviation = [1]");
    }

    void sigmoidsGiveClassesOrLabels()
    {
        m_scratch.write("s/photos/a.png", encodePng(randomImage(8, 8, 0)));
        const auto outputWith = [this](const std::vector<float>& logits, const std::string& keys) {
            m_scratch.write("s/model.onnx", constantOnnx(logits));
            m_scratch.write("s/assay.toml", "[[data]]\nimages = 'photos'\n[subject]\nmodel = 'model.onnx'\n" + keys);
            assay("predict s --data s/photos --csv out.csv");
            return readFile(m_scratch / "out.csv");
        };
        ASSAY_CONTAINS(outputWith({0.2F}, "classes = ['ham', 'spam']\nsigmoid = true"), "a.png,spam,,0.45");
        ASSAY_CONTAINS(outputWith({2, -1, 0.1F}, "labels = ['cat', 'dog', 'sofa']"), "\"cat, sofa\"");
        m_scratch.write("s/requirements.snl", "A: The model shall label it as cat and label it as sofa.\nB: The model "
                                              "shall not label it as sofa in at least 1% of cases.");
        const json run = assay("run s --json").json()["requirements"];
        QCOMPARE(run[0]["failed"], 0);
        QCOMPARE(run[1]["failed"], 1);
    }

    void detectorsOfEachKindFindTheSameThing_data()
    {
        // A car in the middle half of the letterbox's picture, a weaker twin of it, and a dog in a corner.
        QTest::addColumn<QString>("kind");
        QTest::addColumn<std::vector<float>>("numbers");
        QTest::newRow("yolov5") << "yolov5" << std::vector<float>{4,   4,   4, 2, 1, 0.9, 0, 4,   4, 4, 2,
                                                                  0.5, 0.9, 0, 1, 3, 2,   2, 0.3, 0, 1};
        QTest::newRow("yolov8") << "yolov8"
                                << std::vector<float>{4, 4, 1, 4, 4, 3, 4, 4, 2, 2, 2, 2, 0.9, 0.45, 0, 0, 0, 0.3};
        QTest::newRow("yolo-nms") << "yolo-nms" << std::vector<float>{2, 3, 6, 5, 0.9, 0, 0, 2, 2, 4, 0.3, 1};
        QTest::newRow("detr") << "detr" << std::vector<float>{2.1972, -30, 0,    -30,   -0.8473, 0,    0.5,
                                                              0.5,    0.5, 0.25, 0.125, 0.375,   0.25, 0.25};
        QTest::newRow("rt-detr") << "rt-detr" << std::vector<float>{2.1972, -30,  -30,   -0.8473, 0.5,  0.5,
                                                                    0.5,    0.25, 0.125, 0.375,   0.25, 0.25};
    }

    void detectorsOfEachKindFindTheSameThing()
    {
        QFETCH(const QString, kind);
        QFETCH(const std::vector<float>, numbers);
        m_scratch.write("set/data.yaml", "path: .\nnames:\n  0: car\n  1: 'dog'  # pets\nnc: 2\n");
        m_scratch.write("set/images/val/a.png", encodePng(randomImage(40, 20, 0)));
        m_scratch.write("set/images/val/empty.png", encodePng(randomImage(40, 20, 1)));
        m_scratch.write("set/labels/val/a.txt", "0 0.5 0.5 0.5 0.5\r\n0 0.9 0.9 0.1 0.1\r\n1 0.125 0.25 0.25 0.5\r\n");
        m_scratch.write("y/model.onnx", constantOnnx(numbers));
        m_scratch.write("y/assay.toml",
                        std::format("[subject]\nmodel = 'model.onnx'\ndetector = '{}'\nclasses = ['car', 'dog']\n"
                                    "[images]\nwidth = 8\nheight = 8\nchannels = 3\nfit = 'letterbox'\n"
                                    "[[data]]\nimages = '../set/images/val'\n",
                                    kind.toStdString()));
        m_scratch.write("y/glossary.toml",
                        R"(entity = ["image", { name = "car", many = true }, { name = "dog", many = true }]
            feature = [{ name = "size", entity = "car", attribute = "area", terms = [{ name = "small", below = 0.1 }, "large"] },
                       { name = "side", entity = "dog", attribute = "x", terms = [{ name = "left", below = 0.5 }, "right"] }])");
        m_scratch.write("y/requirements.snl", "A: If a car is large, then the model shall detect it.\n"
                                              "B: If a car is small or large, then the model shall detect it.\n"
                                              "C: If a dog is left, then the model shall detect it.");
        const auto counts = [this] {
            std::string text;
            for (const json& each : assay("run y --json").json().at("requirements"))
                text += std::format("{}/{} ", each["failed"].get<int>(), each["valid"].get<int>());
            return text;
        };
        QCOMPARE(counts(), "0/1 1/2 1/1 ");
        m_scratch.append("y/glossary.toml", "\n[detection]\nconfidence = 0.25\noverlap = 0.9\n");
        QCOMPARE(counts(), "0/1 1/2 0/1 ");
        QCOMPARE(assay("coverage y --json").json()["covered"], 2); // Each car with the dog.
        assay("predict y --data set/images/val --csv boxes.csv");
        ASSAY_CONTAINS(readFile(m_scratch / "boxes.csv"), "car 0.90000 0.25000 0.37500 0.75000 0.62500; dog 0.30000");
        m_scratch.write("y/requirements.snl", "A: The model shall detect it.");
        ASSAY_CONTAINS(assay("check y").err, "must ask for one thing");
    }

private:
    Ending assay(const QString& arguments) const { return runAssay(m_scratch.path(), arguments); }

    Scratch m_scratch;
};

const bool registered = registerSuite<PreprocessingTest>();

} // namespace
} // namespace assay

#include "preprocessingtest.moc"
