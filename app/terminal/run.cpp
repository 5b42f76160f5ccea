#include "base/limits.h"
#include "base/text.h"
#include "campaign/gate.h"
#include "campaign/runner.h"
#include "search/searcher.h"
#include "terminal/verbs.h"

#include <climits>

namespace assay {
namespace {

class RunVerb : public Verb {
public:
    void declare(Arguments arguments) override
    {
        arguments.project(m_project);
        arguments.option("--strategy", m_options.strategy,
                         "For a model: dataset, perturb, mildest, gaps, states, and for images sample, rare, search. "
                         "For a simulator: "
                             + join(searchMethods() | std::views::transform(&SearchMethod::name), ", ")
                             + ", cached, dataset");
        arguments.choice(
            "--generator", {"learned", "renderer"}, [this](int choice) { m_options.rendered = choice == 1; },
            "What makes the images, in a project that has a renderer (default: learned)");
        arguments.slurm(m_options.machine);
        declareRunOptions(arguments, m_options);
        declareCoverageOptions(arguments, m_options.coverage);
        arguments.option("--from", m_options.from, 1, INT_MAX,
                         "The run whose gaps are filled (default: --tests items of the data)");
        arguments.duration("--time", m_options.seconds, "Stop after so long, such as 90s, 20m or 8h");
        arguments.flag("--fresh", m_options.fresh, "Simulate again what the cache has");
        arguments.flag("--resume", m_resume, "Go on with a run; --tests may raise its goal");
        arguments.run(m_run);
        arguments.option("--baseline", m_baseline, "A frozen suite: replay it, and exit with 1 only on a regression");
        arguments.option("--junit", m_junit, "Where --baseline writes its result (default: runs/junit.xml)");
    }

    bool usesNetwork() const override { return true; }

    Reply execute(const Job& job) override
    {
        if (m_run && !m_resume)
            fail({}, "--run names the run to resume, so it needs --resume");
        const Project project = openProject(m_project);
        if (m_baseline.empty() ? !m_junit.empty()
                               : m_resume || m_options.tests || m_options.seed || !m_options.strategy.empty()
                                     || !m_options.requirements.empty())
            fail({}, "--baseline takes its tests from the suite, and --junit needs --baseline");
        if (!m_baseline.empty())
            return gateReply(project, runGate(project, m_baseline, m_options, job), m_junit);
        return verdictReply(
            project, (m_resume ? resumeRun(project, m_run, m_options, job) : startRun(project, m_options, job)).id,
            job);
    }

private:
    std::filesystem::path m_project;
    RunOptions m_options;
    std::filesystem::path m_baseline;
    std::filesystem::path m_junit;
    bool m_resume = false;
    std::optional<int> m_run;
};

} // namespace

void declareRunOptions(Arguments arguments, RunOptions& options)
{
    arguments.option("--model", options.model, "Another ONNX, TorchScript, safetensors or FMU file");
    arguments.option("--requirements", options.requirements, "Another requirements file");
    arguments.option("--only", options.only, "Only the requirements with these ids");
    arguments.option("--tests", options.tests, 1, limits::testsPerRequirement,
                     "Valid tests, or a search's calls of the subject, for each requirement (default: 1000)");
    arguments.choice(
        "--goal", {"region", "first"}, [&options](int goal) { options.goal = static_cast<Goal>(goal); },
        "Whether a simulator's search maps the failing region, or stops at the first failure");
    arguments.option("--batch", options.batch, 1, limits::workers,
                     "Simulations that a search has under way at once (default: 8)");
    arguments.option("--variant", options.variant, "A variant of the space");
    arguments.seed(options.seed);
    arguments.machine(options.machine);
}

VerbEntry runVerb()
{
    return {.name = "run", .help = "Test the model against the requirements", .verb = std::make_unique<RunVerb>()};
}

} // namespace assay
