#pragma once

#include "language/system.h"
#include "language/temporal/monitor.h"

namespace assay {

/// A trace on a coarse grid, as surrogates learn it: for each channel in turn, a value for each step.
using Sketch = std::vector<float>;

/// Turns a trace into the margin that steers a search. It has the robustness's sign, but its comparisons are in units
/// of their own spread, so that none masks another; a test of a discrete signal is worth the time until it changes; and
/// a trigger that is discrete, or on inputs alone, masks nothing while it holds.
class Guide {
public:
    /// The space must outlive it.
    Guide(const Formula& demand, const Space& space);
    Guide(const Guide&) = delete;
    Guide& operator=(const Guide&) = delete;

    /// Measures the spreads. It comes before all else, and the traces have their inputs.
    void calibrate(std::span<const Trace* const> traces);
    double marginOf(const Trace& trace) const;
    Sketch sketchOf(const Trace& trace) const;
    /// From a sketch's first channels, which are the formula's comparisons. One thread at a time may call it.
    double marginOf(std::span<const float> sketch) const;
    /// From its other channels, which are the outputs.
    double marginOfOutputs(std::span<const float> sketch, const Point& point) const;

    std::size_t steps() const { return m_times.size(); }
    /// When each step starts.
    const std::vector<double>& times() const { return m_times; }
    double step() const { return m_step; }
    std::size_t atomCount() const { return m_atoms.size(); }
    std::size_t channelCount() const { return m_atoms.size() + m_outputs.size(); }

private:
    struct Atom {
        Formula formula;
        /// Whether a step's lowest value is the one that counts.
        bool lowest;
        bool inTrigger;
        bool steep = false;
        bool discrete = false;
        double spread = 1;
    };
    struct Channel {
        std::string name;
        double mean;
        double spread;
    };

    Formula skeletonOf(const Formula& formula, bool lowest, bool temporal, bool inTrigger);
    Formula coarsened(Formula formula) const;
    std::vector<double> seriesOf(const Atom& atom, const Trace& trace) const;
    double marginOf(const Trace& trace, Reading reading) const;

    const Space& m_space;
    std::vector<Atom> m_atoms;
    std::vector<Channel> m_outputs;
    /// The formula over its atoms, and that with its windows in whole steps.
    Formula m_skeleton;
    Formula m_coarse;
    double m_step = 1;
    std::vector<double> m_times;
    std::optional<Monitor> m_monitor;
    mutable Trace m_scratch;
};

} // namespace assay
