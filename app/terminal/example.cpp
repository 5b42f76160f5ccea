#include "base/text.h"
#include "store/examples.h"
#include "terminal/verbs.h"

namespace assay {
namespace {

class ExampleVerb : public Verb {
public:
    void declare(Arguments arguments) override
    {
        arguments.required("name", m_name, join(exampleNames(), ", "));
        arguments.required("folder", m_folder, "A folder that is new or empty");
    }

    Reply execute(const Job& /*job*/) override
    {
        copyExample(m_name, m_folder);
        return {.text = std::format("The example '{}' is in {}.\n", m_name, m_folder.string()),
                .json = {{"example", m_name}, {"project", m_folder.string()}}};
    }

private:
    std::string m_name;
    std::filesystem::path m_folder;
};

} // namespace

VerbEntry exampleVerb()
{
    return {.name = "example",
            .help = "Copy an example project into a new folder",
            .verb = std::make_unique<ExampleVerb>()};
}

} // namespace assay
