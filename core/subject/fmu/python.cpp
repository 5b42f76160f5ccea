#include "subject/fmu/python.h"

#include "base/diagnostic.h"

#include <QProcess>

#include <dlfcn.h>

namespace assay {

void loadPythonFor(const std::filesystem::path& folder)
{
    if (!std::filesystem::exists(folder / "resources/slavemodule.txt")
        || dlsym(RTLD_DEFAULT, "Py_Initialize") != nullptr)
        return;
    QProcess python;
    python.start("python3", {"-c", R"(import sys, sysconfig
print(sys.executable)
print("{LIBDIR}/libpython{LDVERSION}.so.1.0".format(**sysconfig.get_config_vars())))"});
    python.waitForFinished();
    const QByteArrayList answer = python.readAllStandardOutput().split('\n');
    if (answer.size() < 2)
        fail({}, "this FMU is written in Python, and needs 'python3' on the path");
    if (dlopen(answer[1].constData(), RTLD_NOW | RTLD_GLOBAL) == nullptr)
        fail({}, "this FMU is written in Python, and needs Python's shared library %1", answer[1].toStdString());
    qputenv("PYTHONEXECUTABLE", answer[0]); // So that it finds the packages of a virtual environment.
}

} // namespace assay
