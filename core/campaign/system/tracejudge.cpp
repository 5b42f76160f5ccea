#include "campaign/system/tracejudge.h"

#include "language/temporal/clauseparser.h"
#include "language/temporal/finding.h"

#include <ranges>

namespace assay {

TraceJudge::TraceJudge(const Glossary& glossary) : m_glossary(glossary)
{
    for (const Objective& objective : glossary.system->objectives)
        m_objectives.push_back(parseStl(objective.expression, {}, glossary.system->names()));
}

/// A term holds for a signal that stays inside its band.
Labels TraceJudge::labelsOf(const Trace& trace) const
{
    Labels labels(m_glossary.features.size());
    for (auto [feature, value, number] : std::views::zip(m_glossary.features, labels.facts.values, labels.numbers)) {
        const Signal* signal = trace.find(feature.key);
        if (signal == nullptr)
            continue;
        const auto [low, high] = std::ranges::minmax(signal->values);
        if (feature.hasBands()) {
            value = feature.band(low) == feature.band(high) ? feature.band(low) : unknownValue;
            number = low == high ? static_cast<float>(low) : NAN;
            continue;
        }
        const auto term = std::ranges::find(
            feature.terms, m_glossary.system->spaces.front().find(feature.key)->valueText(low), &Term::cell);
        value = term == feature.terms.end() ? unknownValue : static_cast<Value>(term - feature.terms.begin());
    }
    return labels;
}

std::vector<float> TraceJudge::objectivesOf(const Trace& trace) const
{
    std::vector<float> all;
    for (const auto& [objective, expression] : std::views::zip(m_glossary.system->objectives, m_objectives)) {
        const std::vector<double> values = valuesOf(expression, trace);
        const double extreme = objective.maximise ? std::ranges::max(values) : std::ranges::min(values);
        all.push_back(static_cast<float>(objective.atEnd ? values.back() : extreme));
    }
    return all;
}

Test TraceJudge::judge(const Requirement& requirement, const Simulation& simulation) const
{
    Test test{.status = Status::Error,
              .error = simulation.error,
              .labels = Labels(m_glossary.features.size()),
              .hash = simulation.hash,
              .point = simulation.point};
    if (!simulation.trace)
        return test;
    const Trace& trace = *simulation.trace;
    test.labels = labelsOf(trace);
    try {
        const Finding finding = examine(*requirement.demand, trace);
        if (finding.cutShort)
            fail({}, "the trace lasts %1 s, and the formula needs %2 s", trace.duration(),
                 reachOf(*requirement.demand));
        test.output = objectivesOf(trace);
        test.status = finding.violated ? Status::Failed : Status::Passed;
        test.breaks = finding.violated;
        test.idle = !finding.triggered;
        if (std::isfinite(finding.robustness))
            test.margin = finding.robustness;
    } catch (const Error& error) {
        test.error = error.diagnostic().message.text();
    }
    return test;
}

std::vector<double> TraceJudge::scoresOf(const Test& test) const
{
    std::vector<double> scores;
    for (const auto& [objective, value] : std::views::zip(m_glossary.system->objectives, test.output))
        scores.push_back(objective.maximise ? -value : value);
    return scores;
}

Sample TraceJudge::sampleOf(const Test& test, Unit unit) const
{
    return {.unit = std::move(unit),
            .judged = test.status != Status::Error,
            .failed = test.breaks,
            .objectives = scoresOf(test)};
}

Domain domainOf(const Requirement& requirement, const Space& space, const Glossary& glossary)
{
    const Lexicon lexicon(glossary);
    std::vector<Formula> conditions;
    conditions.reserve(space.constraints.size() + 1);
    for (const std::string& constraint : space.constraints)
        conditions.push_back(parseScope(constraint, {}, lexicon));
    if (requirement.scope)
        conditions.push_back(*requirement.scope);
    return {space, std::move(conditions)};
}

} // namespace assay
