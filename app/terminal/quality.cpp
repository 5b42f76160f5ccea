#include "base/text.h"
#include "campaign/likeness.h"
#include "terminal/console.h"
#include "terminal/verbs.h"

#include <ranges>

namespace assay {
namespace {

class QualityVerb : public Verb {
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
        measureLikeness(project, m_run, m_machine, job);
        const Results results = readResults(project, m_run);
        noteCautions(results);
        const auto figure = [](std::optional<double> value) { return value ? std::format("{:.3g}", *value) : "-"; };
        std::vector<std::vector<std::string>> rows{
            {"Id", "Match", "JS divergence", "KID", "Real KID", "Nearest", "Real nearest"}};
        for (const auto& [requirement, result] : std::views::zip(results.run.requirements, results.requirements)) {
            const Likeness likeness = requirement.likeness.value_or(Likeness());
            rows.push_back({requirement.id, result.match.transform(percent).value_or("-"), figure(result.divergence),
                            figure(likeness.kid), figure(likeness.realKid), figure(likeness.nearest),
                            figure(likeness.realNearest)});
        }
        return {.text = tableText(rows), .json = resultsJson(results)};
    }

private:
    std::filesystem::path m_project;
    std::optional<int> m_run;
    Machine m_machine;
};

} // namespace

VerbEntry qualityVerb()
{
    return {.name = "quality",
            .help = "Compare a run's generated images with the training data",
            .verb = std::make_unique<QualityVerb>()};
}

} // namespace assay
