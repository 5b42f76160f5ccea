#include "campaign/fingerprints.h"
#include "campaign/states/study.h"
#include "campaign/states/suite.h"
#include "data/safetensors.h"
#include "terminal/verbs.h"

#include <climits>

namespace assay {
namespace {

class UnrollVerb : public Verb {
public:
    void declare(Arguments arguments) override
    {
        arguments.project(m_project);
        arguments.model(m_model);
        arguments.option("--data", m_data, "A folder, a CSV, an IDX file or a NumPy array (default: the test data)");
        arguments.option("--first", m_first, 1, INT_MAX, "Only so many inputs");
        arguments.required("--out", m_file, "A safetensors file");
    }

    Reply execute(const Job& job) override
    {
        const Project project = withModel(openProject(m_project), m_model);
        for (const std::filesystem::path& used : {project.subject.model, m_data})
            if (std::error_code absent; equivalent(m_file, used, absent))
                fail({m_file}, "this is the model or the data; name another file to write");
        Inputs inputs = suiteOfData(project, m_data).inputs;
        inputs.count = std::min<std::size_t>(inputs.count, m_first.value_or(INT_MAX));
        const Weights arrays = unrolledArrays(project, inputs, {.job = job});
        writeSafetensors(m_file, arrays);
        return {.text = std::format("The states and scores of {} inputs are in {}.\n", inputs.count, m_file.string()),
                .json = {{"file", m_file.string()}, {"shape", arrays.at("states").shape}}};
    }

private:
    std::filesystem::path m_project;
    std::filesystem::path m_model;
    std::filesystem::path m_data;
    std::filesystem::path m_file;
    std::optional<int> m_first;
};

} // namespace

VerbEntry unrollVerb()
{
    return {.name = "unroll",
            .help = "Write a recurrent model's state vectors and scores",
            .verb = std::make_unique<UnrollVerb>()};
}

} // namespace assay
