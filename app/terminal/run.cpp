#include "base/limits.h"
#include "base/text.h"
#include "campaign/runner.h"
#include "strategy/strategy.h"
#include "terminal/verbs.h"

namespace assay {
namespace {

class RunVerb : public Verb {
public:
    void declare(Arguments arguments) override
    {
        arguments.project(m_project);
        arguments.option("--model", m_options.model, "Another ONNX or TorchScript file");
        arguments.option("--requirements", m_options.requirements, "Another requirements file");
        arguments.option("--only", m_options.only, "Only the requirements with these ids");
        arguments.option("--strategy", m_options.strategy, join(strategyNames(), ", "));
        arguments.option("--tests", m_options.tests, 1, limits::testsPerRequirement,
                         "Valid tests for each requirement (default: 1000)");
        arguments.seed(m_options.seed);
        arguments.machine(m_options.machine);
        arguments.duration(m_options.seconds);
        arguments.flag("--resume", m_resume, "Go on with a run; --tests may raise its goal");
        arguments.run(m_run);
    }

    Reply execute(const Job& job) override
    {
        if (m_run && !m_resume)
            fail({}, "--run names the run to resume, so it needs --resume");
        const Project project = openProject(m_project);
        return verdictReply(
            project, (m_resume ? resumeRun(project, m_run, m_options, job) : startRun(project, m_options, job)).id,
            job);
    }

private:
    std::filesystem::path m_project;
    RunOptions m_options;
    bool m_resume = false;
    std::optional<int> m_run;
};

} // namespace

VerbEntry runVerb()
{
    return {.name = "run", .help = "Test the model against the requirements", .verb = std::make_unique<RunVerb>()};
}

} // namespace assay
