#include "runtime/fetch.h"

#include "base/limits.h"
#include "data/archives.h"
#include "data/download.h"
#include "data/files.h"

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QScopeGuard>
#include <QTimer>

namespace assay {

void fetch(const DataFile& file, const Job& job)
{
    using namespace std::chrono_literals;
    QNetworkAccessManager network;
    network.setTransferTimeout(60s);
    const std::unique_ptr<QNetworkReply> reply(network.get(QNetworkRequest(QUrl(QString::fromStdString(file.url)))));
    while (!reply->isFinished()) {
        QEventLoop loop;
        QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
        QTimer::singleShot(100ms, &loop, &QEventLoop::quit);
        loop.exec();
        if (std::cmp_greater(reply->bytesAvailable(), limits::fileBytes))
            fail({file.url}, "the file holds more than the limit of %1 bytes", limits::fileBytes);
        job.advance(Message("Downloading %1", file.path.string()), reply->bytesAvailable(),
                    reply->header(QNetworkRequest::ContentLengthHeader).toULongLong());
    }
    if (reply->error() != QNetworkReply::NoError)
        fail({file.url}, "the download failed: %1", reply->errorString().toStdString());

    const std::filesystem::path target = downloadPath(file);
    const std::filesystem::path partial = target.string() + ".part";
    const QScopeGuard cleanUp([&partial] {
        std::error_code ignored;
        std::filesystem::remove(partial, ignored);
    });
    writeFile(partial, reply->readAll().toStdString());
    if (sha256(isTarArchive(file.path) ? readFile(partial) : readUnpacked(partial)) != file.sha256)
        fail({file.url}, "the download differs from the checksum in assay.toml, and was discarded");
    std::filesystem::rename(partial, target);
}

} // namespace assay
