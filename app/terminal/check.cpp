#include "campaign/preview.h"
#include "data/files.h"
#include "language/logic.h"
#include "store/sources.h"
#include "terminal/console.h"
#include "terminal/verbs.h"

#include <iostream>

namespace assay {
namespace {

class CheckVerb : public Verb {
public:
    void declare(Arguments arguments) override
    {
        arguments.project(m_project);
        arguments.option("--requirements", m_requirements, "Another requirements file");
    }

    Reply execute(const Job& job) override
    {
        const Project project = openProject(m_project);
        const std::filesystem::path file = m_requirements.empty() ? project.requirementsFile() : m_requirements;
        const RequirementFile checked = checkWithSources(project, readText(file), file);
        Reply reply{.json = {{"requirements", Json::array()}, {"diagnostics", Json::array()}}};
        for (const Requirement& requirement : checked.requirements) {
            const std::string logic = logicOf(requirement, project.glossary);
            reply.text += std::format("{}: {}\n", requirement.id, logic);
            reply.json["requirements"].push_back({{"id", requirement.id},
                                                  {"line", requirement.location.line},
                                                  {"sentence", requirement.sentence},
                                                  {"logic", logic}});
        }
        for (const Diagnostic& diagnostic : checked.diagnostics) {
            std::cerr << diagnostic.text() << '\n';
            reply.json["diagnostics"].push_back(diagnosticJson(diagnostic));
            reply.exit = diagnostic.severity == Severity::Note ? reply.exit : Exit::Trouble;
        }
        reply.json["rates"] = Json::array();
        for (const RateNeed& need : rateNeeds(project, checked.requirements, job)) {
            reply.text += need.text().text() + '\n';
            reply.json["rates"].push_back(
                {{"id", need.id}, {"needed", need.needed}, {"available", orNull(need.available)}});
        }
        for (const std::filesystem::path& path : project.missingFiles())
            std::cerr << Diagnostic{{path}, Message("a run needs this, and it is not there yet"), Severity::Note}.text()
                      << '\n';
        reply.text = reply.exit == Exit::Fine
                         ? reply.text + std::format("{} requirements, no errors.\n", checked.requirements.size())
                         : "";
        return reply;
    }

private:
    std::filesystem::path m_project;
    std::filesystem::path m_requirements;
};

} // namespace

VerbEntry checkVerb()
{
    return {.name = "check",
            .help = "Read the requirements and look for contradictions, without running anything",
            .verb = std::make_unique<CheckVerb>()};
}

} // namespace assay
