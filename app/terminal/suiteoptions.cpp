#include "terminal/suiteoptions.h"

#include "campaign/fingerprints.h"
#include "campaign/states/study.h"
#include "data/files.h"
#include "store/runstore.h"
#include "terminal/console.h"

#include <climits>

namespace assay {

void SuiteOptions::declare(Arguments& arguments)
{
    arguments.project(m_folder);
    arguments.model(m_model);
    arguments.option("--data", m_data, "A folder, a CSV, an IDX file or a NumPy array (default: the test data)");
    arguments.option("--run", m_run, 1, INT_MAX, "A run, whose valid tests are taken in place of data");
    arguments.jobs(effort.threads);
}

void SuiteOptions::open(const Job& job)
{
    if (m_run && !m_data.empty())
        fail({}, "give either --data or --run");
    project = openProject(m_folder);
    const std::optional<Run> run =
        m_run.transform([this](int id) { return RunStore(project.folder, RunStore::Access::Read).run(id); });
    project = withModel(project, m_model.empty() && run ? std::filesystem::path(run->modelOverride) : m_model);
    study = std::make_shared<const StateStudy>(readStateStudy(project));
    if (const std::optional<Message> caution = cautionFor(*study, project))
        note(*caution);
    suite = run ? suiteOfRun(project, *run) : suiteOfData(project, m_data);
    effort.job = job;
}

void SuiteOptions::write(const std::filesystem::path& file, std::string_view text) const
{
    if (std::error_code absent; equivalent(file, m_data, absent))
        fail({file}, "this is the data itself; name another file to write");
    writeFile(file, text);
}

} // namespace assay
