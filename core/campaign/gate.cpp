#include "campaign/gate.h"

#include "data/files.h"
#include "stats/statistics.h"
#include "store/inputs.h"

#include <QTemporaryDir>

#include <algorithm>
#include <unordered_map>

namespace assay {

namespace fs = std::filesystem;

namespace {

/// Adds tests to a run in batches, with each input once.
class Copier {
public:
    Copier(RunStore& target, const Run& run) : m_target(target), m_run(run) {}

    void add(const Test& test, const std::function<std::string()>& input)
    {
        constexpr std::size_t batchSize = 256;
        m_tests.push_back(test);
        m_inputs.push_back(!m_run.system && m_known.insert(test.originalHash()).second ? input() : "");
        if (m_tests.size() == batchSize)
            flush();
    }

    void flush() { m_target.add(m_run, std::exchange(m_tests, {}), std::exchange(m_inputs, {})); }

private:
    RunStore& m_target;
    const Run& m_run;
    std::vector<Test> m_tests;
    std::vector<std::string> m_inputs;
    std::set<std::string> m_known;
};

/// The suite as a run of the project. It is copied in once.
Run thawed(const Project& project, const fs::path& file, const Job& job)
{
    const std::string hash = sha256(readFile(file));
    RunStore store(project.folder, RunStore::Access::Write);
    for (const Run& run : store.runs())
        if (run.suite == hash)
            return run;
    const RunStore suite(RunStore::Suite{file}, RunStore::Access::Read);
    const Run frozen = suite.run({});
    // Until all of it is there, it is partial.
    Run run = frozen;
    run.outOfTime = run.requirements.at(0).finished = false;
    store.create(run);
    Copier copier(store, run);
    suite.forEachTest(frozen, [&](const Test& test) {
        job.advance(Message("Reading the suite"), test.requirement, run.requirements.size());
        copier.add(test, [&] { return suite.input(test.originalHash()); });
    });
    copier.flush();
    run.outOfTime = frozen.outOfTime;
    run.requirements = frozen.requirements;
    run.suite = hash;
    store.update(run);
    return run;
}

} // namespace

std::size_t freezeRun(const Project& project, std::optional<int> id, const fs::path& file, const Job& job)
{
    if (exists(file) && !readFile(file).starts_with("SQLite format 3"))
        fail({file}, "this file is there, and is no suite; name another");
    const RunStore store(project.folder, RunStore::Access::Read);
    const Run original = store.run(id);
    if (!original.finished() && !original.outOfTime)
        fail({project.folder}, "run %1 is partial; resume it before freezing it", original.id);
    // The ids of this project's runs, and this machine's paths, mean nothing where the suite goes.
    Run run = original;
    std::tie(run.replayOf, run.gaps, run.modelOverride, run.requirementsOverride, run.suite) =
        std::tuple(std::nullopt, std::nullopt, "", "", "");
    const QTemporaryDir scratch;
    const fs::path draft = fs::path(scratch.path().toStdString()) / "suite";
    std::size_t count = 0;
    {
        RunStore suite(RunStore::Suite{draft}, RunStore::Access::Write);
        suite.create(run);
        const Review review(project.folder);
        StoredInputs inputs(project);
        Copier copier(suite, run);
        store.forEachTest(original, [&](const Test& test) {
            job.advance(Message("Exporting"), test.requirement, run.requirements.size());
            if (review.counts(original, test)) {
                copier.add(test, [&] { return encodeStimulus(inputs.original(test)); });
                ++count;
            }
        });
        copier.flush();
    }
    if (count == 0)
        fail({project.folder}, "run %1 has no valid tests", original.id);
    writeFile(file, readFile(draft));
    return count;
}

Verdict Regression::verdict() const
{
    if (isSignificant())
        return Verdict::Violated;
    return unanswered > 0 ? Verdict::Inconclusive : Verdict::NotFalsified;
}

Message Regression::reason() const
{
    if (unanswered > 0 && !isSignificant())
        return Message("%1 of %2 tests got no answer", unanswered, tests);
    return isSignificant()
               ? Message("a regression: %1 of %2 tests broke, and %3 were fixed", broken, tests, fixed)
               : Message("no significant regression: %1 of %2 tests broke, and %3 were fixed", broken, tests, fixed);
}

Verdict GateResult::worst() const
{
    return std::ranges::max(requirements | std::views::transform(&Regression::verdict));
}

GateResult runGate(const Project& project, const fs::path& suite, const RunOptions& options, const Job& job)
{
    const Run baseline = thawed(project, suite, job);
    GateResult result{.run = replayRun(project, baseline.id, options, job)};
    const RunStore store(project.folder, RunStore::Access::Read);
    std::map<std::string, std::unordered_map<std::string, Status>> now;
    store.forEachTest(result.run, [&](const Test& test) {
        now[result.run.requirements[test.requirement].id][test.hash] = test.status;
    });
    for (const RunRequirement& requirement : result.run.requirements)
        result.requirements.push_back({.id = requirement.id, .sentence = requirement.sentence});
    store.forEachTest(baseline, [&](const Test& test) {
        const auto own =
            std::ranges::find(result.requirements, baseline.requirements[test.requirement].id, &Regression::id);
        if (own == result.requirements.end())
            return;
        const Status status = now[own->id].try_emplace(test.hash, Status::Error).first->second;
        ++own->tests;
        own->failedBefore += test.status == Status::Failed ? 1 : 0;
        if (status == Status::Error)
            ++own->unanswered;
        else if ((status == Status::Passed) != (test.status == Status::Passed))
            ++(status == Status::Passed ? own->fixed : own->broken);
    });
    for (Regression& each : result.requirements)
        if (each.broken > each.fixed)
            each.pValue = std::min(
                pairedPValue(each.fixed, each.broken) / 2 * static_cast<double>(result.requirements.size()), 1.0);
    return result;
}

} // namespace assay
