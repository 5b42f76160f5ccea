#include "campaign/gate.h"

#include "data/files.h"
#include "report/junit.h"
#include "store/runstore.h"
#include "terminal/console.h"
#include "terminal/verbs.h"

namespace assay {

namespace {

class FreezeVerb : public Verb {
public:
    void declare(Arguments arguments) override
    {
        arguments.project(m_project);
        arguments.run(m_run);
        arguments.required("--out", m_file, "The suite to write, such as baseline.suite");
    }

    Reply execute(const Job& job) override
    {
        const Project project = openProject(m_project);
        noteCautions(project, RunStore(project.folder, RunStore::Access::Read).run(m_run));
        const std::size_t count = freezeRun(project, m_run, m_file, job);
        const double megabytes = static_cast<double>(file_size(m_file)) / 1e6;
        return {.text = std::format("Froze {0} tests into {1} ({2:.1f} MB). Then: assay run {3} --baseline {1}\n",
                                    count, m_file.string(), megabytes, m_project.string()),
                .json = {{"tests", count}, {"suite", m_file.string()}}};
    }

private:
    std::filesystem::path m_project;
    std::optional<int> m_run;
    std::filesystem::path m_file;
};

} // namespace

Reply gateReply(const Project& project, const GateResult& result, std::filesystem::path junit)
{
    if (junit.empty())
        junit = project.folder / "runs" / "junit.xml";
    writeFile(junit, junitOf(project, result));
    std::vector<std::vector<std::string>> rows{{"Id", "Gate", "Tests", "Failed before", "Fixed", "Broken", "p"}};
    Json requirements = Json::array();
    for (const Regression& each : result.requirements) {
        const char* word = std::array{"", "passed", "unanswered", "regressed"}.at(std::to_underlying(each.verdict()));
        rows.push_back({each.id, word, std::to_string(each.tests), std::to_string(each.failedBefore),
                        std::to_string(each.fixed), std::to_string(each.broken), std::format("{:.2g}", each.pValue)});
        requirements.push_back({{"id", each.id},
                                {"gate", word},
                                {"tests", each.tests},
                                {"failed_before", each.failedBefore},
                                {"fixed", each.fixed},
                                {"broken", each.broken},
                                {"unanswered", each.unanswered},
                                {"p_value", each.pValue}});
    }
    return {.text = std::format("Run {}: {} against the baseline, {:.1f} s.\n\n{}\nJUnit: {}\n", result.run.id,
                                result.run.modelName, result.run.seconds, tableText(rows), junit.string()),
            .json = {{"run", result.run.id},
                     {"seconds", result.run.seconds},
                     {"junit", junit.string()},
                     {"requirements", requirements}},
            .exit = exitFor(result.worst())};
}

VerbEntry freezeVerb()
{
    return {
        .name = "freeze", .help = "Keep a run as a suite for 'run --baseline'", .verb = std::make_unique<FreezeVerb>()};
}

} // namespace assay
