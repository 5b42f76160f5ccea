#include "data/files.h"
#include "data/table.h"
#include "labeling/changes/changes.h"
#include "support/bars.h"
#include "support/program.h"
#include "support/suite.h"

#include <rapidcheck.h>

namespace assay {
namespace {

using nlohmann::json;

class PerturbTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// The faulty model calls an upright bar flat once it is dim enough.
    void initTestCase()
    {
        bars::writeProject(m_scratch / "b", 200);
        m_scratch.append(
            "b/glossary.toml",
            "[[feature]]\nname = 'exposure'\nchange = 'brightness'\n[[feature]]\nname = 'blur'\nchange = 'blur'\n");
        m_scratch.write("b/requirements.snl", R"(
            Any: If the exposure is at least slight, then the model shall give the same label as for the original.
            Mild: If the exposure is less than moderate, then the model shall label it correctly in at least 90% of cases.
            Plain: If the bar is flat, then the model shall label it correctly.)");
    }

    void changesKeepShapesAndRepeat()
    {
        QVERIFY(rc::check([] {
            const ImageShape shape{.width = *rc::gen::inRange(1, 40),
                                   .height = *rc::gen::inRange(1, 40),
                                   .channels = *rc::gen::element(1, 3)};
            const Image image{shape, *rc::gen::container<std::vector<std::uint8_t>>(
                                         shape.size(), rc::gen::arbitrary<std::uint8_t>())};
            const ChangeRecipe recipe{
                .seed = *rc::gen::arbitrary<std::uint32_t>(),
                .severities = {{findChange(*rc::gen::elementOf(changeNames(Medium::Images)), Medium::Images).value(),
                                *rc::gen::inRange(1, 101) / 100.0}}};
            const Stimulus changed = recipe.applyTo(image);
            RC_ASSERT(shapeOf(changed) == shape);
            RC_ASSERT(ChangeRecipe::of(recipe.numbers()).applyTo(image) == changed);
        }));
    }

    void textChangesLeaveTheMeaning()
    {
        const auto changed = [](const char* name, const char* text) {
            const ChangeRecipe recipe{.severities = {{findChange(name, Medium::Texts).value(), 1}}};
            return std::get<Text>(recipe.applyTo(Text{text})).content;
        };
        QCOMPARE(changed("punctuation", "No, it's 3.5 kg! Why?"), "No it's 3.5 kg Why?");
        QCOMPARE(changed("case", "Ärger über Bob"), "ärger ÜBER bob");
        QVERIFY(changed("signature", "Help").starts_with("Help\n\n--\n"));
        const std::string swapped = changed("names", "Maria saw Maria");
        QVERIFY(!swapped.contains("Maria") && swapped.ends_with(" saw " + swapped.substr(0, swapped.find(' '))));
        const std::string mistyped = changed("typos", "a refunded bag");
        QVERIFY(mistyped != "a refunded bag" && std::ranges::is_permutation(mistyped, std::string("a refunded bag")));
    }

    void onlyCopiesOfPassingOriginalsFail()
    {
        const json run = assay("run b --tests 600 --json").json();
        QCOMPARE(run["strategy"], "perturb");
        QCOMPARE(run["requirements"][2]["basis"], "data");
        // Each of the 175 sound originals is there several times, and counts once.
        QCOMPARE_LE(run["requirements"][1]["effective"], 175);
        QCOMPARE(assay("export b --dir out").status, 0);
        const Table tests = parseTable(readText(m_scratch / "out/tests.csv"), "", {"file"});
        int failures = 0;
        for (const Table::Row& row : tests.rows) {
            const auto cell = [&](const char* name) { return row.cells[tests.column(name).value()]; };
            if (cell("shade_term") == "dim" && cell("direction_term") == "upright")
                QCOMPARE(cell("status"), "invalid");
            if (cell("status") != "failed")
                continue;
            ++failures;
            const Image image = decodeImage(readFile(m_scratch / "out" / cell("file")));
            QCOMPARE_LT(std::ranges::max(image.pixels), 160);
        }
        QCOMPARE_GT(failures, 20);
        QCOMPARE(assay("replay b --json").json()["requirements"][0]["failed"], run["requirements"][0]["failed"]);
        const std::string sentence = assay("explain b --json").json()["regions"].at(0)["sentence"];
        ASSAY_CONTAINS(sentence, "upright");
        ASSAY_CONTAINS(sentence, "strong exposure");
        QCOMPARE(assay("report b --out b.html").status, 0);
        ASSAY_CONTAINS(readFile(m_scratch / "b.html"), "upright → flat");
    }

    void searchFindsAMilderFailureAndResumes()
    {
        const auto mildest = [this](const QString& options) {
            return assay("run b --json " + options).json()["requirements"][0]["mildest"];
        };
        const json searched = mildest("--only Any --strategy mildest --tests 200");
        QCOMPARE_LT(searched["severity"], mildest("--only Any --tests 200")["severity"]);
        mildest("--only Any --strategy mildest --tests 75");
        QCOMPARE(mildest("--resume --tests 200"), searched);
    }

    void gapsAmongChangesAreFilled()
    {
        const json run =
            assay("run b --model b/healthy.onnx --strategy gaps --features direction,exposure,blur --tests 20 --json")
                .json();
        QCOMPARE_LT(run["coverage"]["before"]["covered"], 10);
        QCOMPARE(run["coverage"]["covered"], 32);
    }

    void exportedFailuresLeaveLaterRates()
    {
        bars::writeProject(m_scratch / "e", 200);
        m_scratch.write("e/requirements.snl", "A: The model shall label it correctly in at least 95% of cases.");
        QCOMPARE(assay("check e --json").json()["rates"][0], json({{"id", "A"}, {"needed", 72}, {"available", 200}}));
        QCOMPARE(assay("run e").status, 1);
        QCOMPARE(assay("export e --failures --dir retraining").status, 0);
        const json later = assay("run e --model e/healthy.onnx --json").json()["requirements"][0];
        QCOMPARE(later["exported"], 25);
        QCOMPARE(later["effective"], 175);
    }

    void groupsWidenTheInterval()
    {
        bars::writeProject(m_scratch / "g", 200);
        m_scratch.write("g/requirements.snl", "A: The model shall label it correctly in at least 95% of cases.");
        QCOMPARE(assay("run g --model g/healthy.onnx").status, 0);
        m_scratch.append("g/assay.toml", "group_pattern = '(\\d)\\.png'\n");
        const json grouped = assay("run g --model g/healthy.onnx --json").json()["requirements"][0];
        QCOMPARE(grouped["verdict"], "inconclusive");
        QCOMPARE(grouped["interval"][0].get<double>(), std::pow(0.025, 1.0 / 10));
    }

    void textsHaveTheUsersOwnTerms()
    {
        m_scratch.write("tickets.csv", "text\nI want my MONEY  back!\nRefunds take long\nThe fund is order #4711\n");
        QCOMPARE(assay("example emotions m").status, 0);
        QCOMPARE(assay("init t --model m/model --data tickets.csv").status, 0);
        ASSAY_CONTAINS(readFile(m_scratch / "t/.gitignore"), "runs/");
        QCOMPARE(assay("run t --only P3 --tests 30 --json").json()["requirements"][0]["valid"], 30);
        m_scratch.write("t/glossary.toml", R"(entity = ["ticket"]
            [[feature]]
            name = "refund"
            phrases = ["mentions a refund"]
            mentions = ["refund*", "money back"]
            [[feature]]
            name = "kind"
            terms = [{ name = "numbered", pattern = '#\d+' }, "vague"]
            [[feature]]
            name = "length"
            measure = "words"
            terms = [{ name = "short", up_to = 3 }, { name = "long" }])");
        m_scratch.write("t/requirements.snl",
                        "A: If the ticket mentions a refund, then the model shall not label it as joy.");
        QCOMPARE(assay("label t --data tickets.csv --csv out.csv --meets").status, 0);
        std::string terms;
        for (const Table::Row& row : parseTable(readText(m_scratch / "out.csv"), "", {"input"}).rows)
            terms += std::format("{} {} {};", row.cells[4], row.cells[5], row.cells[7]);
        QCOMPARE(terms, "vague 5 yes;vague 3 yes;numbered 5 no;");
        edit(m_scratch / "t/glossary.toml", "#\\d+", "(");
        ASSAY_CONTAINS(assay("check t").err, "is not a regular expression");
    }

private:
    Ending assay(const QString& arguments) const { return runAssay(m_scratch.path(), arguments); }

    Scratch m_scratch;
};

const bool registered = registerSuite<PerturbTest>();

} // namespace
} // namespace assay

#include "perturbtest.moc"
