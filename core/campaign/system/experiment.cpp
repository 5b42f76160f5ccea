#include "campaign/system/experiment.h"

#include "base/parallel.h"
#include "base/stopwatch.h"
#include "base/text.h"
#include "campaign/fingerprints.h"
#include "campaign/system/measures.h"
#include "campaign/system/searchcampaign.h"
#include "campaign/system/systemrun.h"
#include "stats/statistics.h"

#include <numeric>
#include <ranges>

namespace assay {
namespace {

struct Trial {
    int calls = 0;
    std::optional<int> firstFailure;
    std::vector<Unit> failures;
    std::vector<Objectives> scores;
    SearchOutcome outcome;
    double seconds = 0;
};

class Experiment {
public:
    Experiment(const Project& project, const Requirement& requirement, const ExperimentOptions& options, Lab& lab,
               const Job& job)
        : m_project(project), m_requirement(requirement), m_options(options), m_lab(lab), m_job(job),
          m_spaces(spacesOf({&requirement, 1}, *project.glossary.system, options.run.variant)),
          m_domain(domainOf(requirement, project.glossary.system->spaces[m_spaces.front()], project.glossary)),
          m_budget(options.run.tests.value_or(project.tests)), m_goal(options.run.goal.value_or(project.goal))
    {
    }

    RequirementExperiment conduct()
    {
        const int threads = m_options.run.machine.threads;
        const std::uint64_t firstSeed = m_options.run.seed.value_or(0);
        std::vector<Trial> trials(m_options.strategies.size() * m_options.seeds);
        parallelFor(trials.size(), threads, [&](std::size_t at) {
            m_job.advance(Message("Comparing strategies on %1", m_requirement.id), at, trials.size());
            trials[at] = search(m_options.strategies[at / m_options.seeds], firstSeed + (at % m_options.seeds),
                                m_budget, m_goal, 1);
        });
        RequirementExperiment result{.id = m_requirement.id};
        if (m_options.referenceDraws > 0) {
            // No trial has this seed, so `random` does not find the very points of the reference.
            m_reference =
                search("random", firstSeed + m_options.seeds, m_options.referenceDraws, Goal::Region, threads).failures;
            result.failingShare = static_cast<double>(m_reference.size()) / m_options.referenceDraws;
            result.failingCells = cellsHeldBy(m_reference, m_domain);
        }
        const std::vector scores(std::from_range, trials | std::views::transform(&Trial::scores) | std::views::join);
        if (!scores.empty()) {
            m_scale.emplace(scores);
            m_bestFront = m_scale->scaled(paretoFront(scores));
        }
        for (const auto& [name, own] :
             std::views::zip(m_options.strategies, trials | std::views::chunk(m_options.seeds)))
            result.strategies.push_back(summaryOf(name, own));
        for (StrategyResult& other : result.strategies | std::views::drop(1)) {
            for (auto [measure, first] : std::views::zip(other.measures, result.strategies.front().measures)) {
                measure.pValue = rankSumPValue(measure.values, first.values);
                measure.chanceHigher = chanceOfExceeding(measure.values, first.values);
            }
        }
        return result;
    }

private:
    Trial search(const std::string& strategy, std::uint64_t seed, int budget, Goal goal, int threads) const
    {
        const Stopwatch watch;
        const TraceJudge judge(m_project.glossary);
        Trial trial;
        const auto take = [&](std::span<const Test> tests) {
            for (const Test& test : tests) {
                ++trial.calls;
                if (test.breaks) {
                    trial.firstFailure = trial.firstFailure.value_or(trial.calls);
                    trial.failures.push_back(m_domain.unitOf(test.point));
                }
                if (!test.output.empty())
                    trial.scores.push_back(judge.scoresOf(test));
            }
        };
        trial.outcome = runSearch({.project = m_project,
                                   .requirements = {&m_requirement, 1},
                                   .spaces = m_spaces,
                                   .method = searchMethod(strategy),
                                   .budget = budget,
                                   .seed = seed,
                                   .goal = goal,
                                   .batch = m_options.run.batch.value_or(m_project.batch),
                                   .threads = threads,
                                   .store = take},
                                  m_lab, {.stop = m_job.stop});
        m_job.throwIfCancelled();
        trial.seconds = watch.seconds();
        return trial;
    }

    std::vector<std::pair<std::string, double>> measuresOf(const Trial& trial) const
    {
        std::vector<std::pair<std::string, double>> all{{"simulations", trial.firstFailure.value_or(m_budget)}};
        if (m_goal == Goal::Region)
            all.insert(all.end(), {{"failures", trial.failures.size()},
                                   {"failing_cells", cellsHeldBy(trial.failures, m_domain)},
                                   {"distinct_failures", distinctAmong(trial.failures, m_domain)}});
        if (!m_reference.empty())
            all.emplace_back("cid", coverageDistance(trial.failures, m_reference, m_domain));
        if (m_scale) {
            const std::vector<Objectives> front = m_scale->scaled(paretoFront(trial.scores));
            all.insert(all.end(), {{"hypervolume", ObjectiveScale::hypervolumeOf(front)},
                                   {"gd", front.empty() ? 1 : generationalDistance(front, m_bestFront)},
                                   {"spread", spreadOf(front, m_bestFront)}});
        }
        const double each = m_options.simulationSeconds.value_or(trial.outcome.simulationSeconds
                                                                 / std::max(trial.outcome.simulations, 1));
        all.insert(all.end(), {{"seconds", trial.seconds},
                               {"estimated_seconds", trial.outcome.strategySeconds + (trial.calls * each)},
                               {"strategy_seconds_each", trial.outcome.strategySeconds / std::max(trial.calls, 1)}});
        return all;
    }

    StrategyResult summaryOf(const std::string& strategy, std::span<const Trial> trials) const
    {
        StrategyResult result{.strategy = strategy};
        Measure successes;
        for (const Trial& trial : trials) {
            const auto measures = measuresOf(trial);
            result.measures.resize(measures.size());
            for (auto [measure, own] : std::views::zip(result.measures, measures)) {
                measure.name = own.first;
                measure.values.push_back(own.second);
            }
            if (trial.firstFailure)
                successes.values.push_back(*trial.firstFailure);
        }
        result.falsified = static_cast<int>(successes.values.size());
        if (result.falsified > 0) {
            result.meanSimulations = successes.mean();
            std::ranges::sort(successes.values);
            result.medianSimulations =
                std::midpoint(successes.values[(result.falsified - 1) / 2], successes.values[result.falsified / 2]);
        }
        return result;
    }

    const Project& m_project;
    const Requirement& m_requirement;
    const ExperimentOptions& m_options;
    Lab& m_lab;
    const Job& m_job;
    std::vector<std::size_t> m_spaces;
    Domain m_domain;
    int m_budget;
    Goal m_goal;
    std::vector<Unit> m_reference;
    std::optional<ObjectiveScale> m_scale;
    /// Of all trials together.
    std::vector<Objectives> m_bestFront;
};

} // namespace

double Measure::mean() const
{
    return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

std::vector<RequirementExperiment> runExperiment(const Project& project, const ExperimentOptions& options,
                                                 const Job& job)
{
    if (!project.hasSpace())
        fail({project.settingsFile()}, "this needs a simulator and its [space]");
    for (const std::string& name : options.strategies)
        if (!std::ranges::contains(searchMethods(), name, &SearchMethod::name))
            fail({}, "there is no strategy '%1'; the strategies are %2", name,
                 join(searchMethods() | std::views::transform(&SearchMethod::name), ", "));
    const Project seen = withModel(project, options.run.model);
    const std::vector<Requirement> requirements = chosenRequirements(seen, options.run.requirements, options.run.only);
    spacesOf(requirements, *seen.glossary.system, options.run.variant);
    Lab lab(seen, Lab::Cache::IfSlow);
    std::vector<RequirementExperiment> results;
    for (const Requirement& requirement : requirements)
        if (!requirement.draft)
            results.push_back(Experiment(seen, requirement, options, lab, job).conduct());
    return results;
}

} // namespace assay
