#include "base/loop.h"
#include "base/random.h"
#include "base/stopwatch.h"
#include "campaign/system/systemrun.h"
#include "campaign/system/tracejudge.h"
#include "data/files.h"
#include "language/temporal/finding.h"
#include "store/recordings.h"

#include <ranges>

namespace assay {
namespace {

/// Each file is read once, and judged against every requirement whose precondition it meets.
class RecordedCampaign {
public:
    RecordedCampaign(const Brief& brief, Run& run, const std::vector<Recording>& recordings, RunStore& store)
        : m_brief(brief), m_run(run), m_recordings(recordings), m_store(store), m_judge(brief.project.glossary),
          m_order(Random(run.seed, "recordings").permutation(recordings.size())), m_stored(run.requirements.size()),
          m_counts(m_stored)
    {
        store.forEachTest(run, [this](const Test& test) { ++m_stored[test.requirement]; });
    }

    std::optional<Step> next()
    {
        m_brief.job.advance(Message("Testing"), m_claimed, m_order.size());
        if (m_claimed == m_order.size())
            return std::nullopt;
        const auto tests = std::make_shared<std::vector<Test>>();
        return Step{.execute = [this, tests, at = m_order[m_claimed++]] { *tests = testsOf(m_recordings[at]); },
                    .commit = [this, tests] { commit(*tests); }};
    }

    bool finished() const { return m_committed == m_order.size(); }

private:
    std::vector<Test> testsOf(const Recording& recording) const
    {
        const Simulation simulation{.hash = sha256(readFile(recording.file)),
                                    .trace =
                                        std::make_shared<const Trace>(readRecording(recording.file, *m_run.system))};
        std::vector<Test> tests;
        for (const auto& [position, requirement] : std::views::enumerate(m_brief.requirements)) {
            for (const std::string& name : variablesIn(requirement.scope.value_or(Formula())))
                if (simulation.trace->find(name) == nullptr)
                    fail({recording.file}, "the trace has no signal '%1'", name);
            if (requirement.draft || (requirement.scope && !holdsOn(*requirement.scope, *simulation.trace)))
                continue;
            tests.push_back(m_judge.judge(requirement, simulation));
            tests.back().requirement = static_cast<int>(position);
            tests.back().item = recording.item;
        }
        return tests;
    }

    void commit(std::vector<Test>& tests)
    {
        for (Test& test : tests) {
            test.index = m_counts[test.requirement]++;
            m_run.requirements[test.requirement].moreData = test.index >= m_run.tests;
        }
        std::erase_if(tests, [this](const Test& test) {
            return test.index < m_stored[test.requirement] || test.index >= m_run.tests;
        });
        m_store.add(m_run, tests);
        ++m_committed;
    }

    const Brief& m_brief;
    Run& m_run;
    const std::vector<Recording>& m_recordings;
    RunStore& m_store;
    TraceJudge m_judge;
    std::vector<std::size_t> m_order;
    /// By requirement: the tests that an earlier part of the run stored, and those made so far.
    std::vector<int> m_stored;
    std::vector<int> m_counts;
    std::size_t m_claimed = 0;
    std::size_t m_committed = 0;
};

} // namespace

Testing prepareRecordedRun(const Brief& brief, Run& run)
{
    if (run.replayOf)
        fail({}, "recorded traces cannot be put to another subject");
    std::vector<Recording> recordings = listRecordings(brief.project);
    run.fingerprints["traces"] = fingerprintOf(recordings);
    run.fingerprints.erase("model");
    run.modelName = testedRecordings(brief.project).front().folder.filename();
    for (RunRequirement& record : run.requirements) {
        record.basis = Basis::Data;
        record.fieldData = testedRecordings(brief.project).front().role == Role::Test;
    }
    return [&, recordings = std::move(recordings)](RunStore& store, double seconds) {
        const Stopwatch watch;
        RecordedCampaign campaign(brief, run, recordings, store);
        runInOrder(brief.machine.threads, [&] { return watch.seconds() > seconds ? std::nullopt : campaign.next(); });
        for (RunRequirement& record : run.requirements)
            record.finished = campaign.finished();
        run.outOfTime = !campaign.finished() && !brief.job.stop.stop_requested();
    };
}

} // namespace assay
