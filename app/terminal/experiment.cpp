#include "campaign/system/experiment.h"
#include "terminal/console.h"
#include "terminal/verbs.h"

namespace assay {
namespace {

std::string figure(std::optional<double> value)
{
    return value ? std::format("{:.4g}", *value) : "-";
}

Json jsonOf(const StrategyResult& result)
{
    Json json{{"strategy", result.strategy},
              {"falsified", result.falsified},
              {"mean_simulations", orNull(result.meanSimulations)},
              {"median_simulations", orNull(result.medianSimulations)}};
    for (const Measure& measure : result.measures)
        json["measures"][measure.name] = {{"mean", measure.mean()},
                                          {"values", measure.values},
                                          {"p_value", orNull(measure.pValue)},
                                          {"a12", orNull(measure.chanceHigher)}};
    return json;
}

/// A column a strategy.
std::string textOf(const RequirementExperiment& experiment, int seeds)
{
    std::vector<std::vector<std::string>> rows{{experiment.id}, {"falsified"}, {"mean, median if so"}};
    for (const Measure& measure : experiment.strategies.front().measures)
        rows.push_back({measure.name});
    for (const StrategyResult& result : experiment.strategies) {
        rows[0].push_back(result.strategy);
        rows[1].push_back(std::format("{} of {}", result.falsified, seeds));
        rows[2].push_back(figure(result.meanSimulations) + ", " + figure(result.medianSimulations));
        for (auto [row, measure] : std::views::zip(rows | std::views::drop(3), result.measures))
            row.push_back(
                figure(measure.mean())
                + (measure.pValue ? std::format(" (A {:.2f}, p {:.2g})", *measure.chanceHigher, *measure.pValue) : ""));
    }
    return tableText(rows)
           + (experiment.failingShare ? std::format("{:.3g}% of the reference draws fail, in {} cells.\n",
                                                    100 * *experiment.failingShare, *experiment.failingCells)
                                      : "")
           + "\n";
}

class ExperimentVerb : public Verb {
public:
    void declare(Arguments arguments) override
    {
        arguments.project(m_project);
        arguments.option("--strategies", m_options.strategies,
                         "The others are compared with the first (default: search,random)");
        arguments.option("--seeds", m_seeds, 1, 10'000, "How often each is repeated (default: 10)");
        arguments.option("--reference", m_reference, 1, 10'000'000, "Simulate so many even draws, for CID");
        arguments.duration("--simulation-time", m_simulationSeconds, "Of the real system, for the estimated time");
        declareRunOptions(arguments, m_options.run);
    }

    Reply execute(const Job& job) override
    {
        if (m_options.strategies.empty())
            m_options.strategies = {"search", "random"};
        m_options.seeds = m_seeds.value_or(m_options.seeds);
        m_options.referenceDraws = m_reference.value_or(0);
        if (m_simulationSeconds > 0)
            m_options.simulationSeconds = m_simulationSeconds;
        Reply reply{.json = {{"runs", m_options.seeds}, {"requirements", Json::array()}}};
        for (const RequirementExperiment& experiment : runExperiment(openProject(m_project), m_options, job)) {
            reply.text += textOf(experiment, m_options.seeds);
            reply.json["requirements"].push_back(
                {{"id", experiment.id},
                 {"failing_share", orNull(experiment.failingShare)},
                 {"failing_cells", orNull(experiment.failingCells)},
                 {"strategies", std::vector(std::from_range, experiment.strategies | std::views::transform(jsonOf))}});
        }
        reply.text +=
            "Each figure is a mean over the seeds. A is the chance of a higher value than the first strategy's\n"
            "(Vargha-Delaney), and p is the Mann-Whitney test's.\n";
        return reply;
    }

private:
    std::filesystem::path m_project;
    ExperimentOptions m_options;
    std::optional<int> m_seeds;
    std::optional<int> m_reference;
    double m_simulationSeconds = 0;
};

} // namespace

VerbEntry experimentVerb()
{
    return {.name = "experiment",
            .help = "Compare search strategies over several seeds",
            .verb = std::make_unique<ExperimentVerb>()};
}

} // namespace assay
