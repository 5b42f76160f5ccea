#include "campaign/system/boxes.h"

#include "campaign/system/searchcampaign.h"
#include "language/phrasing.h"
#include "search/boxgrower.h"

#include <ranges>
#include <unordered_set>

namespace assay {
namespace {

constexpr double wantedPrecision = 0.95;
constexpr std::size_t mostBoxes = 3;
constexpr std::size_t mostLessons = 3000;
/// What one round of simulations should take, where their number can be chosen.
constexpr double roundSeconds = 20;

class BoxFinder {
public:
    BoxFinder(const Project& project, const Run& run, int position, const Requirement& requirement,
              const Machine& machine, const Job& job)
        : m_project(project), m_run(run), m_space(run.requirements[position].space), m_requirement(requirement),
          m_machine(machine), m_job(job), m_lab(project, Lab::Cache::Used), m_judge(project.glossary),
          m_domain(domainOf(requirement, run.spaceOf(position), project.glossary)),
          m_history(m_domain, *requirement.demand, false), m_model(m_history),
          m_random(run.seed, requirement.id + " boxes")
    {
    }

    std::vector<FailingBox> find(std::span<const Test> tests)
    {
        constexpr std::size_t enoughFailures = 100;
        constexpr int mappingCalls = 400;
        for (const Test& test : tests)
            if (test.breaks || m_history.samples().size() < mostLessons)
                learn(test);
        if (m_history.failures() == 0)
            return {};
        const auto affordable = static_cast<int>(std::min(
            roundSeconds * m_machine.threads * static_cast<double>(m_history.samples().size()) / m_seconds, 1e6));
        // A search that stopped at its first failure has not seen the region.
        if (m_history.failures() < enoughFailures && affordable >= mappingCalls)
            simulate(m_requirement, "search", mappingCalls, tests);
        const bool cheap = affordable >= 100;
        m_roundsLeft = cheap ? 18 : 4;
        std::vector<FailingBox> boxes;
        while (m_roundsLeft > 0 && boxes.size() < mostBoxes) {
            m_job.advance(Message("Explaining the failures"), boxes.size(), mostBoxes);
            m_model.refit(m_random);
            const std::optional<UnitBox> box = growBox(m_model, m_domain, seeds(), m_covered, m_random);
            if (!box)
                break;
            if (std::optional<FailingBox> confirmed = refined(*box, std::clamp(affordable, 20, 400)))
                boxes.push_back(std::move(*confirmed));
        }
        return boxes;
    }

private:
    void learn(const Test& test)
    {
        const std::optional<Simulation> simulation =
            test.status == Status::Error ? std::nullopt : m_lab.recall(m_domain.space(), test.point);
        if (!simulation || !m_known.insert(test.hash).second)
            return;
        m_seconds += simulation->seconds;
        m_history.add(m_judge.sampleOf(test, m_domain.unitOf(test.point)), false, simulation->trace);
    }

    /// Failures that no box has yet, of the deeper half.
    std::vector<Unit> seeds()
    {
        const std::size_t wanted = std::clamp<std::size_t>(160 / m_domain.size(), 2, 16);
        std::vector<Unit> open;
        for (const Sample* sample : m_history.ranked() | std::views::take(m_history.failures()))
            if (std::ranges::none_of(m_covered, [sample](const UnitBox& box) { return box.contains(sample->unit); }))
                open.push_back(sample->unit);
        std::vector<Unit> chosen;
        for (const std::size_t at : m_random.permutation((open.size() + 1) / 2) | std::views::take(wanted))
            chosen.push_back(open[at]);
        return chosen;
    }

    std::vector<Test> simulate(const Requirement& requirement, const std::string& method, int calls,
                               std::span<const Test> known)
    {
        std::vector<Test> made;
        SearchPlan plan{.project = m_project,
                        .requirements = {&requirement, 1},
                        .spaces = {m_space},
                        .method = searchMethod(method),
                        .budget = calls,
                        .seed = m_random.next(),
                        .goal = Goal::Region,
                        .batch = m_run.batch,
                        .threads = m_machine.threads,
                        .store = [&made](std::span<const Test> tests) { made.append_range(tests); }};
        for (const Test& test : known | std::views::take(mostLessons))
            plan.heirlooms.push_back({.space = m_space, .point = test.point});
        runSearch(plan, m_lab, {.stop = m_job.stop});
        m_job.throwIfCancelled();
        for (const Test& test : made)
            learn(test);
        return made;
    }

    /// Simulates the box's sentence, and peels the box by what that shows, until a fresh sample confirms it.
    std::optional<FailingBox> refined(UnitBox box, int calls)
    {
        constexpr int mostRounds = 6;
        m_covered.push_back(box); // Whatever comes of it, the next box is looked for elsewhere.
        for (int round = 0; round < mostRounds && m_roundsLeft-- > 0; ++round) {
            const Bounds bounds = m_domain.boundsOf(box);
            FailingBox result{.sentence =
                                  sentenceWith(phraseOf(bounds, m_domain.bounds(), m_domain.space()), m_requirement),
                              .low = bounds.lowest(),
                              .high = bounds.highest()};
            const RequirementFile parsed =
                parseRequirements(m_requirement.id + ": " + result.sentence, "", m_project.glossary);
            if (parsed.requirements.empty()) // It has more clauses than a requirement may.
                break;
            std::vector<Sample> samples;
            for (const Test& test : simulate(parsed.requirements.front(), "random", calls, {}))
                samples.push_back(m_judge.sampleOf(test, m_domain.unitOf(test.point)));
            result.tests = static_cast<int>(samples.size());
            result.failed = static_cast<int>(std::ranges::count(samples, true, &Sample::failed));
            if (result.failed == 0)
                break;
            if (result.failed >= wantedPrecision * result.tests)
                return result;
            box = peeled(box, m_domain, samples);
        }
        return std::nullopt;
    }

    const Project& m_project;
    const Run& m_run;
    std::size_t m_space;
    const Requirement& m_requirement;
    const Machine& m_machine;
    const Job& m_job;
    Lab m_lab;
    TraceJudge m_judge;
    Domain m_domain;
    History m_history;
    FailureModel m_model;
    Random m_random;
    std::unordered_set<std::string> m_known;
    std::vector<UnitBox> m_covered;
    double m_seconds = 1e-9;
    int m_roundsLeft = 0;
};

} // namespace

std::vector<FailingBox> findBoxes(const Project& project, const Run& run, int position, const Requirement& requirement,
                                  std::span<const Test> tests, const Machine& machine, const Job& job)
{
    return BoxFinder(project, run, position, requirement, machine, job).find(tests);
}

} // namespace assay
