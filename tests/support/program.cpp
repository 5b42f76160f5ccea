#include "support/program.h"

#include "data/files.h"
#include "store/runstore.h"

#include <QDir>

namespace assay {

std::unique_ptr<QProcess> startAssay(const std::filesystem::path& folder, const QString& arguments,
                                     const QString& launcher)
{
    auto process = std::make_unique<QProcess>();
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("ASSAY_DATA");
    process->setProcessEnvironment(environment);
    process->setWorkingDirectory(QString::fromStdString(folder));
    const QStringList words = QProcess::splitCommand(launcher)
                              + QStringList(QString::fromStdString(programFolder() / "assay"))
                              + QProcess::splitCommand(arguments);
    process->start(words.front(), words.mid(1));
    process->waitForStarted();
    return process;
}

Ending endingOf(QProcess& process)
{
    process.closeWriteChannel();
    if (process.state() != QProcess::NotRunning && !process.waitForFinished(300'000))
        throw std::runtime_error("assay did not end: " + process.arguments().join(' ').toStdString());
    return {.status = process.exitStatus() == QProcess::CrashExit ? -1 : process.exitCode(),
            .out = process.readAllStandardOutput().toStdString(),
            .err = process.readAllStandardError().toStdString()};
}

Ending runAssay(const std::filesystem::path& folder, const QString& arguments, const std::string& input)
{
    const std::unique_ptr<QProcess> process = startAssay(folder, arguments);
    process->write(QByteArray::fromStdString(input));
    return endingOf(*process);
}

std::vector<std::string> storedTests(const std::filesystem::path& project, std::optional<int> run)
{
    const RunStore store(project, RunStore::Access::Read);
    std::vector<std::string> tests;
    if (!store.runs().empty())
        store.forEachTest(store.run(run), [&tests](const Test& test) {
            tests.push_back(std::format("{} {:06} {} {} {} {} {} {}", test.requirement, test.index, nameOf(test.status),
                                        test.hash, test.output, test.margin.value_or(NAN), test.point, test.error));
        });
    return tests;
}

std::vector<int> processesWith(const std::string& text)
{
    std::vector<int> ids;
    for (const QString& name : QDir("/proc").entryList({"[1-9]*"}, QDir::Dirs))
        if (QFile words("/proc/" + name + "/cmdline");
            words.open(QIODevice::ReadOnly) && words.readAll().prepend('^').replace('\0', ' ').contains(text))
            ids.push_back(name.toInt());
    return ids;
}

} // namespace assay
