#include "base/text.h"
#include "report/statesjson.h"
#include "terminal/console.h"
#include "terminal/suiteoptions.h"
#include "terminal/verbs.h"

#include <ranges>

namespace assay {
namespace {

class RiskVerb : public Verb {
public:
    void declare(Arguments arguments) override
    {
        m_given.declare(arguments);
        arguments.option("--csv", m_csv, "A file for all inputs, riskiest first");
    }

    Reply execute(const Job& job) override
    {
        constexpr int shown = 15;
        m_given.open(job);
        const std::vector<std::string>& classes = m_given.project.subject.outputs.classes;
        const Stopwatch watch;
        const std::vector<RankedInput> ranked =
            rankByRisk(m_given.project, m_given.study, m_given.suite, m_given.effort);
        Reply reply{
            .json = {{"inputs", ranked.size()}, {"scoring_seconds", watch.seconds()}, {"riskiest", Json::array()}}};
        std::vector<std::vector<std::string>> rows{{"Input", "Label", "Risk", "Confidence", "Reason"}};
        for (const auto& [position, label, risk] : ranked | std::views::take(shown)) {
            rows.push_back({m_given.suite.nameOf(position), classes[label], percent(risk.best), percent(1 - risk.doubt),
                            risk.reason(classes).text()});
            Json entry{{"input", rows.back().front()}};
            entry.update(riskJson(label, risk, *m_given.study, classes));
            reply.json["riskiest"].push_back(entry);
        }
        reply.text =
            std::format("The riskiest of {} inputs of {}:\n{}", ranked.size(), m_given.suite.name, tableText(rows));
        if (!m_csv.empty())
            m_given.write(m_csv, riskCsv(ranked, m_given.suite, *m_given.study, classes));
        return reply;
    }

private:
    SuiteOptions m_given;
    std::filesystem::path m_csv;
};

} // namespace

VerbEntry riskVerb()
{
    return {.name = "risk",
            .help = "Rank inputs by how likely the model is to label them wrong",
            .verb = std::make_unique<RiskVerb>()};
}

} // namespace assay
