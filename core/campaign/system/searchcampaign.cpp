#include "campaign/system/searchcampaign.h"

#include "base/loop.h"
#include "base/stopwatch.h"
#include "base/text.h"

#include <deque>
#include <ranges>
#include <unordered_set>
#include <utility>

namespace assay {
namespace {

/// A requirement is given up if so many simulations end in errors before any does not.
constexpr int hopelessErrors = 20;

/// The search for one requirement.
struct Lane {
    Lane(const SearchPlan& plan, std::size_t position, const Job& job)
        : requirement(plan.requirements[position]), space(plan.spaces[position]),
          domain(domainOf(requirement, plan.project.glossary.system->spaces[space], plan.project.glossary)),
          history(domain, requirement.demand.value_or(Formula()), plan.method.sketches),
          // A design that ignores results is the same for all requirements on the same scenarios, which so share its
          // traces.
          stream(plan.method.adaptive ? requirement.id : textOf(requirement.scope.value_or(Formula()))),
          done(requirement.draft)
    {
        Random random(plan.seed, stream + " start");
        exhausted = done || plan.budget == 0;
        if (!exhausted)
            searcher =
                plan.method.make({.history = history,
                                  .budget = plan.budget,
                                  .surrogate = plan.project.surrogate,
                                  .outputs = plan.project.glossary.system->outputs,
                                  .job = job,
                                  .random = random,
                                  .planned = space == plan.spaces.front() ? plan.planned : std::span<const Point>()});
    }

    const Requirement& requirement;
    std::size_t space;
    Domain domain;
    History history;
    std::string stream;
    std::unique_ptr<Searcher> searcher;

    /// Known from the results that the searchers have been told. Only this steers the campaign.
    std::vector<int> slots;
    int inherited = 0;
    bool exhausted = false;

    /// Known from all results that are stored, which depends on the workers' timing.
    bool done;
    bool stoppedAtFailure = false;
    int tests = 0;
    int errors = 0;
    int calls = 0;
    std::unordered_set<std::string> judged;
};

struct Result {
    int owner;
    Unit unit;
    Simulation simulation;
    std::vector<Test> tests;
    /// The lanes that it has ended.
    std::vector<int> ended;
};

class SearchCampaign {
public:
    SearchCampaign(const SearchPlan& plan, Lab& lab, const Job& job)
        : m_plan(plan), m_lab(lab), m_job(job), m_judge(plan.project.glossary)
    {
        for (std::size_t position = 0; position < plan.requirements.size(); ++position)
            m_lanes.emplace_back(plan, position, job);
    }

    std::optional<Step> next()
    {
        m_job.throwIfCancelled();
        if (m_heirloomsClaimed < m_plan.heirlooms.size())
            return stepFor(m_plan.heirlooms[m_heirloomsClaimed++]);
        const Stopwatch watch;
        std::optional<Step> step = m_heirloomsCommitted < m_heirloomsClaimed ? std::nullopt : nextSimulation();
        m_outcome.strategySeconds += watch.seconds();
        return step;
    }

    SearchOutcome outcome()
    {
        for (const Lane& lane : m_lanes) {
            const bool spent = !isOpen(lane) && (lane.slots.empty() || lane.slots.back() < m_committed);
            m_outcome.finished.push_back(lane.done || (spent && m_heirloomsCommitted == m_plan.heirlooms.size()));
            m_outcome.stoppedAtFailure.push_back(lane.stoppedAtFailure);
        }
        return m_outcome;
    }

private:
    bool isOpen(const Lane& lane) const
    {
        return !lane.exhausted && std::ssize(lane.slots) + lane.inherited < m_plan.budget;
    }

    Step stepFor(const Heirloom& heirloom)
    {
        const auto result = std::make_shared<Result>(heirloom.owner);
        const auto execute = [this, result, &heirloom] {
            const Space& space = m_plan.project.glossary.system->spaces[heirloom.space];
            const std::optional<Simulation> found =
                heirloom.replayed ? m_lab.simulate(space, heirloom.point, m_job) : m_lab.recall(space, heirloom.point);
            result->simulation = found.value_or(Simulation());
            if (found)
                judge(*result, heirloom.space, heirloom.replayed);
        };
        return {.execute = execute, .commit = [this, result, &heirloom] {
                    for (Test& test : result->tests) {
                        test.borrowed = test.borrowed || heirloom.borrowed;
                        m_lanes[test.requirement].inherited += test.borrowed ? 0 : 1;
                    }
                    ++m_heirloomsCommitted;
                    commit(*result, heirloom.replayed);
                    observe(*result);
                }};
    }

    /// The lanes take turns.
    std::optional<Step> nextSimulation()
    {
        for (std::size_t skipped = 0; skipped < m_lanes.size(); ++skipped, m_turn = (m_turn + 1) % m_lanes.size()) {
            Lane& lane = m_lanes[m_turn];
            if (std::ranges::all_of(m_lanes, &Lane::done) || (isOpen(lane) && !catchUp(lane)))
                return std::nullopt;
            if (!isOpen(lane))
                continue;
            Random random(m_plan.seed, lane.stream, lane.slots.size());
            const std::optional<Unit> unit = lane.searcher->propose(static_cast<int>(lane.slots.size()), random);
            lane.exhausted = !unit;
            if (unit)
                return stepFor(static_cast<int>(std::exchange(m_turn, (m_turn + 1) % m_lanes.size())), *unit);
        }
        return std::nullopt;
    }

    /// Tells the searchers all that this lane needs to know and no more, if it is there yet.
    bool catchUp(const Lane& lane)
    {
        const auto searching = static_cast<int>(std::ranges::count(m_lanes, false, &Lane::exhausted));
        const int needed =
            lane.searcher->needs(static_cast<int>(lane.slots.size()), (m_plan.batch + searching - 1) / searching);
        const int through = needed > 0 ? lane.slots[needed - 1] + 1 : 0;
        if (through > m_committed)
            return false;
        for (; m_committed - std::ssize(m_untold) < through; m_untold.pop_front())
            observe(m_untold.front());
        return true;
    }

    Step stepFor(int owner, const Unit& unit)
    {
        Lane& lane = m_lanes[owner];
        lane.slots.push_back(m_claimed++);
        lane.history.addProposal(unit);
        const Point point = lane.domain.pointOf(unit);
        for (Lane& other : m_lanes)
            if (m_plan.method.adaptive && &other != &lane && other.space == lane.space && other.domain.contains(point))
                other.history.exclude(other.domain.unitOf(point));
        const auto result = std::make_shared<Result>(owner, unit);
        const auto execute = [this, result, &lane, point, wanted = !lane.done || m_plan.method.adaptive] {
            if (!wanted)
                return;
            result->simulation = m_lab.simulate(lane.domain.space(), point, m_job);
            judge(*result, lane.space, !m_plan.method.adaptive);
        };
        return {.execute = execute, .commit = [this, result, &lane] {
                    // Whether it was made before the lane ended depends on the workers, so it must not count there.
                    if (lane.done)
                        std::erase_if(result->tests, [](const Test& test) { return !test.borrowed; });
                    ++m_committed;
                    commit(*result, true);
                    if (m_plan.method.adaptive)
                        m_untold.push_back(std::move(*result));
                    else
                        observe(*result);
                }};
    }

    void judge(Result& result, std::size_t space, bool ownerOnly) const
    {
        for (const auto& [position, lane] : std::views::enumerate(m_lanes)) {
            const bool own = position == result.owner;
            const bool proposed = own && (ownerOnly || !result.unit.empty());
            if (!proposed
                && (ownerOnly || lane.space != space || lane.requirement.draft
                    || !lane.domain.contains(result.simulation.point)))
                continue;
            result.tests.push_back(m_judge.judge(lane.requirement, result.simulation));
            result.tests.back().requirement = static_cast<int>(position);
            result.tests.back().borrowed = !own;
        }
        if (std::ranges::any_of(result.tests, &Test::breaks))
            m_lab.keep(result.simulation);
    }

    void commit(Result& result, bool ownMayRepeat)
    {
        std::erase_if(result.tests, [&](const Test& test) {
            Lane& lane = m_lanes[test.requirement];
            const bool repeats = !lane.judged.insert(test.hash).second;
            return (lane.done && test.borrowed) || (repeats && (test.borrowed || !ownMayRepeat));
        });
        for (Test& test : result.tests) {
            Lane& lane = m_lanes[test.requirement];
            test.index = lane.tests++;
            lane.errors += test.status == Status::Error ? 1 : 0;
            lane.calls += test.borrowed ? 0 : 1;
            const bool settled =
                m_plan.goal == Goal::First && test.breaks && !lane.requirement.rate && m_plan.settles(test);
            if (m_plan.budget > 0 && !lane.done
                && (settled || (lane.errors == lane.tests && lane.errors >= hopelessErrors))) {
                lane.done = true;
                lane.stoppedAtFailure = settled;
                result.ended.push_back(test.requirement);
            }
        }
        m_plan.store(result.tests);
        report(result.simulation);
    }

    void observe(const Result& result)
    {
        for (const int ended : result.ended)
            m_lanes[ended].exhausted = true;
        for (const Test& test : result.tests) {
            Lane& lane = m_lanes[test.requirement];
            const bool own = test.requirement == result.owner && !result.unit.empty();
            if (m_plan.method.adaptive && !lane.exhausted)
                lane.history.add(m_judge.sampleOf(test, own ? result.unit : lane.domain.unitOf(test.point)), own,
                                 test.status == Status::Error ? nullptr : result.simulation.trace);
        }
    }

    void report(const Simulation& simulation)
    {
        m_outcome.simulations += simulation.fresh ? 1 : 0;
        m_outcome.simulationSeconds += simulation.fresh ? simulation.seconds : 0;
        auto left = static_cast<double>(m_plan.heirlooms.size() - m_heirloomsCommitted);
        for (const Lane& lane : m_lanes)
            left += lane.done ? 0 : std::max(m_plan.budget - lane.calls, 0);
        const auto done = static_cast<double>(m_heirloomsCommitted + m_committed);
        const double each = m_outcome.simulationSeconds / std::max(m_outcome.simulations, 1);
        const int workers = m_plan.method.sketches ? std::min(m_plan.threads, m_plan.batch) : m_plan.threads;
        const double seconds =
            left * std::max((each + (m_outcome.strategySeconds / done)) / workers, m_outcome.strategySeconds / done);
        if (simulation.fresh && m_outcome.simulations == 1 && m_job.onNews)
            m_job.onNews(Message("One simulation takes %1, so up to %2 more take about %3 on %4 workers.",
                                 durationText(each), static_cast<int>(left), durationText(seconds), workers));
        if (m_job.onProgress)
            m_job.onProgress(Message("Simulating, up to %1 left", durationText(seconds)), done / (done + left));
    }

    const SearchPlan& m_plan;
    Lab& m_lab;
    const Job& m_job;
    TraceJudge m_judge;
    std::deque<Lane> m_lanes;
    std::size_t m_turn = 0;
    std::size_t m_heirloomsClaimed = 0;
    std::size_t m_heirloomsCommitted = 0;
    int m_claimed = 0;
    int m_committed = 0;
    /// Committed, and not yet told to the searchers.
    std::deque<Result> m_untold;
    SearchOutcome m_outcome;
};

} // namespace

SearchOutcome runSearch(const SearchPlan& plan, Lab& lab, const Job& job)
{
    SearchCampaign campaign(plan, lab, job);
    runInOrder(plan.threads, [&campaign] { return campaign.next(); });
    return campaign.outcome();
}

const SearchMethod& searchMethod(const std::string& name)
{
    return *std::ranges::find(searchMethods(), name, &SearchMethod::name);
}

} // namespace assay
