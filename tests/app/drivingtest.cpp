#include "data/files.h"
#include "data/table.h"
#include "support/program.h"
#include "support/suite.h"

#include <set>

namespace assay {
namespace {

using nlohmann::json;
using Names = std::set<std::string>;

/// The paper's preconditions, read off a list of triples with none of Assay's labelers.
struct Triples {
    std::set<std::array<std::string, 3>> all;
    std::string light;

    bool has(const std::string& from, const std::string& edge, const std::string& to) const
    {
        return all.contains({from, edge, to});
    }

    Names ends(const std::string& from, const std::string& edge) const
    {
        Names found;
        for (const auto& [first, label, last] : all)
            if (first == from && label == edge)
                found.insert(last);
        return found;
    }

    std::array<bool, 7> meets() const
    {
        const std::string own = *ends("ego", "isIn").begin();
        std::array<bool, 3> near{};
        bool leftmost = true;
        for (const auto& [thing, edge, place] : all) {
            leftmost = leftmost && !(edge == "toLeftOf" && place == own && thing.starts_with("lane_"));
            if (edge != "isIn" || !(thing.starts_with("car") || thing.starts_with("truck")))
                continue;
            const bool within7 = has(thing, "near_coll", "ego") || has(thing, "super_near", "ego");
            const bool ahead = has(thing, "inDFrontOf", "ego") || has(thing, "inSFrontOf", "ego");
            near[0] = near[0] || (place == own && ahead && (within7 || has(thing, "very_near", "ego")));
            near[1] = near[1] || (within7 && has(place, "toLeftOf", own));
            near[2] = near[2] || (within7 && has(own, "toLeftOf", place));
        }
        const bool onRoad = !has(own, "isIn", "junction");
        return {near[0],
                light == "red" || light == "yellow",
                light == "green" && !near[0],
                ends(own, "toLeftOf").empty() && onRoad,
                leftmost && onRoad,
                near[1],
                near[2]};
    }
};

class DrivingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        QCOMPARE(assay("example driving d").status, 0);
        QCOMPARE(assay("render road --count 3000 --seed 7").status, 0);
    }

    void requirementsSelectWhatTheGraphsSay()
    {
        const Table labels = labelled("road/scenes.jsonl");
        std::array<int, 7> counts{};
        std::istringstream lines(readFile(m_scratch / "road/scenes.jsonl"));
        for (const Table::Row& row : labels.rows) {
            json graph;
            lines >> graph;
            Triples triples{.all = graph["edges"]};
            for (const json& node : graph["nodes"])
                triples.light =
                    node["id"] == "traffic_light" ? node["attributes"]["state"].get<std::string>() : triples.light;
            for (const auto& [at, met] : std::views::enumerate(triples.meets())) {
                QCOMPARE(row.cells[labels.column(std::format("meets_S{}", at + 1)).value()], met ? "yes" : "no");
                counts.at(at) += met ? 1 : 0;
            }
        }
        QCOMPARE_GT(std::ranges::min(counts), 200);
    }

    void graphsOfS3cSayOnlyWhatTheyHaveWordsFor()
    {
        ASSAY_NEEDS_DATA();
        const std::filesystem::path file = referenceData() / "scenes/s3c_town02_triples.csv";
        std::map<std::string, Triples> graphs;
        for (const Table::Row& row : parseTable(readText(file), file, {"sg"}).rows)
            graphs[row.cells[1]].all.insert({row.cells[4], row.cells[5], row.cells[6]});
        const Table labels = labelled(file);
        QCOMPARE(labels.rows.size(), 1254U);
        int blocked = 0;
        for (const Table::Row& row : labels.rows) {
            const bool met = graphs.at(row.cells[0]).meets()[0];
            blocked += met ? 1 : 0;
            QCOMPARE(row.cells[labels.column("meets_S1").value()], met ? "yes" : "no");
            QCOMPARE(row.cells[labels.column("meets_S3").value()], met ? "no" : "");
            for (const char* column : {"meets_S2", "meets_S4", "meets_S5"})
                QCOMPARE(row.cells[labels.column(column).value()], "");
        }
        QCOMPARE_GT(blocked, 100);
    }

    void plantedFaultIsCaughtAndExplained_data()
    {
        QTest::addColumn<QString>("options");
        QTest::newRow("learned") << "--generator learned";
        QTest::newRow("renderer") << "--generator renderer";
        QTest::newRow("data") << "--strategy dataset";
    }

    void plantedFaultIsCaughtAndExplained()
    {
        QFETCH(const QString, options);
        QCOMPARE(assay("run d --only S2 --tests 600 " + options).status, 0);
        const json run =
            assay("run d --only S2 --tests 600 --model d/ignores-red-in-fog.onnx --json " + options).json();
        QCOMPARE_GT(run["requirements"][0]["failed"], 30);
        const std::string sentence = assay("explain d --json").json()["regions"].at(0)["sentence"];
        ASSAY_CONTAINS(sentence, "driving in fog");
        ASSAY_CONTAINS(sentence, "a red light");
    }

    void samplesMeetTheirPreconditions()
    {
        for (const json& requirement : assay("run d --tests 100 --json").json()["requirements"]) {
            QCOMPARE_GT(requirement["match"], 0.91);
            QCOMPARE(requirement["valid"], 100);
        }
        QCOMPARE(assay("report d --quick --out d.html").status, 0);
    }

    void rendererIsSearchedAndResumed()
    {
        const QString search = "run d --only S1 --strategy search --generator renderer --json --tests ";
        const json unbroken = assay(search + "160").json()["requirements"][0];
        QCOMPARE(unbroken["valid"], 160);
        QCOMPARE_NE(assay(search + "80").status, 2);
        QCOMPARE(assay("run d --resume --tests 160 --json").json()["requirements"][0], unbroken);
        ASSAY_CONTAINS(assay("run d --strategy dataset --generator renderer").err, "uses no generator");
    }

    void rendererFillsGapsAmongVehicles()
    {
        const json run =
            assay("run d --strategy gaps --generator renderer --tests 10 --features weather,light,distance --json")
                .json();
        QCOMPARE_LT(run["coverage"]["before"]["covered"], 50);
        QCOMPARE(run["coverage"]["covered"], 54);
    }

    void projectIsMadeFromBoxes()
    {
        ASSAY_NEEDS_DATA();
        const std::filesystem::path file = referenceData() / "scenes/carla/coco.json";
        QCOMPARE(assay("init c --model d/model.onnx --outputs steering,acceleration --role test --data "
                       + QString(file.c_str()))
                     .status,
                 0);
        m_scratch.write("c/requirements.snl", "A: If a vehicle is on the left and no traffic light is on the right, "
                                              "then the model shall keep steering below 9.");
        const json coco = json::parse(readFile(file));
        std::array<std::set<int>, 2> images;
        for (const json& box : coco["annotations"]) {
            const double x = (box["bbox"][0].get<double>() + (box["bbox"][2].get<double>() / 2)) / 640;
            if ((box["category_id"] == 3 && x < 0.35) || (box["category_id"] == 4 && x >= 0.65))
                images.at(box["category_id"].get<int>() - 3).insert(box["image_id"].get<int>());
        }
        std::erase_if(images[0], [&](int image) { return images[1].contains(image); });
        QCOMPARE(assay("run c --json").json()["requirements"][0]["valid"], images[0].size());
    }

    void pathsAreChecked()
    {
        QCOMPARE(assay("example driving p").status, 0);
        edit(m_scratch / "p/glossary.toml", "vehicle -near-> ego", "car -near-> ego");
        ASSAY_CONTAINS(assay("check p").err, "must lead through 'vehicle'");
        edit(m_scratch / "p/glossary.toml", "car -near-> ego", "vehicle-near->ego");
        ASSAY_CONTAINS(assay("check p").err, "is not a path");
    }

private:
    Ending assay(const QString& arguments) const { return runAssay(m_scratch.path(), arguments); }

    Table labelled(const std::filesystem::path& data) const
    {
        assay("label d --meets --csv labels.csv --data " + QString(data.c_str()));
        return parseTable(readText(m_scratch / "labels.csv"), "labels.csv", {"input"});
    }

    Scratch m_scratch;
};

const bool registered = registerSuite<DrivingTest>();

} // namespace
} // namespace assay

#include "drivingtest.moc"
