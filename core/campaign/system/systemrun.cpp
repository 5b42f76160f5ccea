#include "campaign/system/systemrun.h"

#include "campaign/system/inheritance.h"
#include "campaign/system/tracejudge.h"
#include "language/checks.h"
#include "store/review.h"
#include "strategy/gaps/gaps.h"

#include <ranges>
#include <thread>

namespace assay {
namespace {

/// A job that also stops when its time is up, which ends the simulations under way.
class TimedJob {
public:
    TimedJob(const Job& job, double seconds)
        : m_job(job), m_relay(job.stop, [this] { m_stop.request_stop(); }),
          m_timer([this, seconds](const std::stop_token& over) {
              constexpr double forever = 1e9;
              std::mutex mutex;
              std::unique_lock lock(mutex);
              std::condition_variable_any().wait_for(
                  lock, over, std::chrono::duration<double>(std::min(seconds, forever)), [] { return false; });
              m_stop.request_stop();
          })
    {
        m_job.stop = m_stop.get_token();
    }

    const Job& job() const { return m_job; }

private:
    Job m_job;
    std::stop_source m_stop;
    std::stop_callback<std::function<void()>> m_relay;
    std::jthread m_timer;
};

/// A resumed search is made again from its start, with the cache in place of the subject, and must come out the same.
class Recorder {
public:
    Recorder(RunStore& store, const Run& run, Lab& lab) : m_store(store), m_run(run), m_stored(run.requirements.size())
    {
        store.forEachTest(run, [&](const Test& test) {
            m_stored[test.requirement].push_back(test.hash);
            if (test.status == Status::Error && !lab.recall(run.spaceOf(test.requirement), test.point))
                lab.noteError(test.hash, test.error);
        });
    }

    void add(std::span<const Test> tests)
    {
        std::vector<Test> fresh;
        for (const Test& test : tests) {
            const std::vector<std::string>& stored = m_stored[test.requirement];
            if (test.index >= std::ssize(stored))
                fresh.push_back(test);
            else if (stored[test.index] != test.hash)
                fail({},
                     "run %1 cannot be resumed, as its search now takes another course; start a new run, which reuses "
                     "its traces",
                     m_run.id);
        }
        if (!fresh.empty())
            m_store.add(m_run, fresh);
    }

private:
    RunStore& m_store;
    const Run& m_run;
    std::vector<std::vector<std::string>> m_stored;
};

void describeBasis(const Brief& brief, Run& run)
{
    for (auto [record, space] :
         std::views::zip(run.requirements, spacesOf(brief.requirements, *run.system, run.variant))) {
        record.space = space;
        record.fieldData = run.strategy == "random" && run.system->spaces[space].isField;
        const Basis sampled = record.fieldData ? Basis::Data : Basis::Generated;
        record.basis = run.strategy == "random" ? sampled : Basis::Search;
    }
}

void search(const Brief& brief, Run& run, Lab& lab, bool fresh, RunStore& store, double seconds)
{
    const bool judgesOnly = run.replayOf || run.strategy == "cached";
    const Review review(brief.project.folder);
    Recorder recorder(store, run, lab);
    SearchPlan plan{.project = brief.project,
                    .requirements = brief.requirements,
                    .spaces = {std::from_range, run.requirements | std::views::transform(&RunRequirement::space)},
                    .method = searchMethod(judgesOnly ? "random" : run.strategy),
                    .budget = judgesOnly ? 0 : run.tests,
                    .seed = run.seed,
                    .goal = run.goal,
                    .batch = run.batch,
                    .threads = brief.machine.threads,
                    .store = [&recorder](std::span<const Test> tests) { recorder.add(tests); },
                    .settles =
                        [&](const Test& test) {
                            const Decision* decision = review.decisionOn(run, test);
                            return decision == nullptr || decision->kind == Decision::Kind::Fault;
                        }};
    if (run.gaps && !run.replayOf) {
        std::vector<Domain> domains;
        for (const auto& [requirement, space] : std::views::zip(brief.requirements, plan.spaces))
            if (space == plan.spaces.front() && !requirement.draft)
                domains.push_back(
                    domainOf(requirement, brief.project.glossary.system->spaces[space], brief.project.glossary));
        plan.planned = planScenarios(brief, run, domains);
        plan.goal = Goal::Region;
    }
    if (run.replayOf)
        plan.heirlooms = replayedBy(run, store);
    else if (judgesOnly || (plan.method.adaptive && !fresh))
        plan.heirlooms = inheritedBy(run, store, judgesOnly);
    const TimedJob timed(brief.job, seconds);
    const SearchOutcome outcome = runSearch(plan, lab, timed.job());
    for (auto [record, finished, stopped] :
         std::views::zip(run.requirements, outcome.finished, outcome.stoppedAtFailure)) {
        record.finished = finished;
        record.stoppedAtFailure = stopped;
    }
    run.outOfTime = !run.finished() && !brief.job.stop.stop_requested();
    run.simulations += outcome.simulations;
    run.simulationSeconds += outcome.simulationSeconds;
    run.strategySeconds += outcome.strategySeconds;
}

} // namespace

std::vector<std::size_t> spacesOf(std::span<const Requirement> requirements, const System& system,
                                  const std::string& variant)
{
    std::vector<std::size_t> spaces;
    for (const Requirement& requirement : requirements) {
        spaces.push_back(system.spaceFor(requirement.id, system.variantCalled(variant)));
        if (const std::optional<Message> problem = misfit(requirement, system.spaces[spaces.back()]))
            throw Error({.location = requirement.location, .message = *problem});
    }
    return spaces;
}

Testing prepareSystemRun(const Brief& brief, Run& run, bool fresh)
{
    run.system = brief.project.glossary.system;
    if (run.strategy == "dataset")
        return prepareRecordedRun(brief, run);
    describeBasis(brief, run);
    const Lab::Cache use = fresh ? Lab::Cache::Renewed : Lab::Cache::Used;
    const auto lab = std::make_shared<Lab>(brief.placedProject(),
                                           run.strategy == "cached" && !run.replayOf ? Lab::Cache::Only : use);
    return [&, lab, fresh](RunStore& store, double seconds) { search(brief, run, *lab, fresh, store, seconds); };
}

} // namespace assay
