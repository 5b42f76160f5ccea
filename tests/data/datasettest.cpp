#include "data/dataset.h"
#include "data/download.h"
#include "data/files.h"
#include "runtime/fetch.h"
#include "support/bars.h"
#include "support/suite.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <zlib.h>

namespace assay {
namespace {

using namespace std::string_literals;

std::string idx()
{
    return "\0\0\10\3\0\0\0\2\0\0\0\1\0\0\0\3abcdef"s;
}

std::string npy(const std::string& type, const std::string& shape, const std::string& body)
{
    const std::string header = std::format("{{'descr': '{}', 'fortran_order': False, 'shape': {}, }}\n", type, shape);
    return "\x93NUMPY\1\0"s + static_cast<char>(header.size()) + '\0' + header + body;
}

std::filesystem::path writeGzipped(const std::filesystem::path& path, const std::string& bytes)
{
    gzFile file = gzopen(path.c_str(), "wb");
    gzwrite(file, bytes.data(), bytes.size());
    gzclose(file);
    return path;
}

class DatasetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void idxPlainAndGzipped()
    {
        const Scratch scratch;
        for (const auto& file : {scratch.write("plain", idx()), writeGzipped(scratch / "packed.gz", idx())}) {
            const auto dataset = openDataset({.inputs = {file}});
            QCOMPARE(dataset->size(), 2U);
            QCOMPARE(pictureOf(dataset->input(1)),
                     (Image{.shape = {.width = 3, .height = 1, .channels = 1}, .pixels = {'d', 'e', 'f'}}));
        }
    }

    void truncatedFilesAreNamed()
    {
        const Scratch scratch;
        const std::string packed = readFile(writeGzipped(scratch / "whole.gz", idx()));
        for (const auto& file : {scratch.write("short", idx().substr(0, 20)),
                                 scratch.write("short.gz", packed.substr(0, packed.size() - 9))}) {
            ASSAY_CONTAINS(errorOf([&] { openDataset({.inputs = {file}}); }), file.string() + ": error");
            ASSAY_CONTAINS(errorOf([&] { openDataset({.inputs = {file}}); }), "truncated");
        }
    }

    void numpyFractionsInPlanes()
    {
        const Scratch scratch;
        const std::array values{0.0F, 1.0F, 0.2F, 0.4F, 1.0F, 0.0F};
        const auto images = scratch.write(
            "x.npy", npy("<f4", "(1, 3, 1, 2)", {reinterpret_cast<const char*>(values.data()), sizeof values}));
        const auto dataset =
            openDataset({.inputs = {images}, .labels = DataFile{scratch.write("y.npy", npy("|u1", "(1,)", "\7"))}});
        QCOMPARE(pictureOf(dataset->input(0)),
                 (Image{.shape = {.width = 2, .height = 1, .channels = 3}, .pixels = {0, 51, 255, 255, 102, 0}}));
        QCOMPARE(dataset->label(0), std::string("7"));
    }

    void folderAndTableAgree()
    {
        const Scratch scratch;
        bars::writeImages(scratch.path(), 2);
        scratch.write("flat/._0.png", "left by macOS");
        const auto folder = openDataset({.inputs = {scratch.path()}});
        const auto table = openDataset({.inputs = {scratch / "table.csv"}});
        QCOMPARE(folder->size(), 2U);
        QCOMPARE(folder->label(1), std::string("upright"));
        QCOMPARE(table->label(1), std::string("upright"));
        QCOMPARE(folder->input(1), table->input(1));
        std::filesystem::remove(scratch / "upright/1.png");
        ASSAY_CONTAINS(errorOf([&] { openDataset({.inputs = {scratch / "table.csv"}}); }),
                       "table.csv:3: error: there is no file");
    }

    void mnistHasItsKnownFirstDigit()
    {
        ASSAY_NEEDS_DATA();
        const auto dataset = openDataset({.inputs = {referenceData() / "mnist/t10k-images-idx3-ubyte.gz"},
                                          .labels = DataFile{referenceData() / "mnist/t10k-labels-idx1-ubyte.gz"}});
        QCOMPARE(dataset->size(), 10'000U);
        QCOMPARE(dataset->label(0), std::string("7"));
    }

    void downloadArrivesOnlyWithItsChecksum()
    {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        connect(&server, &QTcpServer::newConnection, [&server] {
            QTcpSocket* socket = server.nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead,
                    [socket] { socket->write("HTTP/1.1 200 OK\r\nContent-Length: 4\r\n\r\ndata"); });
        });
        DataFile file{.path = "set/file",
                      .url = std::format("http://127.0.0.1:{}/file", server.serverPort()),
                      .sha256 = sha256("other")};
        ASSAY_CONTAINS(errorOf([&] { fetch(file, {}); }), "differs from the checksum");
        ASSAY_CONTAINS(errorOf([&] { locate(file); }), "assay fetch");
        file.sha256 = sha256("data");
        fetch(file, {});
        QCOMPARE(readFile(locate(file)), std::string("data"));
    }
};

const bool registered = registerSuite<DatasetTest>();

} // namespace
} // namespace assay

#include "datasettest.moc"
