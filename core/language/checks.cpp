#include "language/checks.h"

#include "language/bounds.h"
#include "language/logic.h"
#include "language/solver.h"

#include <algorithm>
#include <map>
#include <span>

namespace assay {
namespace {

std::optional<Diagnostic> checkOnSystem(const Requirement& requirement, const System& system)
{
    const std::optional<Message> problem = misfit(requirement, system.spaces[system.spaceFor(requirement.id)]);
    return problem.transform([&](const Message& message) { return Diagnostic{requirement.location, message}; });
}

/// Only the first conflict of each requirement is reported: a careless one would clash with all the others.
class Checker {
public:
    explicit Checker(const Glossary& glossary) : m_glossary(glossary) {}

    std::optional<Diagnostic> add(const Requirement& requirement)
    {
        const auto [first, isNew] = m_lines.try_emplace(requirement.id, requirement.location.line);
        if (!isNew)
            return Diagnostic{requirement.location,
                              Message("the id %1 is already used on line %2", requirement.id, first->second)};
        if (requirement.draft)
            return Diagnostic{requirement.location, Message("%1 is still a draft", requirement.id), Severity::Note};
        if (requirement.demand)
            return checkOnSystem(requirement, *m_glossary.system);
        if (!solve({.parts = {requirement.precondition, m_glossary.background}}, m_glossary))
            return Diagnostic{requirement.location,
                              Message("the precondition of %1 is contradictory: no input can meet it", requirement.id)};
        if (!satisfiable(requirement.postcondition, m_glossary, std::nullopt))
            return Diagnostic{
                requirement.location,
                Message("the postcondition of %1 is contradictory: no output can meet it", requirement.id)};
        const Entry entry{.requirement = &requirement, .required = requiredValues(requirement.precondition)};
        std::optional<Diagnostic> found;
        for (const Entry& earlier : m_earlier) {
            if (found && (found->severity == Severity::Warning || requirement.rate || earlier.requirement->rate))
                continue;
            if (std::optional<Diagnostic> clash =
                    disjoint(entry, earlier) ? std::nullopt : conflict(requirement, *earlier.requirement))
                found = std::move(clash);
        }
        m_earlier.push_back(entry);
        return found;
    }

private:
    struct Entry {
        const Requirement* requirement;
        std::vector<const Condition*> required;
    };

    static std::vector<const Condition*> requiredValues(const Condition& condition)
    {
        std::vector<const Condition*> required;
        for (const Condition& part :
             condition.kind == Condition::Kind::All ? std::span(condition.parts) : std::span(&condition, 1))
            if (part.kind == Condition::Kind::Is)
                required.push_back(&part);
        return required;
    }

    /// Settles most pairs without the solver.
    static bool disjoint(const Entry& one, const Entry& other)
    {
        for (const Condition* first : one.required)
            for (const Condition* second : other.required)
                if (first->subject == second->subject
                    && std::ranges::equal(first->allowed, second->allowed, [](bool a, bool b) { return !a || !b; }))
                    return true;
        return false;
    }

    /// The inputs on which no output meets the demand, if there are any.
    std::optional<Condition> hopelessInputs(const Postcondition& demand) const
    {
        const std::optional<int> feature = m_glossary.classFeature();
        if (!feature || !demand.needsTrueLabel())
            return satisfiable(demand, m_glossary, std::nullopt) ? std::nullopt : std::optional(Condition());
        ValueSet classes(m_glossary.outputs.classes.size());
        for (int label = 0; label < std::ssize(classes); ++label)
            classes[label] = !satisfiable(demand, m_glossary, label);
        return isOneOf(*feature, std::move(classes));
    }

    std::optional<Diagnostic> conflict(const Requirement& later, const Requirement& earlier)
    {
        const auto [cached, isNew] = m_hopeless.try_emplace({demandIndex(later), demandIndex(earlier)});
        if (isNew)
            cached->second = hopelessInputs({.parts = {later.postcondition, earlier.postcondition}});
        const std::optional<Condition>& hopeless = cached->second;
        if (!hopeless)
            return std::nullopt;
        const Condition overlap = allOf({later.precondition, earlier.precondition, *hopeless});
        if (!solve({.parts = {overlap, m_glossary.background}}, m_glossary))
            return std::nullopt;
        return Diagnostic{.location = later.location,
                          .message = Message("%1 and %2 (line %3) demand incompatible outputs where %4", later.id,
                                             earlier.id, earlier.location.line, logicOf(overlap, m_glossary)),
                          .severity = later.rate || earlier.rate ? Severity::Note : Severity::Warning};
    }

    /// Equal postconditions share an index.
    std::size_t demandIndex(const Requirement& requirement)
    {
        const auto [known, isNew] = m_demandOf.try_emplace(&requirement);
        if (isNew)
            known->second =
                m_demands.try_emplace(logicOf(requirement.postcondition, m_glossary), m_demands.size()).first->second;
        return known->second;
    }

    const Glossary& m_glossary;
    std::map<std::string, int> m_lines;
    std::vector<Entry> m_earlier;
    std::map<std::string, std::size_t> m_demands;
    std::map<const Requirement*, std::size_t> m_demandOf;
    std::map<std::pair<std::size_t, std::size_t>, std::optional<Condition>> m_hopeless;
};

} // namespace

std::optional<Message> misfit(const Requirement& requirement, const Space& space)
{
    if (space.inputs.empty() || !requirement.demand) // Recorded traces have their own lengths.
        return std::nullopt;
    const double reach = std::max(reachOf(*requirement.demand), reachOf(requirement.scope.value_or(Formula())));
    if (reach > space.horizon * (1 + 1e-9))
        return Message("%1 looks %2 s ahead, but the horizon is %3 s; shorten the formula or raise 'horizon'",
                       requirement.id, reach, space.horizon);
    Bounds bounds(space);
    bounds.narrow(requirement.scope.value_or(Formula()), space);
    if (bounds.empty())
        return Message("the precondition of %1 is contradictory: no input can meet it", requirement.id);
    return std::nullopt;
}

RequirementFile checkRequirements(std::string_view text, const std::string& file, const Glossary& glossary)
{
    RequirementFile result = parseRequirements(text, file, glossary);
    Checker checker(glossary);
    for (const Requirement& requirement : result.requirements) {
        try {
            if (std::optional<Diagnostic> diagnostic = checker.add(requirement))
                result.diagnostics.push_back(std::move(*diagnostic));
        } catch (const Error& error) {
            result.diagnostics.push_back({.location = requirement.location, .message = error.diagnostic().message});
        }
    }
    std::ranges::stable_sort(result.diagnostics, {},
                             [](const Diagnostic& diagnostic) { return diagnostic.location.line; });
    return result;
}

} // namespace assay
