#include "report/coveragedocument.h"
#include "store/runstore.h"
#include "terminal/console.h"
#include "terminal/verbs.h"

#include <climits>

namespace assay {
namespace {

class CoverageVerb : public Verb {
public:
    void declare(Arguments arguments) override
    {
        arguments.project(m_project);
        arguments.option("--data", m_data, "Inputs, or a table that has a column for each feature");
        arguments.option("--labels", m_labels, "The labels of an IDX file or a NumPy array");
        arguments.option("--first", m_first, 1, INT_MAX, "Only so many of the data's items");
        arguments.run(m_run);
        declareCoverageOptions(arguments, m_options);
        arguments.option("--missing", m_missing, 0, INT_MAX,
                         "How many missing cells to list (default: 20, and 10000 in JSON)");
        arguments.machine(m_machine);
    }

    Reply execute(const Job& job) override
    {
        if (m_run && !m_data.empty())
            fail({}, "give either --data or --run");
        const Stopwatch watch;
        const Project project = openProject(m_project);
        const RunStore store(project.folder, RunStore::Access::Read);
        const bool ofRun = m_run || (m_data.empty() && !m_first && !store.runs().empty());
        const CoverageView view = ofRun ? viewOf(project, store.run(m_run), job) : viewOfData(project, job);
        Reply reply{.json = coverageJson(view, m_missing.value_or(10'000))};
        reply.json["seconds"] = watch.seconds();
        for (const Message& line : summaryOf(view))
            reply.text += line.text() + '\n';
        const std::vector<std::size_t> missing = view.missing();
        const std::size_t listed = std::min<std::size_t>(missing.size(), m_missing.value_or(20));
        if (listed > 0)
            reply.text += listed < missing.size()
                              ? std::format("\nThe first {} of the {} missing cells:\n", listed, missing.size())
                              : "\nThe missing cells:\n";
        for (const std::size_t cell : missing | std::views::take(listed))
            reply.text += view.phraseOf(cell) + '\n';
        return reply;
    }

private:
    CoverageView viewOf(const Project& project, const Run& run, const Job& job) const
    {
        noteCautions(project, run);
        return {run.glossary(), observeRun(project, run), m_options.over(coverageSettingsFor(project, &run)),
                m_machine.threads, job};
    }

    CoverageView viewOfData(const Project& project, const Job& job) const
    {
        if (project.isSystem())
            fail({project.folder}, "a system's coverage is that of a run, and there is none yet");
        const CoverageSettings settings = m_options.over(coverageSettingsFor(project, nullptr));
        const std::vector<DataSource> sources =
            m_data.empty() ? project.testingData() : std::vector(1, sourceAt(project, m_data, m_labels));
        return {project.glossary,
                observeData(project, sources, featuresNamed(project.glossary, settings.features),
                            m_first.value_or(INT_MAX), m_machine, job),
                settings, m_machine.threads, job};
    }

    std::filesystem::path m_project;
    std::filesystem::path m_data;
    std::filesystem::path m_labels;
    std::optional<int> m_first;
    std::optional<int> m_run;
    std::optional<int> m_missing;
    CoverageOptions m_options;
    Machine m_machine;
};

} // namespace

void declareCoverageOptions(Arguments arguments, CoverageOptions& options)
{
    arguments.option("--k", options.k, 1, 100, "How many features a cell combines (default: 2)");
    arguments.option("--quota", options.quota, 1, 10'000, "How many inputs a cell needs (default: 1)");
    arguments.option("--features", options.features, "Only these features");
}

VerbEntry coverageVerb()
{
    return {.name = "coverage",
            .help = "Measure which combinations of terms a run or data covers",
            .verb = std::make_unique<CoverageVerb>()};
}

} // namespace assay
