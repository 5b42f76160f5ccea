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

Message boundInWords(const Postcondition& demand, const std::string& name)
{
    if (demand.kind == Postcondition::Kind::Above)
        return demand.strict ? Message("%1 is above %2", name, demand.bound)
                             : Message("%1 is at least %2", name, demand.bound);
    return demand.strict ? Message("%1 is below %2", name, demand.bound)
                         : Message("%1 is at most %2", name, demand.bound);
}

Message headOf(const Postcondition& demand, const Glossary& glossary)
{
    using enum Postcondition::Kind;
    if (demand.kind == All || demand.kind == Any)
        return demand.kind == All ? Message("all of these hold:") : Message("one of these holds:");
    if (demand.needsOriginal())
        return demand.kind == Same ? Message("it gives the same label as for the unchanged input")
                                   : Message("it gives another label than for the unchanged input");
    if (demand.kind == Detected || demand.kind == Missed)
        return Message("%1 box of a fitting class overlaps the thing by %2 or more, with a confidence of %3 or more",
                       demand.kind == Detected ? Message("some") : Message("no"), demand.overlap, demand.bound);
    if (demand.byVote)
        return demand.kind == Correct ? Message("the top score is that of the label which the references vote for")
                                      : Message("the top score is not that of the label which the references vote for");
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
    return boundInWords(demand, glossary.outputs.numbers[demand.output]);
}

/// `listed` says that the line before already begins a list whose items must all hold.
template <typename Logic>
void addLines(const Logic& formula, const Glossary& glossary, int depth, bool listed, std::vector<PlainLine>& lines)
{
    const bool isList = formula.kind == Logic::Kind::All || formula.kind == Logic::Kind::Any;
    if (isList && formula.parts.size() == 1) {
        addLines(formula.parts.front(), glossary, depth, listed, lines);
        return;
    }
    const bool implied = listed && formula.kind == Logic::Kind::All;
    if (!implied)
        lines.push_back({.depth = depth, .text = headOf(formula, glossary)});
    for (const Logic& part : formula.parts)
        addLines(part, glossary, implied ? depth : depth + 1, formula.kind != Logic::Kind::Any, lines);
}

Message windowInWords(const Formula& formula)
{
    if (!formula.looksAhead())
        return std::isinf(formula.to) ? Message("so far") : Message("from %1 to %2 s before", formula.from, formula.to);
    return std::isinf(formula.to) ? Message("from %1 s to the end", formula.from)
                                  : Message("from %1 to %2 s ahead", formula.from, formula.to);
}

Message headOf(const Formula& formula)
{
    using enum Formula::Kind;
    switch (formula.kind) {
    case Not:
        return Message("this does not hold:");
    case And:
        return Message("all of these hold:");
    case Or:
        return Message("one of these holds:");
    case Implies:
        return Message("if the first of these holds, so does the second:");
    case Always:
    case Historically:
        return Message("at every instant %1:", windowInWords(formula));
    case Eventually:
    case Once:
        return Message("at some instant %1:", windowInWords(formula));
    default:
        return Message("the second of these holds at some instant %1, and the first in between:",
                       windowInWords(formula));
    }
}

void addLines(const Formula& formula, int depth, std::vector<PlainLine>& lines)
{
    if (formula.kind < Formula::Kind::Not || (formula.kind > Formula::Kind::Implies && !formula.hasWindow())) {
        lines.push_back({.depth = depth, .text = Message("%1", textOf(formula))});
        return;
    }
    lines.push_back({.depth = depth, .text = headOf(formula)});
    // A chain of one connective is one list.
    const auto addParts = [&](this const auto& self, const Formula& list) -> void {
        for (const Formula& part : list.parts)
            if (part.kind == formula.kind && (part.kind == Formula::Kind::And || part.kind == Formula::Kind::Or))
                self(part);
            else
                addLines(part, depth + 1, lines);
    };
    addParts(formula);
}

} // namespace

std::vector<PlainLine> spellOut(const Requirement& requirement, const Glossary& glossary)
{
    if (requirement.draft)
        return {{.depth = 0,
                 .text = Message(
                     "This is still a draft. Replace the word 'draft' with a sentence in the glossary's terms.")}};
    const bool narrowed = requirement.scope || requirement.precondition != Condition();
    std::vector<PlainLine> lines{
        {.depth = 0, .text = narrowed ? Message("An input counts if:") : Message("Every input counts.")}};
    addLines(requirement.precondition, glossary, 1, true, lines);
    if (requirement.scope)
        addLines(*requirement.scope, 1, lines);
    lines.push_back(
        {.depth = 0, .text = requirement.demand ? Message("The trace passes if:") : Message("The model passes if:")});
    addLines(requirement.postcondition, glossary, 1, true, lines);
    if (requirement.demand)
        addLines(*requirement.demand, 1, lines);
    lines.push_back({.depth = 0,
                     .text = requirement.rate ? Message("At least %1 of the tests must pass.",
                                                        std::format("{:g}%", 100 * *requirement.rate))
                                              : Message("One failing test violates the requirement.")});
    return lines;
}

} // namespace assay
