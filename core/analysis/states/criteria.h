#pragma once

#include "analysis/states/walk.h"

#include <set>

namespace assay {

/// DeepCover's six, then DeepStellar's five.
enum class Criterion {
    NewFinal,
    OutFinal,
    BasicFinal,
    BasicLabelFinal,
    WeightedBasicLabelFinal,
    WeightedLabelFinal,
    BasicState,
    WeightedState,
    OutState,
    BasicTransition,
    WeightedTransition,
};

inline constexpr std::size_t criterionCount = 11;

/// As the papers have it, such as "NewFSCov".
std::string nameOf(Criterion criterion);
Message describe(Criterion criterion);

/// Something that a criterion wants reached: a state, a state with a label, or a transition.
struct Target {
    Criterion criterion;
    int state;
    int other = 0;

    auto operator<=>(const Target&) const = default;
};

/// Sorted, and each once.
std::vector<Target> targetsOf(const StateMachine& machine, const Path& path);
double weightOf(const StateMachine& machine, const Target& target);

struct Attainment {
    double reached = 0;
    /// Empty where there is no limit. With 0, the criterion does not apply to the machine.
    std::optional<double> total;

    /// The share, or else the amount; empty if it does not apply.
    std::optional<double> value() const;
    Message text() const;
};

/// By criterion.
using Attainments = std::vector<Attainment>;

/// The targets that a suite reaches. The machine must outlive it.
class StateCoverage {
public:
    explicit StateCoverage(const StateMachine& machine) : m_machine(machine) {}

    void add(const std::vector<Target>& targets) { m_reached.insert_range(targets); }
    Attainments measures() const;

private:
    const StateMachine& m_machine;
    std::set<Target> m_reached;
};

/// The positions of few inputs that reach all the targets of a suite, chosen greedily.
std::vector<std::size_t> selectSuite(const std::vector<std::vector<Target>>& suite);

} // namespace assay
