#include "campaign/fingerprints.h"
#include "data/files.h"
#include "data/tracefile.h"
#include "store/recordings.h"
#include "subject/simulator.h"
#include "terminal/verbs.h"

namespace assay {
namespace {

class SimulateVerb : public Verb {
public:
    void declare(Arguments arguments) override
    {
        arguments.project(m_project);
        arguments.required("--input", m_input, "A CSV with a column of times, and a column an input");
        arguments.required("--csv", m_csv, "Where the outputs go");
        arguments.option("--model", m_model, "Another FMU");
        arguments.option("--variant", m_variant, "A variant of the space, which may have other shapes or steps");
    }

    Reply execute(const Job& job) override
    {
        const Project project = withModel(openProject(m_project), m_model);
        if (!project.hasSpace())
            fail({project.settingsFile()}, "this needs a simulator and its [space]");
        const System& system = *project.glossary.system;
        const Trace inputs = readInputs(m_input, system, system.spaces[system.variantCalled(m_variant)]);
        const Trace outputs = openSimulator(project.subject, system)->simulate(inputs, job);
        writeFile(m_csv, traceCsv(outputs));
        return {.text = std::format("{} has {} samples over {} s.\n", m_csv.string(), outputs.time.size(),
                                    outputs.duration()),
                .json = {{"file", m_csv.string()}, {"samples", outputs.time.size()}, {"duration", outputs.duration()}}};
    }

private:
    std::filesystem::path m_project;
    std::filesystem::path m_input;
    std::filesystem::path m_csv;
    std::filesystem::path m_model;
    std::string m_variant;
};

} // namespace

VerbEntry simulateVerb()
{
    return {.name = "simulate", .help = "Run the simulator on one input", .verb = std::make_unique<SimulateVerb>()};
}

} // namespace assay
