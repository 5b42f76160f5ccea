#include "base/stopwatch.h"
#include "store/labeltable.h"
#include "terminal/verbs.h"

namespace assay {
namespace {

class LabelVerb : public Verb {
public:
    void declare(Arguments arguments) override
    {
        arguments.project(m_project);
        arguments.required("--data", m_source.inputs.path, "A folder, a CSV, an IDX file or a NumPy array");
        arguments.option("--labels", m_labels, "The labels of an IDX file or a NumPy array");
        arguments.required("--csv", m_csv, "The file to write");
        arguments.option("--features", m_features, "Only these features");
        arguments.machine(m_machine);
    }

    Reply execute(const Job& job) override
    {
        const Stopwatch watch;
        const Project project = openProject(m_project);
        m_source.medium = project.subject.medium;
        if (!m_labels.empty())
            m_source.labels = DataFile{.path = m_labels};
        const std::size_t rows =
            writeLabelTable(project, m_source, featuresNamed(project.glossary, m_features), m_csv, m_machine, job);
        return {.text = std::format("Labelled {} inputs into {}.\n", rows, m_csv.string()),
                .json = {{"inputs", rows}, {"csv", m_csv.string()}, {"seconds", watch.seconds()}}};
    }

private:
    std::filesystem::path m_project;
    DataSource m_source;
    std::filesystem::path m_labels;
    std::filesystem::path m_csv;
    std::vector<std::string> m_features;
    Machine m_machine;
};

} // namespace

VerbEntry labelVerb()
{
    return {
        .name = "label", .help = "Write each input's measures and terms as CSV", .verb = std::make_unique<LabelVerb>()};
}

} // namespace assay
