#include "data/dataset.h"
#include "data/files.h"
#include "data/imagemat.h"
#include "data/road/renderer.h"
#include "data/scenes/scenejson.h"
#include "support/suite.h"

#include <QBuffer>
#include <QImage>
#include <QImageReader>

#include <opencv2/imgcodecs.hpp>
#include <rapidcheck.h>

namespace assay {
namespace {

std::string encoded(const char* ending, const cv::Mat& mat, int orientation = 0)
{
    std::vector<std::uint8_t> exif{'I', 'I', 42, 0, 8, 0, 0, 0, 1, 0, 0x12, 1, 3,
                                   0,   1,   0,  0, 0, 0, 0, 0, 0, 0, 0,    0, 0};
    exif[18] = orientation;
    std::vector<std::uint8_t> bytes;
    if (orientation == 0)
        cv::imencode(ending, mat, bytes);
    else
        cv::imencodeWithMetadata(ending, mat, {cv::IMAGE_METADATA_EXIF}, std::vector{cv::Mat(exif).reshape(1, 1)},
                                 bytes);
    return {bytes.begin(), bytes.end()};
}

/// 32 x 16, dark but for its top left quarter.
cv::Mat marked(int type, const cv::Scalar& dark, const cv::Scalar& mark)
{
    cv::Mat mat(16, 32, type, dark);
    mat(cv::Rect(0, 0, 16, 8)) = mark;
    return mat;
}

class SceneFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rotatedPhotographsStandAsQtShowsThem()
    {
        for (int orientation = 1; orientation <= 8; ++orientation) {
            const std::string file = encoded(".jpg", marked(CV_8UC1, 0, 250), orientation);
            QByteArray bytes = QByteArray::fromStdString(file);
            QBuffer buffer(&bytes);
            QImageReader reader(&buffer);
            reader.setAutoTransform(true);
            const QImage shown = reader.read();
            const cv::Mat transparent = marked(CV_8UC4, {0, 0, 0, 255}, {9, 9, 9, 0});
            for (const Image& image : {decodeImage(file), decodeImage(encoded(".png", transparent, orientation))}) {
                QCOMPARE(QSize(image.shape.width, image.shape.height), shown.size());
                for (const QPoint corner : {QPoint(2, 2), {shown.width() - 3, 2}, {2, shown.height() - 3}})
                    QCOMPARE(*viewOf(image).ptr(corner.y(), corner.x()) > 128, qGray(shown.pixel(corner)) > 128);
            }
        }
    }

    void deepAndTransparentImagesLookAsOnAPage()
    {
        const auto first = [](const std::string& file) {
            const Image image = conformed(decodeImage(file), {.width = 32, .height = 16, .channels = 3});
            return std::format("{}", std::span(image.pixels).first(3));
        };
        QCOMPARE(first(encoded(".png", marked(CV_16UC1, 0, 100 * 257))), "[100, 100, 100]");
        QCOMPARE(first(encoded(".tif", marked(CV_16UC3, 0, {0, 0, 65535}))), "[255, 0, 0]");
        QCOMPARE(first(encoded(".tif", marked(CV_32FC1, 0, 0.2))), "[51, 51, 51]");
        QCOMPARE(first(encoded(".png", marked(CV_8UC4, 0, {0, 0, 255, 51}))), "[255, 204, 204]");
        QCOMPARE(first(encoded(".png", marked(CV_16UC4, 0, {0, 0, 0, 0}))), "[255, 255, 255]");
    }

    void cutOffImagesAreRefused()
    {
        cv::Mat noise(64, 64, CV_8UC3);
        cv::RNG(1).fill(noise, cv::RNG::UNIFORM, 0, 256);
        for (const char* ending : {".jpg", ".png"}) {
            const std::string file = encoded(ending, noise);
            ASSAY_CONTAINS(errorOf([&] { decodeImage(file.substr(0, file.size() / 2)); }), "damaged");
        }
        ASSAY_CONTAINS(errorOf([] { decodeImage(""); }), "not an image");
    }

    void cocoAndVocGiveTheSameBoxes()
    {
        ASSAY_NEEDS_DATA();
        const auto coco = openDataset({.inputs = {referenceData() / "scenes/carla/coco.json"}});
        const auto voc = openDataset({.inputs = {referenceData() / "scenes/carla"}});
        QCOMPARE(coco->size(), 257U);
        QCOMPARE(voc->size(), 257U);
        std::size_t boxes = 0;
        for (std::size_t item = 0; item < coco->size(); ++item) {
            const Scene one = coco->scene(item).value();
            const Scene other = voc->scene(item).value();
            QVERIFY(std::ranges::equal(one.nodes, other.nodes, {}, &Scene::Node::box, &Scene::Node::box));
            QVERIFY(std::ranges::equal(one.nodes, other.nodes, {}, &Scene::Node::type, &Scene::Node::type));
            boxes += one.nodes.size();
        }
        QCOMPARE(boxes, 1081U);
        QVERIFY(coco->input(5) == voc->input(5));
    }

    void graphsAreReadInEachForm()
    {
        const Scene expected{.nodes = {{"ego", "ego"}, {"car_1", "car"}}, .edges = {{1, "near", 0}}};
        const std::string plain =
            R"({"image": "a.png", "nodes": ["ego", "car_1"], "edges": [["car_1", "near", "ego"]]})";
        m_scratch.write("each/a.json", R"({"nodes": [{"id": "ego"}, {"id": "car_1", "type": " car "}],
            "links": [{"source": "car_1", "target": "ego", "label": "near"}]})");
        for (const std::filesystem::path& path :
             {m_scratch.write("one.json", plain), m_scratch.write("list.json", "\xEF\xBB\xBF[" + plain + "]"),
              m_scratch.write("named.json", R"({"scenes": [)" + plain + "]}"),
              m_scratch.write("lines.jsonl", plain + "\r\n\r\n"), m_scratch / "each"}) {
            const auto dataset = openDataset({.inputs = {path}});
            QCOMPARE(dataset->name(0), "a.png");
            QVERIFY2(dataset->scene(0) == expected, path.c_str());
            QVERIFY(!dataset->hasInputs());
        }
    }

    void brokenListsNameTheCause()
    {
        const auto errorIn = [this](const char* name, const std::string& text) {
            return errorOf([&] { openDataset({.inputs = {m_scratch.write(name, text)}}); });
        };
        ASSAY_CONTAINS(errorIn("a.jsonl", "{}\n{"), "a.jsonl:2");
        ASSAY_CONTAINS(errorIn("a.json", R"({"a": 1})"), "neither COCO");
        ASSAY_CONTAINS(errorIn("a.json", R"({"nodes": ["ego"], "edges": [["ego", "near", "cat"]]})"),
                       "'cat', which is no node");
        ASSAY_CONTAINS(errorIn("a.json", R"({"nodes": [{"id": 1, "box": [5, 5, 20, 20]}]})"), "width and height");
        ASSAY_CONTAINS(errorIn("a.json", R"({"images": [], "annotations": [{"image_id": 1, "category_id": 1}]})"),
                       "entry 1 of 'annotations': its 'image_id' is not listed");
        ASSAY_CONTAINS(errorIn("a.xml", "<annotation><object><name>cat</name></object></annotation>"),
                       "must be a number");
        ASSAY_CONTAINS(errorIn("a.csv", "sg,node1,edge,node2\na,ego,,car\n"), "a.csv:2: error: 'edge' is missing");
    }

    void everyScenarioShowsWhatItsGraphSays()
    {
        QVERIFY(rc::check([] {
            std::vector<float> genes;
            while (genes.size() < RoadScenario::geneCount)
                genes.push_back(static_cast<float>(*rc::gen::resize(100, rc::gen::inRange(-300, 300))) / 100);
            RoadScenario scenario(genes);
            const Scene scene = sceneOf(scenario);
            RC_ASSERT(sceneFromJson(toJson({.scene = scene})).edges == scene.edges);
            // Taking a vehicle away changes the frame inside its box, and only there.
            const Image whole = renderRoad(scenario, usualRoadShape);
            for (std::size_t at = 0; at < scenario.vehicles.size(); ++at) {
                RoadScenario without = scenario;
                without.vehicles.erase(without.vehicles.begin() + static_cast<std::ptrdiff_t>(at));
                cv::Mat change;
                cv::absdiff(viewOf(whole), viewOf(renderRoad(without, usualRoadShape)), change);
                RC_ASSERT(cv::norm(change, cv::NORM_INF) > 12);
                const Box box = boxOf(scenario.vehicles[at]);
                const cv::Rect place(cv::Point2d((box.left * 128) - 1, (box.top * 64) - 1),
                                     cv::Point2d((box.right * 128) + 1, (box.bottom * 64) + 1));
                change(place & cv::Rect(0, 0, 128, 64)) = cv::Scalar::all(0);
                RC_ASSERT(cv::norm(change, cv::NORM_INF) == 0);
            }
        }));
    }

private:
    Scratch m_scratch;
};

const bool registered = registerSuite<SceneFileTest>();

} // namespace
} // namespace assay

#include "scenefiletest.moc"
