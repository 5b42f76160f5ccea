#include "base/text.h"
#include "campaign/fingerprints.h"
#include "campaign/states/streamscorer.h"
#include "report/statesjson.h"
#include "terminal/verbs.h"

#include <poll.h>
#include <unistd.h>

#include <iostream>

namespace assay {
namespace {

/// Standard input, which Ctrl+C must be able to interrupt while it is silent.
std::optional<std::string> nextLine(const Job& job)
{
    for (pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
         std::cin.rdbuf()->in_avail() <= 0 && poll(&input, 1, 100) == 0;)
        if (job.stop.stop_requested())
            return std::nullopt;
    std::string line;
    return !job.stop.stop_requested() && std::getline(std::cin, line) ? std::optional(line) : std::nullopt;
}

class ScoreVerb : public Verb {
public:
    void declare(Arguments arguments) override
    {
        arguments.project(m_project);
        arguments.model(m_model);
    }

    Reply execute(const Job& job) override
    {
        std::ios::sync_with_stdio(false); // So that `in_avail` knows what is buffered.
        const Project project = withModel(openProject(m_project), m_model);
        StreamScorer scorer(project);
        int inputs = 0;
        int errors = 0;
        for (int number = 1; const std::optional<std::string> line = nextLine(job); ++number) {
            if (trimmed(*line).empty())
                continue;
            const Outcome<RankedInput> outcome = attempt([&] { return scorer.score(*line); });
            Json answer{{"line", number}};
            if (const auto* scored = std::get_if<RankedInput>(&outcome))
                answer.update(riskJson(scored->label, scored->risk, scorer.study(), project.subject.outputs.classes));
            else
                answer["error"] = std::get<Diagnostic>(outcome).text();
            ++(answer.contains("error") ? errors : inputs);
            if (!(std::cout << answer.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n' << std::flush))
                break;
        }
        return {.json = {{"inputs", inputs}, {"errors", errors}}, .exit = errors > 0 ? Exit::Trouble : Exit::Fine};
    }

private:
    std::filesystem::path m_project;
    std::filesystem::path m_model;
};

} // namespace

VerbEntry scoreVerb()
{
    return {.name = "score",
            .help = "Read a file's name or a JSON array on each line, and answer each with its label and risk",
            .verb = std::make_unique<ScoreVerb>()};
}

} // namespace assay
