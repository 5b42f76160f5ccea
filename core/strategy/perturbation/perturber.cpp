#include "strategy/perturbation/perturber.h"

#include "language/solver.h"

#include <algorithm>

namespace assay {

namespace {

/// Without the band of severity 0, which is no change. No set allows all.
Latitude latitudeOf(const Feature& feature, const ValueSet& allowed, Medium medium)
{
    Latitude latitude{.change = findChange(feature.key, medium).value_or(0)};
    double low = 0;
    for (const auto& [position, term] : std::views::enumerate(feature.terms)) {
        const double high = std::clamp(term.upper, 0.0, 1.0);
        if (high > low && (allowed.empty() || allowed[position]))
            latitude.bands.emplace_back(low, high);
        low = high;
    }
    return latitude;
}

} // namespace

Perturber::Perturber(const Project& project, std::shared_ptr<const DataPool> pool, Selection sources,
                     const Requirement& requirement)
    : m_project(project), m_pool(std::move(pool)), m_sources(std::move(sources)),
      m_precondition(requirement.precondition), m_keepsPlaces(requirement.ofTarget.has_value())
{
    for (const int index : featuresIn(m_precondition))
        if (const Feature& feature = project.glossary.features[index];
            m_keepsPlaces && feature.source == Feature::Source::Change
            && inputChanges()[latitudeOf(feature, {}, project.subject.medium).change].moves)
            fail(requirement.location, "%1 cannot be run: '%2' moves or hides what is to be detected", requirement.id,
                 feature.name);
}

std::vector<Latitude> Perturber::drawChanges(Random& random) const
{
    const Glossary& glossary = m_project.glossary;
    const Domains domains = solve(m_precondition, glossary, &random).value_or(Domains(glossary.features.size()));
    std::vector<Latitude> named;
    std::vector<Latitude> others;
    for (const auto& [feature, allowed] : std::views::zip(glossary.features, domains)) {
        if (feature.source != Feature::Source::Change)
            continue;
        Latitude latitude = latitudeOf(feature, allowed, m_project.subject.medium);
        if (!latitude.bands.empty() && !(m_keepsPlaces && inputChanges()[latitude.change].moves))
            (allowed.empty() ? others : named).push_back(std::move(latitude));
    }
    if (named.empty() && !others.empty())
        named.push_back(others[random.below(others.size())]);
    return named;
}

ChangeRecipe Perturber::drawRecipe(Random& random) const
{
    ChangeRecipe recipe{.seed = static_cast<std::uint32_t>(random.next())};
    for (const auto& [change, bands] : drawChanges(random)) {
        const auto [low, high] = bands[random.below(bands.size())];
        recipe.severities[change] = std::lerp(high, low, random.uniform());
    }
    return recipe;
}

Proposal Perturber::copyOf(std::size_t number, const ChangeRecipe& recipe) const
{
    const std::size_t source = number % sourceCount();
    Proposal proposal = proposalOf(*m_pool, m_sources.items[source], m_sources.labels[source], true);
    proposal.original = proposal.input;
    proposal.input = recipe.applyTo(std::move(proposal.input));
    proposal.point = recipe.numbers();
    for (const auto& [index, feature] : std::views::enumerate(m_project.glossary.features)) {
        const auto found = recipe.severities.find(findChange(feature.key, m_project.subject.medium).value_or(-1));
        if (feature.source == Feature::Source::Change && found != recipe.severities.end()) {
            proposal.labels.numbers[index] = static_cast<float>(found->second);
            proposal.labels.facts.values[index] = feature.band(found->second);
        }
    }
    return proposal;
}

bool isAboutChanges(const Requirement& requirement, const Glossary& glossary)
{
    return requirement.postcondition.needsOriginal()
           || withoutChanges(requirement.precondition, glossary) != requirement.precondition;
}

Condition withoutChanges(const Condition& condition, const Glossary& glossary)
{
    using enum Condition::Kind;
    if (condition.kind == Is && glossary.features[condition.subject].source == Feature::Source::Change)
        return {};
    if (condition.kind != All && condition.kind != Any)
        return condition;
    std::vector<Condition> parts;
    parts.reserve(condition.parts.size());
    for (const Condition& part : condition.parts)
        parts.push_back(withoutChanges(part, glossary));
    return condition.kind == All ? allOf(std::move(parts)) : anyOf(std::move(parts));
}

} // namespace assay
