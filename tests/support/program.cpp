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
    process.waitForFinished(-1);
    return {.status = process.exitCode(),
            .out = process.readAllStandardOutput().toStdString(),
            .err = process.readAllStandardError().toStdString()};
}

} // namespace assay
