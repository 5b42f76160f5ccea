#include "support/suite.h"

#include "data/files.h"

#include <QApplication>

#include <iostream>
#include <map>

namespace assay {
namespace {

auto& suites()
{
    static std::map<std::string, std::unique_ptr<QObject> (*)()> all;
    return all;
}

} // namespace

bool registerSuite(const char* name, std::unique_ptr<QObject> (*make)()) noexcept
{
    return suites().emplace(QString(name).section("::", -1).toStdString(), make).second;
}

std::filesystem::path Scratch::write(const std::string& name, std::string_view bytes) const
{
    writeFile(path() / name, bytes);
    return path() / name;
}

void Scratch::append(const std::string& name, std::string_view text) const
{
    write(name, (exists(path() / name) ? readFile(path() / name) : "").append(text));
}

std::string errorOf(const std::function<void()>& work)
{
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

void edit(const std::filesystem::path& file, const std::string& from, const std::string& to)
{
    std::string text = readFile(file);
    writeFile(file, text.replace(text.find(from), from.size(), to));
}

std::filesystem::path referenceData()
{
    return qEnvironmentVariable("ASSAY_DATA").toStdString();
}

} // namespace assay

int main(int count, char** words)
{
    if (count < 2 || !assay::suites().contains(words[1])) {
        std::cerr << "Usage: assay-tests SUITE [QtTest's arguments]\n";
        return 2;
    }
    // No test may touch the user's own settings or cache.
    const assay::Scratch home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"})
        qputenv(variable, (home / variable).string());
    qputenv("RC_PARAMS", "seed=1 max_success=300");
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    int noArguments = 1;
    const QApplication application(noArguments, words);
    const std::unique_ptr<QObject> suite(assay::suites().at(words[1])());
    return QTest::qExec(suite.get(), count - 1, words + 1);
}
