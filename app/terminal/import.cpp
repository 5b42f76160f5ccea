#include "store/import.h"
#include "terminal/verbs.h"

namespace assay {
namespace {

class ImportVerb : public Verb {
public:
    void declare(Arguments arguments) override
    {
        arguments.project(m_project);
        arguments.required("file", m_file, "A .csv, .reqif or .reqifz file");
        arguments.option("--id-column", m_mapping.id, "The column or attribute with the ids");
        arguments.option("--text-column", m_mapping.text, "The column or attribute with the texts");
    }

    Reply execute(const Job& /*job*/) override
    {
        const ImportSummary summary =
            importRequirements(openProject(m_project), readRequirementTable(m_file), m_mapping);
        return {.text = summary.text().text() + '\n',
                .json = {{"added", summary.added},
                         {"drafts", summary.drafts},
                         {"unchanged", summary.unchanged},
                         {"changed", summary.changed},
                         {"removed", summary.removed}}};
    }

private:
    std::filesystem::path m_project;
    std::filesystem::path m_file;
    Mapping m_mapping;
};

} // namespace

VerbEntry importVerb()
{
    return {.name = "import", .help = "Add requirements from CSV or ReqIF", .verb = std::make_unique<ImportVerb>()};
}

} // namespace assay
