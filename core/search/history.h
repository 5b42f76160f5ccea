#pragma once

#include "search/domain.h"
#include "search/guide.h"

#include <boost/unordered/unordered_flat_set.hpp>

#include <memory>

namespace assay {

/// What a search has learned from one simulation.
struct Sample {
    Unit unit;
    /// False if the simulation ended in an error, which leaves all below empty.
    bool judged = false;
    bool failed = false;
    double margin = 0;              ///< The guide's.
    std::vector<double> objectives; ///< All to be minimised.
    Sketch sketch;
};

/// All that the search for one requirement knows.
class History {
public:
    /// The domain must outlive it. Only with `sketches` do samples get one.
    History(const Domain& domain, const Formula& demand, bool sketches);

    const Domain& domain() const { return m_domain; }
    const Guide& guide() const { return m_guide; }
    const std::vector<Sample>& samples() const { return m_samples; }
    /// The positions of the samples that the search proposed itself, in the order in which it did.
    const std::vector<std::size_t>& own() const { return m_own; }
    /// Its proposals that are still being simulated.
    std::span<const Unit> pending() const { return m_pending; }
    std::size_t proposals() const { return m_own.size() + m_pending.size(); }
    std::size_t failures() const { return m_failures; }
    /// The judged ones, with the lowest margin first.
    std::vector<const Sample*> ranked() const;

    /// Whether it is admitted, and has been neither proposed nor seen.
    bool isOpen(const Unit& unit) const { return !m_seen.contains(hashOf(unit)) && m_domain.admits(unit); }
    /// The first open one that `make` gives in some tries.
    std::optional<Unit> firstOpen(const auto& make) const
    {
        constexpr int mostTries = 200;
        for (int tries = 0; tries < mostTries; ++tries) {
            std::optional<Unit> unit =
                std::optional<Unit>(make()).transform([this](Unit made) { return m_domain.snapped(std::move(made)); });
            if (!unit || isOpen(*unit))
                return unit;
        }
        return std::nullopt;
    }
    std::optional<Unit> drawOpen(Random& random) const;

    void addProposal(Unit unit);
    /// One that another search has proposed, and will share.
    void exclude(const Unit& unit) { m_seen.insert(hashOf(unit)); }
    /// The margin and the sketch are worked out from the trace, if there is one. An own sample
    /// is that of the oldest pending proposal.
    void add(Sample sample, bool isOwn, const std::shared_ptr<const Trace>& trace);

private:
    static std::size_t hashOf(const Unit& unit);
    void describe(Sample& sample, const Trace& trace) const;

    const Domain& m_domain;
    Guide m_guide;
    bool m_sketches;
    std::vector<Sample> m_samples;
    std::vector<std::size_t> m_own;
    std::vector<Unit> m_pending;
    boost::unordered_flat_set<std::size_t> m_seen;
    std::size_t m_failures = 0;
    /// The first traces, by their samples' positions, until they have settled the guide's spreads.
    std::vector<std::pair<std::size_t, std::shared_ptr<const Trace>>> m_early;
    bool m_calibrated = false;
};

} // namespace assay
