#pragma once

#include "campaign/system/lab.h"
#include "search/history.h"
#include "store/test.h"

namespace assay {

/// Turns traces into tests. Any thread may call it.
class TraceJudge {
public:
    /// The glossary has a system, and must outlive it.
    explicit TraceJudge(const Glossary& glossary);

    /// The test has no place in a run yet. A trace that ends too early, or on which the formula has no value, gives an
    /// error.
    Test judge(const Requirement& requirement, const Simulation& simulation) const;
    /// What a search learns from such a test.
    Sample sampleOf(const Test& test, Unit unit) const;
    /// A test's objectives, all to be minimised.
    std::vector<double> scoresOf(const Test& test) const;

private:
    Labels labelsOf(const Trace& trace) const;
    std::vector<float> objectivesOf(const Trace& trace) const;

    const Glossary& m_glossary;
    std::vector<Formula> m_objectives;
};

/// The requirement's part of a space of the glossary's system. The space must outlive it.
Domain domainOf(const Requirement& requirement, const Space& space, const Glossary& glossary);

} // namespace assay
