#include "language/plainwords.h"

#include <algorithm>
#include <ranges>

namespace assay {
namespace {

using Kind = Condition::Kind;

Message eitherOf(const std::vector<Message>& choices)
{
    constexpr std::size_t mostShown = 8;
    if (choices.empty())
        return Message("impossible");
    const std::size_t last = std::min(choices.size(), mostShown) - 1;
    Message list = choices.front();
    for (std::size_t at = 1; at < last; ++at)
        list = Message("%1, %2", list, choices[at]);
    if (choices.size() > mostShown)
        return Message("%1 or one of %2 more", list, choices.size() - last);
    return last == 0 ? list : Message("%1 or %2", list, choices[last]);
}

Message termInWords(const Feature& feature, int value)
{
    if (value == std::ssize(feature.terms))
        return Message("none");
    const Term& term = feature.terms[value];
    if (!feature.hasBands())
        return Message("%1", term.name);
    if (value == 0)
        return term.includesUpper ? Message("%1 (up to %2)", term.name, term.upper)
                                  : Message("%1 (below %2)", term.name, term.upper);
    const Term& before = feature.terms[value - 1];
    if (std::isinf(term.upper))
        return before.includesUpper ? Message("%1 (above %2)", term.name, before.upper)
                                    : Message("%1 (%2 or more)", term.name, before.upper);
    return Message("%1 (%2 to %3)", term.name, before.upper, term.upper);
}

Message atomInWords(const Condition& atom, const Feature& feature)
{
    if (feature.optional && feature.terms.size() == 1 && atom.allowed[0] != atom.allowed[1])
        return atom.allowed[0] ? Message("%1: yes", feature.name) : Message("%1: no", feature.name);
    std::vector<Message> terms;
    for (int value = 0; value < feature.valueCount(); ++value)
        if (atom.allowed[value])
            terms.push_back(termInWords(feature, value));
    return Message("%1 is %2", feature.name, eitherOf(terms));
}

Message headOf(const Condition& condition, const Glossary& glossary)
{
    if (condition.kind == Kind::Is)
        return atomInWords(condition, glossary.features[condition.subject]);
    if (condition.kind == Kind::Some || condition.kind == Kind::No) {
        const std::string& name = glossary.entities[condition.subject].name;
        return condition.kind == Kind::Some ? Message("there is a %1 for which:", name)
                                            : Message("there is no %1 for which:", name);
    }
    return condition.kind == Kind::All ? Message("all of these hold:") : Message("one of these holds:");
}

Message headOf(const Postcondition& demand, const Glossary& glossary)
{
    using enum Postcondition::Kind;
    if (demand.kind == All || demand.kind == Any)
        return demand.kind == All ? Message("all of these hold:") : Message("one of these holds:");
    if (demand.needsTrueLabel())
        return demand.kind == Correct ? Message("the top score is that of the input's own label")
                                      : Message("the top score is not that of the input's own label");
    if (demand.kind == Label) {
        std::vector<Message> labels;
        for (const auto& [name, allowed] : std::views::zip(glossary.outputs.classes, demand.labels))
            if (allowed)
                labels.emplace_back("%1", name);
        return Message("the top score is that of %1", eitherOf(labels));
    }
    const std::string& name = glossary.outputs.numbers[demand.output];
    if (demand.kind == Above)
        return demand.strict ? Message("%1 is above %2", name, demand.bound)
                             : Message("%1 is at least %2", name, demand.bound);
    return demand.strict ? Message("%1 is below %2", name, demand.bound)
                         : Message("%1 is at most %2", name, demand.bound);
}

/// `listed` says that the line before already begins a list whose items must all hold.
template <typename Formula>
void addLines(const Formula& formula, const Glossary& glossary, int depth, bool listed, std::vector<PlainLine>& lines)
{
    const bool implied = listed && formula.kind == Formula::Kind::All;
    if (!implied)
        lines.push_back({.depth = depth, .text = headOf(formula, glossary)});
    for (const Formula& part : formula.parts)
        addLines(part, glossary, implied ? depth : depth + 1, formula.kind != Formula::Kind::Any, lines);
}

} // namespace

std::vector<PlainLine> spellOut(const Requirement& requirement, const Glossary& glossary)
{
    if (requirement.draft)
        return {{.depth = 0,
                 .text = Message(
                     "This is still a draft. Replace the word 'draft' with a sentence in the glossary's terms.")}};
    std::vector<PlainLine> lines{{.depth = 0,
                                  .text = requirement.precondition == Condition() ? Message("Every input counts.")
                                                                                  : Message("An input counts if:")}};
    addLines(requirement.precondition, glossary, 1, true, lines);
    lines.push_back({.depth = 0, .text = Message("The model passes if:")});
    addLines(requirement.postcondition, glossary, 1, true, lines);
    lines.push_back({.depth = 0,
                     .text = requirement.rate ? Message("At least %1 of the tests must pass.",
                                                        std::format("{:g}%", 100 * *requirement.rate))
                                              : Message("One failing test violates the requirement.")});
    return lines;
}

} // namespace assay
