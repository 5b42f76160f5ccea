#include "base/limits.h"
#include "base/text.h"
#include "campaign/fingerprints.h"
#include "campaign/states/charts.h"
#include "campaign/states/study.h"
#include "report/statesjson.h"
#include "terminal/console.h"
#include "terminal/verbs.h"

#include <ranges>

namespace assay {
namespace {

std::string criteriaText(const TransformationTrial& trial)
{
    std::vector<std::vector<std::string>> rows{{"Criterion", "Test data", "Transformed", "The inputs that it targets"}};
    for (std::size_t at = 0; at < criterionCount; ++at)
        rows.push_back({nameOf(static_cast<Criterion>(at)), trial.plainCoverage[at].text().text(),
                        trial.transformedCoverage[at].text().text(),
                        findingOf(trial.relevance[at], trial.accuracy).text()});
    return std::format("\nThe model labels {} of {} transformed copies of {} test inputs right.\n{}",
                       percent(trial.accuracy), trial.copies, trial.sources, tableText(rows));
}

std::string scoresText(const TransformationTrial& trial)
{
    std::vector<std::vector<std::string>> rows{{"Held-out AUC", "Inputs", "Errors", "Predictor", "Confidence", "Tree"}};
    const auto area = [](const Roc& roc) { return std::format("{:.3f}", roc.area); };
    for (const auto& [name, scores] : {std::pair("transformed", trial.transformedScores), {"plain", trial.plainScores}})
        if (scores)
            rows.push_back({name, std::to_string(scores->inputs), std::to_string(scores->errors), area(scores->best),
                            area(scores->confidence), area(scores->tree)});
    return "\n" + tableText(rows);
}

class StatesVerb : public Verb {
public:
    void declare(Arguments arguments) override
    {
        arguments.project(m_project);
        arguments.model(m_model);
        arguments.option("--states", m_options.count, 2, limits::states,
                         "How many (default: the number with the best Goodness)");
        arguments.choice(
            "--method", abstractionNames(),
            [this](int position) { m_options.abstraction = static_cast<Abstraction>(position); },
            "k-means, k-means weighted to the ends, or a grid");
        arguments.option("--exponent", m_options.exponent, 0, 1000, "Of Purity in Goodness (default: 10)");
        arguments.flag("--quick", m_options.quick, "Only the machine: no criteria and no error predictor");
        arguments.jobs(m_options.threads);
    }

    Reply execute(const Job& job) override
    {
        const Project project = withModel(openProject(m_project), m_model);
        const StateStudy study = studyStates(project, m_options, job);
        const Quality quality = study.machine.quality();
        Reply reply{
            .text = std::format(
                "{}: {}\n{}, from {} inputs in {}.\nPurity {}, Richness {:.0f}, Goodness {:.0f}, Scale {:.2g}.\n",
                study.modelName, study.description, summaryOf(study.machine).text(), study.inputs,
                durationText(study.extractionSeconds), percent(quality.purity), quality.richness,
                quality.goodness(study.exponent), quality.scale),
            .json = studyJson(study)};
        reply.json["file"] = stateStudyFile(project).string();
        if (study.trial)
            reply.text += criteriaText(*study.trial);
        if (const std::optional<Message> obstacle = study.predictorObstacle(); !obstacle)
            reply.text += scoresText(*study.trial);
        else if (!m_options.quick)
            note(Message("Note: %1.", *obstacle));
        return reply;
    }

private:
    std::filesystem::path m_project;
    std::filesystem::path m_model;
    StudyOptions m_options;
};

} // namespace

VerbEntry statesVerb()
{
    return {.name = "states",
            .help = "Extract a recurrent model's state machine, and learn to predict its errors",
            .verb = std::make_unique<StatesVerb>()};
}

} // namespace assay
