#pragma once

#include "search/surrogates/surrogate.h"
#include "store/systemsettings.h"
#include "subject/simulator.h"

namespace assay {

/// The user's own cheap simulator. It takes the subject's inputs and its own fitted parameters, and gives the same
/// outputs.
class OwnModel {
public:
    /// The history must outlive it.
    OwnModel(const SurrogateSettings& settings, const History& history, const std::vector<Output>& outputs, Job job);

    /// With the parameters under which its sketches are closest to the lessons'. This object must outlive the result.
    std::unique_ptr<Surrogate> fitted(const Lessons& lessons, Random& random);

private:
    /// Nothing, if it fails on that input.
    std::optional<Trace> traceOf(const Unit& unit, const Unit& parameters) const;
    double misfit(const Lessons& lessons, const Unit& parameters) const;

    const History& m_history;
    Job m_job;
    Space m_parameterSpace;
    Domain m_parameters;
    /// The subject's inputs, then those parameters.
    Space m_space;
    std::unique_ptr<Simulator> m_simulator;
    Unit m_best;
    bool m_hasWorked = false;
};

} // namespace assay
