#include "base/text.h"
#include "campaign/explanation.h"
#include "store/runstore.h"
#include "terminal/verbs.h"

namespace assay {
namespace {

class ExplainVerb : public Verb {
public:
    void declare(Arguments arguments) override
    {
        arguments.project(m_project);
        arguments.run(m_run);
        arguments.machine(m_machine);
    }

    Reply execute(const Job& job) override
    {
        const Project project = openProject(m_project);
        const Run run = RunStore(project.folder, RunStore::Access::Read).run(m_run);
        noteCautions(project, run);
        Reply reply{.json = {{"run", run.id}, {"regions", Json::array()}}};
        for (const Region& region : explainRun(project, run.id, m_machine, job)) {
            const std::string source = region.evidence == Region::Evidence::Fresh ? "fresh" : "held-out";
            reply.text += std::format("{}: {}\n    fails {} of {} {} tests ({}){}\n", region.requirement,
                                      region.sentence, region.count.failed, region.count.tests, source,
                                      percent(region.count.rate()), region.detail ? "; " + region.detail->text() : "");
            reply.json["regions"].push_back({{"requirement", region.requirement},
                                             {"sentence", region.sentence},
                                             {"tests", region.count.tests},
                                             {"failed", region.count.failed},
                                             {"confirmed_on", source},
                                             {"detail", region.detail ? Json(region.detail->text()) : Json()}});
        }
        if (reply.text.empty())
            reply.text =
                std::format("Run {} has no failures that gather in a region that fresh tests confirm.\n", run.id);
        return reply;
    }

private:
    std::filesystem::path m_project;
    std::optional<int> m_run;
    Machine m_machine;
};

} // namespace

VerbEntry explainVerb()
{
    return {.name = "explain", .help = "Say in SNL where a run fails", .verb = std::make_unique<ExplainVerb>()};
}

} // namespace assay
