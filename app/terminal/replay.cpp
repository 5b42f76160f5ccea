#include "campaign/runner.h"
#include "terminal/verbs.h"

namespace assay {
namespace {

class ReplayVerb : public Verb {
public:
    void declare(Arguments arguments) override
    {
        arguments.project(m_project);
        arguments.run(m_run);
        arguments.option("--model", m_options.model,
                         "An ONNX, TorchScript or safetensors file (default: the project's)");
        arguments.option("--only", m_options.only, "Only the requirements with these ids");
        arguments.slurm(m_options.machine);
        arguments.machine(m_options.machine);
    }

    Reply execute(const Job& job) override
    {
        const Project project = openProject(m_project);
        return verdictReply(project, replayRun(project, m_run, m_options, job).id, job);
    }

private:
    std::filesystem::path m_project;
    std::optional<int> m_run;
    RunOptions m_options;
};

} // namespace

VerbEntry replayVerb()
{
    return {.name = "replay", .help = "Put a run's inputs to a new model", .verb = std::make_unique<ReplayVerb>()};
}

} // namespace assay
