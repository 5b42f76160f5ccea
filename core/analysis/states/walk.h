#pragma once

#include "analysis/states/partition.h"
#include "analysis/states/stream.h"

namespace assay {

/// A vector that lies beyond the radius of its nearest state.
struct Stray {
    std::size_t step;
    std::vector<float> place;
    float radius;
    /// In a grid, whether a known cell is at Manhattan distance 1. Any stray of k-means counts.
    bool atBoundary;
};

/// One input on its way through a machine.
struct Walk {
    /// The nearest known state at each step.
    std::vector<int> nearest;
    std::vector<Stray> strays;
    std::vector<float> scores;
    int label = 0;
    /// From the final vector to its nearest centre.
    float finalDistance = 0;
    /// The z-scored states in brief: their mean over each quarter of the steps, and the last.
    std::vector<float> summary;
};

/// A walk in which the strays have been given new states.
struct Path {
    std::vector<int> states;
    int label = 0;
    /// Its new states at the boundary.
    std::vector<int> boundary;
};

/// The new states of some walks. A stray joins the nearest one that reaches it, or else founds its own.
class Frontier {
public:
    explicit Frontier(const StateMachine& machine) : m_known(machine.size()) {}

    Path pathOf(const Walk& walk);

private:
    int stateOf(const Stray& stray);

    int m_known;
    std::vector<Stray> m_founders;
};

/// Leads inputs through a machine. The model and the machine must outlive it, and any thread may call it.
class Walker {
public:
    Walker(const RecurrentModel& model, const StateMachine& machine);

    Walk walk(const Stimulus& input) const;
    /// Shows the walks in order, one at a time.
    void walkAll(const Inputs& inputs, const Effort& effort,
                 const std::function<void(std::size_t, Walk&)>& visit) const;

private:
    Walk walkOf(ConstRows vectors, std::span<const float> scores) const;

    const RecurrentModel& m_model;
    const StateMachine& m_machine;
    Partition m_partition;
};

} // namespace assay
