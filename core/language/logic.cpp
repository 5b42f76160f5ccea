#include "language/logic.h"

#include "base/text.h"

#include <algorithm>
#include <utility>

namespace assay {
namespace {

template <typename NameOf>
std::string membership(const std::string& subject, const std::vector<bool>& allowed, const NameOf& nameOf)
{
    const auto count = std::ranges::count(allowed, true);
    const bool listAllowed = 2 * count <= std::ssize(allowed) + 1;
    std::vector<std::string> names;
    for (int value = 0; value < std::ssize(allowed); ++value)
        if (allowed[value] == listAllowed)
            names.push_back(nameOf(value));
    if (names.size() == 1)
        return subject + (listAllowed ? " = " : " != ") + names.front();
    return subject + (listAllowed ? " in {" : " not in {") + join(names, ", ") + "}";
}

template <typename Formula> std::string listLogic(const Formula& list, const Glossary& glossary)
{
    const bool all = list.kind == Formula::Kind::All;
    std::vector<std::string> parts;
    for (const Formula& part : list.parts) {
        const std::string text = logicOf(part, glossary);
        parts.push_back(part.parts.size() > 1 ? "(" + text + ")" : text);
    }
    if (parts.empty())
        return all ? "true" : "false";
    return join(parts, all ? " and " : " or ");
}

} // namespace

std::string logicOf(const Condition& condition, const Glossary& glossary)
{
    using enum Condition::Kind;
    if (condition.kind == All || condition.kind == Any)
        return listLogic(condition, glossary);
    if (condition.kind != Is)
        return std::format("{} {}({})", condition.kind == Some ? "some" : "no",
                           glossary.entities[condition.subject].name, logicOf(condition.parts.front(), glossary));
    const Feature& feature = glossary.features[condition.subject];
    if (feature.optional && feature.terms.size() == 1 && condition.allowed[0] != condition.allowed[1])
        return (condition.allowed[0] ? "" : "not ") + feature.name;
    return membership(feature.name, condition.allowed,
                      [&feature](int value) { return feature.nameOf(static_cast<Value>(value)); });
}

std::string logicOf(const Postcondition& postcondition, const Glossary& glossary)
{
    using enum Postcondition::Kind;
    switch (postcondition.kind) {
    case Label:
        return membership("label", postcondition.labels,
                          [&glossary](int label) { return glossary.outputs.classes[label]; });
    case Correct:
        return postcondition.byVote ? "label = vote" : "label = true label";
    case Incorrect:
        return postcondition.byVote ? "label != vote" : "label != true label";
    case Same:
    case Different:
        return postcondition.kind == Same ? "label = original's" : "label != original's";
    case Detected:
    case Missed:
        return std::format("{}detected({}, overlap >= {}, confidence >= {})",
                           postcondition.kind == Missed ? "not " : "",
                           membership("class", postcondition.labels,
                                      [&glossary](int label) { return glossary.outputs.detected[label]; }),
                           postcondition.overlap, postcondition.bound);
    case Above:
    case Below:
        return std::format("{} {}{} {}", glossary.outputs.numbers[postcondition.output],
                           postcondition.kind == Above ? ">" : "<", postcondition.strict ? "" : "=",
                           postcondition.bound);
    case All:
    case Any:
        return listLogic(postcondition, glossary);
    }
    std::unreachable();
}

std::string logicOf(const Requirement& requirement, const Glossary& glossary)
{
    if (requirement.draft)
        return "draft";
    const std::string rate = requirement.rate ? std::format(" [rate >= {:g}]", *requirement.rate) : "";
    if (requirement.demand)
        return meaningOf(requirement, glossary) + rate;
    return logicOf(requirement.precondition, glossary) + " => " + logicOf(requirement.postcondition, glossary) + rate;
}

std::string definitionOf(const Feature& feature)
{
    const bool byCell = !feature.isNumeric() && feature.terms.front().column.empty();
    const bool byKey = feature.source != Feature::Source::Class && feature.terms.front().column.empty();
    std::string text =
        std::format("{}|{}|{}", std::to_underlying(feature.source), byKey ? feature.key : "", feature.optional);
    for (const Term& term : feature.terms) {
        text += std::format("|{}:{}:{}:{}", byCell ? term.cell : "", term.upper, term.includesUpper, term.column);
        if (feature.source == Feature::Source::Scene)
            text += std::format("{}{}{}", feature.types, term.paths, term.unless);
        if (feature.source == Feature::Source::Pattern)
            text += std::format("{}{}", term.mentions, term.pattern);
    }
    return text;
}

std::string meaningOf(const Condition& condition, const Glossary& glossary)
{
    std::vector<std::string> parts;
    if (condition.kind == Condition::Kind::Is) {
        parts.push_back(definitionOf(glossary.features[condition.subject]) + "=");
        for (const bool allowed : condition.allowed)
            parts.back() += allowed ? '1' : '0';
    }
    for (const Condition& part : condition.parts)
        parts.push_back(meaningOf(part, glossary));
    std::ranges::sort(parts);
    return std::format("{}({})", std::to_underlying(condition.kind), join(parts, ","));
}

std::string meaningOf(const Requirement& requirement, const Glossary& glossary)
{
    if (requirement.demand)
        return (requirement.scope ? textOf(*requirement.scope) + " => " : "") + textOf(*requirement.demand);
    return meaningOf(requirement.precondition, glossary) + logicOf(requirement.postcondition, glossary);
}

} // namespace assay
