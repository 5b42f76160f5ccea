#include "data/files.h"
#include "terminal/verbs.h"

#include <QByteArray>
#include <unistd.h>

#include <csignal>

namespace assay {
namespace {

class OpenVerb : public Verb {
public:
    void declare(Arguments arguments) override
    {
        arguments.option("project", m_project, "The project's folder");
        arguments.flag("--run", m_run, "Run it at once");
    }

    Reply execute(const Job& /*job*/) override
    {
        if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
            && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
            fail({}, "there is no display; 'assay run' and 'assay report' need none");
        const std::filesystem::path program = programFolder() / "assay-workbench";
        const std::filesystem::path project = m_project.empty() ? "" : absolute(m_project);
        // The window would inherit the console's hold on Ctrl+C.
        sigset_t none;
        sigemptyset(&none);
        pthread_sigmask(SIG_SETMASK, &none, nullptr);
        execl(program.c_str(), program.c_str(), project.empty() ? nullptr : project.c_str(), m_run ? "--run" : nullptr,
              nullptr);
        fail({}, "cannot start %1: %2", program.string(), std::generic_category().message(errno));
    }

private:
    std::filesystem::path m_project;
    bool m_run = false;
};

} // namespace

VerbEntry openVerb()
{
    return {.name = "open", .help = "Open the window", .verb = std::make_unique<OpenVerb>()};
}

} // namespace assay
