#include "base/stopwatch.h"
#include "strategy/generation/training.h"
#include "terminal/verbs.h"

namespace assay {
namespace {

class TrainVerb : public Verb {
public:
    void declare(Arguments arguments) override
    {
        arguments.project(m_project);
        arguments.option("--requirements", m_requirements, "Train adapters for another requirements file");
        arguments.machine(m_machine);
    }

    bool usesNetwork() const override { return true; }

    Reply execute(const Job& job) override
    {
        const Stopwatch watch;
        const Project project = openProject(m_project);
        const auto requirements =
            readRequirements(m_requirements.empty() ? project.requirementsFile() : m_requirements, project.glossary);
        Reply reply{.json = {{"trained", Json::array()}}};
        for (const TrainedFile& trained : trainProject(project, requirements, m_machine, job)) {
            reply.text += std::format("Trained the {} in {:.1f} s.\n", trained.name, trained.seconds);
            reply.json["trained"].push_back(
                {{"name", trained.name}, {"file", trained.file.string()}, {"seconds", trained.seconds}});
        }
        reply.text += "The project's weights are up to date.\n";
        reply.json["seconds"] = watch.seconds();
        return reply;
    }

private:
    std::filesystem::path m_project;
    std::filesystem::path m_requirements;
    Machine m_machine;
};

} // namespace

VerbEntry trainVerb()
{
    return {.name = "train",
            .help = "Train the generator, the term classifiers and the adapters that the project lacks",
            .verb = std::make_unique<TrainVerb>()};
}

} // namespace assay
