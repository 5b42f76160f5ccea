#include "base/stopwatch.h"
#include "store/labeltable.h"
#include "store/observations.h"
#include "terminal/verbs.h"

namespace assay {
namespace {

class LabelVerb : public Verb {
public:
    void declare(Arguments arguments) override
    {
        arguments.project(m_project);
        arguments.required("--data", m_data, "A folder, a CSV, boxes or scene graphs, an IDX file or a NumPy array");
        arguments.option("--labels", m_labels, "The labels of an IDX file or a NumPy array");
        arguments.required("--csv", m_csv, "The file to write");
        arguments.option("--features", m_features, "Only these features");
        arguments.flag("--meets", m_meets, "Add whether each input meets each requirement's precondition");
        arguments.machine(m_machine);
    }

    bool usesNetwork() const override { return true; }

    Reply execute(const Job& job) override
    {
        const Stopwatch watch;
        const Project project = openProject(m_project);
        LabelRequest request{.source = sourceAt(project, m_data, m_labels),
                             .features = featuresNamed(project.glossary, m_features),
                             .file = m_csv};
        if (m_meets)
            request.requirements = readRequirements(project.requirementsFile(), project.glossary);
        const LabelSummary summary = writeLabelTable(project, request, m_machine, job);
        std::string text =
            std::format("Labelled {} inputs into {}.\n", summary.inputs - summary.unreadable.size(), m_csv.string());
        for (const Agreement& agreement : summary.agreements)
            text += agreement.text().text() + '\n';
        return {.text = text,
                .json = {{"inputs", summary.inputs},
                         {"csv", m_csv.string()},
                         {"unreadable", summary.unreadable},
                         {"agreement", agreementJson(summary.agreements)},
                         {"seconds", watch.seconds()}}};
    }

private:
    std::filesystem::path m_project;
    std::filesystem::path m_data;
    bool m_meets = false;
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
