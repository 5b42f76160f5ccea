#include "support/program.h"

#include "data/files.h"

#include <QProcess>

namespace assay {

Ending runAssay(const std::filesystem::path& folder, const QString& arguments, const std::string& input)
{
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("ASSAY_DATA");
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(QString::fromStdString(folder));
    process.start(QString::fromStdString(programFolder() / "assay"), arguments.split(' '));
    process.write(QByteArray::fromStdString(input));
    process.closeWriteChannel();
    if (!process.waitForFinished(300'000))
        throw std::runtime_error("assay did not end: " + arguments.toStdString());
    return {.status = process.exitCode(),
            .out = process.readAllStandardOutput().toStdString(),
            .err = process.readAllStandardError().toStdString()};
}

} // namespace assay
