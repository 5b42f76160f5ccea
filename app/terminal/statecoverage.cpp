#include "report/statesjson.h"
#include "terminal/console.h"
#include "terminal/suiteoptions.h"
#include "terminal/verbs.h"

#include <ranges>

namespace assay {
namespace {

class StateCoverageVerb : public Verb {
public:
    void declare(Arguments arguments) override
    {
        m_given.declare(arguments);
        arguments.option("--select", m_selection, "A CSV file to list few inputs that keep all of the coverage");
    }

    Reply execute(const Job& job) override
    {
        m_given.open(job);
        const Suite& suite = m_given.suite;
        std::vector<std::vector<Target>> targets;
        std::function<void(std::size_t, Passage&)> keep;
        if (!m_selection.empty())
            keep = [&targets](std::size_t, Passage& passage) { targets.push_back(std::move(passage.targets)); };
        const Attainments measures = coverSuite(m_given.project, m_given.study, suite, m_given.effort, keep);
        std::vector<std::vector<std::string>> rows;
        for (const auto& [at, measure] : std::views::enumerate(measures))
            rows.push_back({nameOf(static_cast<Criterion>(at)), measure.text().text(),
                            describe(static_cast<Criterion>(at)).text()});
        Reply reply{.text = std::format("{} inputs of {}:\n{}", suite.inputs.count, suite.name, tableText(rows)),
                    .json = {{"inputs", suite.inputs.count}, {"criteria", measuresJson(measures)}}};
        if (m_selection.empty())
            return reply;
        const std::vector<std::size_t> chosen = selectSuite(targets);
        std::string table = csvLine({"input"});
        for (const std::size_t position : chosen)
            table += csvLine({suite.nameOf(position)});
        m_given.write(m_selection, table);
        reply.text +=
            std::format("{} of them keep all of it, and are listed in {}.\n", chosen.size(), m_selection.string());
        reply.json["selected"] = chosen.size();
        return reply;
    }

private:
    SuiteOptions m_given;
    std::filesystem::path m_selection;
};

} // namespace

VerbEntry stateCoverageVerb()
{
    return {.name = "state-coverage",
            .help = "Measure how much of the state machine data or a run covers",
            .verb = std::make_unique<StateCoverageVerb>()};
}

} // namespace assay
