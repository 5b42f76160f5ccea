#pragma once

#include "analysis/states/walk.h"

#include <array>

namespace assay {

/// DeepCover's six features of a path. They depend on that input alone.
enum class Sign { NewTransitions, NewStates, FinalShare, FinalCount, LogProbability, MeanProbability };

inline constexpr std::size_t signCount = 6;
using Signs = std::array<double, signCount>;

/// As the paper has it, such as "FSSR".
std::string nameOf(Sign sign);
Message describe(Sign sign);

/// The machine must outlive it.
class SignReader {
public:
    explicit SignReader(const StateMachine& machine);

    /// The logarithm is minus infinity after a new transition.
    Signs operator()(const Walk& walk) const;

private:
    const StateMachine& m_machine;
    /// For each transition.
    std::vector<std::pair<float, float>> m_chancesAndLogarithms;
};

} // namespace assay
