#include "campaign/imageloop.h"

#include "base/loop.h"
#include "base/stopwatch.h"
#include "campaign/trial.h"
#include "store/exported.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace assay {
namespace {

/// A strategy is given up once it has proposed so many inputs, plus so many for each valid one.
constexpr int patience = 1024;
constexpr int patiencePerValid = 20;

struct Batch {
    int requirement;
    int first;
    std::vector<Test> tests;
    std::vector<std::string> files;
};

/// How far one requirement is.
struct Track {
    Strategy* strategy;
    int stored = 0;
    int counted = 0;  ///< The stored tests that were not invalid.
    int claimed = 0;  ///< Where the next batch starts.
    int underWay = 0; ///< Batches that are claimed and not yet stored.
    bool finished = false;

    int expected() const { return counted + (underWay * strategy->batchSize()); }

    void take(const Test& test, int wanted)
    {
        ++stored;
        counted += test.status == Status::Invalid ? 0 : 1;
        finished = counted >= wanted || (!strategy->finite() && stored >= patience + (patiencePerValid * counted));
        strategy->observe(test);
    }
};

class ImageCampaign {
public:
    ImageCampaign(const Brief& brief, const Plan& plan, const Subject& subject, RunStore& store, Run& run,
                  double seconds)
        : m_brief(brief), m_plan(plan), m_subject(subject), m_store(store), m_run(run), m_seconds(seconds),
          m_exported(readExported(brief.project.folder))
    {
        for (const auto& strategy : plan.strategies)
            m_tracks.push_back({.strategy = strategy.get()});
        store.forEachTest(run, [this](const Test& test) { m_tracks[test.requirement].take(test, m_run.tests); });
        for (auto [track, record] : std::views::zip(m_tracks, run.requirements)) {
            track.finished = track.finished || record.draft;
            track.claimed = track.stored - (track.stored % track.strategy->batchSize());
            record.finished = track.finished;
        }
    }

    /// The requirement that is furthest behind goes first, so that a run cut short says something of each.
    std::optional<Step> next()
    {
        m_brief.job.throwIfCancelled();
        m_run.outOfTime = m_watch.seconds() > m_seconds;
        auto open = m_tracks | std::views::filter([this](const Track& track) {
                        return !track.finished && track.expected() < m_run.tests
                               && (track.underWay == 0 || !track.strategy->adaptive());
                    });
        const auto track = std::ranges::min_element(open, {}, &Track::expected);
        if (m_run.outOfTime || track == open.end())
            return std::nullopt;
        ++track->underWay;
        const auto batch =
            std::make_shared<Batch>(static_cast<int>(track.base() - m_tracks.begin()),
                                    std::exchange(track->claimed, track->claimed + track->strategy->batchSize()));
        return Step{.execute = [this, batch] { execute(*batch); }, .commit = [this, batch] { commit(*batch); }};
    }

private:
    void execute(Batch& batch) const
    {
        const Strategy& strategy = *m_plan.strategies[batch.requirement];
        std::vector<Proposal> proposals = strategy.propose(batch.first, strategy.batchSize());
        batch.tests = tryProposals(proposals, m_plan.labelers, m_subject, m_brief.requirements[batch.requirement],
                                   m_brief.project.glossary, m_brief.job);
        for (auto [proposal, test] : std::views::zip(proposals, batch.tests)) {
            test.requirement = batch.requirement;
            test.exported = m_exported.contains(test.originalHash());
            test.index = batch.first + static_cast<int>(batch.files.size());
            batch.files.push_back(proposal.item ? "" : encodeStimulus(proposal.input));
        }
    }

    void commit(const Batch& batch)
    {
        store(m_tracks[batch.requirement], batch);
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
                    std::span(batch.files).subspan(known, end - known));
        track.finished = track.finished || std::ssize(batch.tests) < track.strategy->batchSize();
        m_run.requirements[batch.requirement].finished = track.finished;
    }

    const Brief& m_brief;
    const Plan& m_plan;
    const Subject& m_subject;
    RunStore& m_store;
    Run& m_run;
    double m_seconds;
    std::set<std::string> m_exported;
    Stopwatch m_watch;
    std::vector<Track> m_tracks;
};

} // namespace

void testImages(const Brief& brief, const Plan& plan, const Subject& subject, RunStore& store, Run& run, double seconds)
{
    ImageCampaign campaign(brief, plan, subject, store, run, seconds);
    runInOrder(brief.machine.threads, [&campaign] { return campaign.next(); });
    run.outOfTime = run.outOfTime && !run.finished();
}

} // namespace assay
