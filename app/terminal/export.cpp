#include "store/export.h"
#include "report/exchange.h"
#include "store/runstore.h"
#include "terminal/verbs.h"

namespace assay {
namespace {

class ExportVerb : public Verb {
public:
    void declare(Arguments arguments) override
    {
        arguments.project(m_project);
        arguments.run(m_run);
        arguments.option("--dir", m_folder,
                         "For tests.csv and the images: a folder that is new, empty or an earlier export");
        arguments.flag("--failures", m_failures, "Only the failing images, in a folder for each true class");
        arguments.option("--requirements", m_requirements, "For the requirements: a .csv or .reqif file");
    }

    Reply execute(const Job& job) override
    {
        if (m_folder.empty() == m_requirements.empty())
            fail({}, "give either --dir for the tests or --requirements for the requirements");
        const Project project = openProject(m_project);
        if (!m_requirements.empty()) {
            const std::size_t count = exportRequirements(project, m_run, m_requirements);
            return {.text = std::format("Exported {} requirements into {}.\n", count, m_requirements.string()),
                    .json = {{"requirements", count}, {"file", m_requirements.string()}}};
        }
        const Run run = RunStore(project.folder, RunStore::Access::Read).run(m_run);
        noteCautions(project, run);
        const std::size_t count = (m_failures ? exportFailures : exportTests)(project, run, m_folder, job);
        return {.text = std::format("Exported {} tests of run {} into {}.\n", count, run.id, m_folder.string()),
                .json = {{"run", run.id}, {"tests", count}, {"dir", m_folder.string()}}};
    }

private:
    std::filesystem::path m_project;
    std::optional<int> m_run;
    std::filesystem::path m_folder;
    bool m_failures = false;
    std::filesystem::path m_requirements;
};

} // namespace

VerbEntry exportVerb()
{
    return {.name = "export",
            .help = "Write a run's tests, or the requirements with their verdicts",
            .verb = std::make_unique<ExportVerb>()};
}

} // namespace assay
