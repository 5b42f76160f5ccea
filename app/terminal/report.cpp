#include "report/report.h"
#include "data/files.h"
#include "report/fonts.h"
#include "store/runstore.h"
#include "terminal/verbs.h"

#include <QGuiApplication>

namespace assay {
namespace {

class ReportVerb : public Verb {
public:
    void declare(Arguments arguments) override
    {
        arguments.project(m_project);
        arguments.run(m_options.run);
        arguments.required("--out", m_file, "Ends in .html, .pdf, .xml (JUnit), .csv or .json");
        arguments.flag("--no-inputs", m_noInputs, "Leave the images out");
        arguments.flag("--quick", m_quick, "Do not measure KID and nearest distances");
        arguments.machine(m_options.machine);
    }

    Reply execute(const Job& job) override
    {
        int noArguments = 0;
        std::optional<QGuiApplication> application;
        if (endingOf(m_file) == ".pdf") {
            qputenv("QT_QPA_PLATFORM", "offscreen");
            application.emplace(noArguments, nullptr);
            addOwnFont();
        }
        m_options.withInputs = !m_noInputs;
        m_options.withLikeness = !m_quick;
        const Project project = openProject(m_project);
        const std::optional<int> run = writeReport(project, m_file, m_options, job);
        if (run)
            noteCautions(project, RunStore(project.folder, RunStore::Access::Read).run(run));
        return {.text = std::format("The report of {} is {}\n", run ? std::format("run {}", *run) : "the state machine",
                                    m_file.string()),
                .json = {{"run", orNull(run)}, {"report", m_file.string()}}};
    }

private:
    std::filesystem::path m_project;
    std::filesystem::path m_file;
    ReportOptions m_options;
    bool m_noInputs = false;
    bool m_quick = false;
};

} // namespace

VerbEntry reportVerb()
{
    return {.name = "report", .help = "Write a run's report as one file", .verb = std::make_unique<ReportVerb>()};
}

} // namespace assay
