#include "campaign/loop.h"

#include "base/parallel.h"
#include "base/stopwatch.h"
#include "campaign/trial.h"

#include <QScopeGuard>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <ranges>

namespace assay {
namespace {

constexpr int batchSize = 128;
/// A strategy is given up once it has proposed so many inputs, plus so many for each valid one.
constexpr int patience = 1024;
constexpr int patiencePerValid = 20;

struct Batch {
    int requirement;
    int first;
    std::vector<Test> tests;
    std::vector<std::string> pngs;
};

/// How far one requirement is.
struct Track {
    Strategy* strategy;
    int stored = 0;
    int counted = 0;  ///< The stored tests that were not invalid.
    int claimed = 0;  ///< Where the next batch starts.
    int underWay = 0; ///< Batches that are claimed and not yet stored.
    bool finished = false;
    /// Batches that wait for an earlier one, by their first index.
    std::map<int, Batch> waiting;

    int expected() const { return counted + (underWay * batchSize); }

    void take(const Test& test, int wanted)
    {
        ++stored;
        counted += test.status == Status::Invalid ? 0 : 1;
        finished = counted >= wanted || (!strategy->finite() && stored >= patience + (patiencePerValid * counted));
        strategy->observe(test);
    }
};

class Loop {
public:
    Loop(const Brief& brief, const Plan& plan, const Subject& subject, RunStore& store, Run& run, double seconds)
        : m_brief(brief), m_plan(plan), m_subject(subject), m_store(store), m_run(run), m_seconds(seconds)
    {
        for (const auto& strategy : plan.strategies)
            m_tracks.push_back({.strategy = strategy.get()});
        store.forEachTest(run, [this](const Test& test) { m_tracks[test.requirement].take(test, m_run.tests); });
        for (auto [track, record] : std::views::zip(m_tracks, run.requirements)) {
            track.finished = track.finished || record.draft;
            track.claimed = track.stored - (track.stored % batchSize);
            record.finished = track.finished;
        }
    }

    void work()
    {
        // A worker leaves only when no work is left or something failed, and none may wait for it then.
        const QScopeGuard release([this] {
            const std::scoped_lock lock(m_mutex);
            m_over = true;
            m_changed.notify_all();
        });
        while (std::optional<Batch> batch = claim()) {
            try {
                execute(*batch);
            } catch (const Cancelled&) {
                return; // What is stored stands, and resuming makes this batch again.
            }
            commit(std::move(*batch));
        }
    }

private:
    /// The requirement that is furthest behind goes first, so that a run cut short says something of each.
    std::optional<Batch> claim()
    {
        std::unique_lock lock(m_mutex);
        while (!m_over && !m_brief.job.stop.stop_requested() && !m_run.finished()) {
            m_run.outOfTime = m_watch.seconds() > m_seconds;
            if (m_run.outOfTime)
                break;
            auto open = m_tracks | std::views::filter([this](const Track& track) {
                            return !track.finished && track.expected() < m_run.tests
                                   && (track.underWay == 0 || !track.strategy->adaptive());
                        });
            if (const auto next = std::ranges::min_element(open, {}, &Track::expected); next != open.end()) {
                ++next->underWay;
                return Batch{.requirement = static_cast<int>(next.base() - m_tracks.begin()),
                             .first = std::exchange(next->claimed, next->claimed + batchSize)};
            }
            m_changed.wait(lock);
        }
        return std::nullopt;
    }

    void execute(Batch& batch) const
    {
        std::vector<Proposal> proposals = m_plan.strategies[batch.requirement]->propose(batch.first, batchSize);
        batch.tests = tryProposals(proposals, m_plan.labelers, m_subject, m_brief.requirements[batch.requirement],
                                   m_brief.project.glossary, m_brief.job);
        for (auto [proposal, test] : std::views::zip(proposals, batch.tests)) {
            test.requirement = batch.requirement;
            test.index = batch.first + static_cast<int>(batch.pngs.size());
            batch.pngs.push_back(proposal.item ? "" : encodePng(proposal.image));
        }
    }

    void commit(Batch batch)
    {
        const std::scoped_lock lock(m_mutex);
        Track& track = m_tracks[batch.requirement];
        track.waiting.emplace(batch.first, std::move(batch));
        while (!track.finished && !track.waiting.empty() && track.waiting.begin()->first <= track.stored)
            store(track, track.waiting.extract(track.waiting.begin()).mapped());
        m_changed.notify_all();
        double done = 0;
        for (const Track& each : m_tracks)
            done += each.finished ? m_run.tests : each.counted;
        if (m_brief.job.onProgress)
            m_brief.job.onProgress(Message("Testing"), done / m_run.tests / static_cast<double>(m_tracks.size()));
    }

    void store(Track& track, const Batch& batch)
    {
        --track.underWay;
        const std::size_t known = std::min<std::size_t>(track.stored - batch.first, batch.tests.size());
        std::size_t end = known;
        while (end < batch.tests.size() && !track.finished)
            track.take(batch.tests[end++], m_run.tests);
        m_store.add(m_run, std::span(batch.tests).subspan(known, end - known),
                    std::span(batch.pngs).subspan(known, end - known));
        track.finished = track.finished || batch.tests.size() < batchSize;
        m_run.requirements[batch.requirement].finished = track.finished;
    }

    const Brief& m_brief;
    const Plan& m_plan;
    const Subject& m_subject;
    RunStore& m_store;
    Run& m_run;
    double m_seconds;
    Stopwatch m_watch;
    std::vector<Track> m_tracks;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    bool m_over = false;
};

} // namespace

void runLoop(const Brief& brief, const Plan& plan, const Subject& subject, RunStore& store, Run& run, double seconds)
{
    Loop loop(brief, plan, subject, store, run, seconds);
    parallelFor(brief.machine.threads, brief.machine.threads, [&loop](std::size_t) { loop.work(); });
    run.outOfTime = run.outOfTime && !run.finished();
}

} // namespace assay
