#include "campaign/fingerprints.h"
#include "campaign/predictions.h"
#include "data/files.h"
#include "store/observations.h"
#include "terminal/verbs.h"

namespace assay {
namespace {

class PredictVerb : public Verb {
public:
    void declare(Arguments arguments) override
    {
        arguments.project(m_project);
        arguments.model(m_model);
        arguments.required("--data", m_data, "The inputs");
        arguments.required("--csv", m_csv, "The file to write");
        arguments.machine(m_machine);
    }

    Reply execute(const Job& job) override
    {
        if (std::error_code absent; equivalent(m_csv, m_data, absent))
            fail({m_csv}, "this is the data itself; name another file to write");
        const Project project = withModel(openProject(m_project), m_model);
        if (project.isSystem())
            fail({project.folder}, "this project tests a system; 'assay simulate' runs it");
        const Predictions predictions = predict(project, sourceAt(project, m_data), m_machine, job);
        writeFile(m_csv, predictions.csv);
        return {
            .text = std::format("The model's outputs for {} inputs are in {}.\n", predictions.inputs, m_csv.string()),
            .json = {{"inputs", predictions.inputs}, {"csv", m_csv.string()}, {"model_seconds", predictions.seconds}}};
    }

private:
    std::filesystem::path m_project;
    std::filesystem::path m_model;
    std::filesystem::path m_data;
    std::filesystem::path m_csv;
    Machine m_machine;
};

} // namespace

VerbEntry predictVerb()
{
    return {.name = "predict",
            .help = "Write the model's output, scores and tokens for each input as CSV",
            .verb = std::make_unique<PredictVerb>()};
}

} // namespace assay
