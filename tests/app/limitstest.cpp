#include "data/files.h"
#include "fuzz/parsers.h"
#include "support/bars.h"
#include "support/program.h"
#include "support/suite.h"

#include <opencv2/imgcodecs.hpp>
#include <zlib.h>

namespace assay {
namespace {

std::string repeated(const char* text, int count)
{
    return QByteArray(text).repeated(count).toStdString();
}

class LimitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { bars::writeProject(m_scratch / "p", 40); }

    void badInputIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("message");
        const auto row = [this](const char* name, const std::string& bytes, const QString& command,
                                const char* message) {
            m_scratch.write(name, bytes);
            QTest::newRow(name) << command.arg(name) << message;
        };
        const QString label = "label p --csv out.csv --data %1";
        const QString monitor = "monitor %1 --formula x>0";
        constexpr int many = 300'000;
        row("deep.json", repeated("[", many) + repeated("]", many), label, "nested deeper");
        row("broken.json", "{\"scenes\": [\n\n{,}]}", label,
            "broken.json:3: error: this is not valid JSON: unexpected ','");
        row("deep.reqif", repeated("<a>", many) + repeated("</a>", many), "import p %1", "nested deeper");
        row("q/assay.toml", repeated("a.", many) + "a = 1", "check %1", "nested deeper");
        row("deep.snl", "A: If " + repeated("(", many) + ".", "check p --requirements %1", "words");
        row("deep.txt", "A: 1, 2\n" + repeated("(", many) + "[A] = 1", "cover %1", "deep");
        std::string parameters;
        std::string nodes;
        for (int at = 0; at < many; ++at) {
            parameters += std::format("P{}: a, b\n", at);
            nodes += std::format("{},", at);
        }
        row("many.txt", parameters, "cover %1", "5000 parameters");
        row("crowd.json", R"([{"file": "a.png", "nodes": [)" + nodes + "-1]}]", label, "5000 nodes");
        row("wide.csv", "time" + repeated(",x", many) + "\n0\n", monitor, "limit of 100000 columns");
        row("ragged.csv", "time,x" + repeated(",", 90'000) + "y\n" + repeated("0,1\n", many), monitor, "far shorter");
        row("latin.csv", "time,x,note\n0,1,a\n1,2,gr\xfcn\n", monitor, "latin.csv:3: error: this is not UTF-8");
        row("unmarked.csv", std::string("t\0,\0x\0\n\0", 8), monitor, "not UTF-8");
        row("liar.idx", std::string("\0\0\x08\x03", 4) + repeated("\xff", 12), label, "its header promises");
        row("bomb.gz", gzippedZeros(), label, "unpacks to more than");
        std::vector<std::uint8_t> png;
        cv::imencode(".png", cv::Mat(9000, 9000, CV_8U, cv::Scalar()), png);
        m_scratch.write("huge/a.png", std::string(png.begin(), png.end()));
        QTest::newRow("huge image") << "init new --model p/model.onnx --data huge" << "81000000 pixels";
    }

    void badInputIsRefusedWithItsCause()
    {
        QFETCH(QString, command);
        QFETCH(QString, message);
        const Ending ending = endingOf(*startAssay(m_scratch.path(), command, "timeout 30 prlimit --as=4000000000"));
        ASSAY_CONTAINS(ending.err, message.toStdString());
        QCOMPARE(ending.status, 2);
    }

    void endlessReplyIsAnErrorOfItsTest()
    {
        runAssay(m_scratch.path(), "example tank t");
        for (const char* reply : {R"('{"floats": 99999999999}\n')", "'{' * 200_000_000"}) {
            m_scratch.write("t/simulate.py", std::format("input()\nprint({}, end='', flush=True)\ninput()", reply));
            ASSAY_CONTAINS(runAssay(m_scratch.path(), "run t --tests 1 --only Overflow").out, "larger than the limit");
        }
    }

    void oldMacLineEndsAreLines() { QCOMPARE(readText(m_scratch.write("a.txt", "a\rb\r")), std::string("a\nb\n")); }

    /// Each of these once crashed its parser, which its name starts with.
    static void fuzzersFindsAreRefusedOrRead()
    {
        for (const auto& find : std::filesystem::directory_iterator(resourceFolder() / "../tests/fuzz/finds")) {
            const std::string name = find.path().filename();
            QVERIFY_THROWS_NO_EXCEPTION(errorOf([&] { parseAs(name.substr(0, name.find('-')), readFile(find)); }));
        }
    }

private:
    /// Members of a gzip file may follow each other.
    std::string gzippedZeros() const
    {
        gzFile file = gzopen((m_scratch / "member.gz").c_str(), "wb");
        gzwrite(file, std::string(1U << 24U, 0).data(), 1U << 24U);
        gzclose(file);
        return QByteArray::fromStdString(readFile(m_scratch / "member.gz")).repeated(600).toStdString();
    }

    Scratch m_scratch;
};

const bool registered = registerSuite<LimitsTest>();

} // namespace
} // namespace assay

#include "limitstest.moc"
