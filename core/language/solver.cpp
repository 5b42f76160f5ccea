#include "language/solver.h"

#include "base/diagnostic.h"
#include "base/limits.h"

#include <algorithm>

namespace assay {
namespace {

/// Narrows `domain` to `allowed`, and says whether anything is left.
bool narrow(ValueSet& domain, const ValueSet& allowed)
{
    if (domain.empty())
        domain = allowed;
    else
        std::ranges::transform(domain, allowed, domain.begin(), std::logical_and());
    return std::ranges::contains(domain, true);
}

/// A tableau search over "and" and "or". The state takes in each atom, and says when it has become impossible.
class Search {
public:
    explicit Search(Random* random) : m_random(random) {}

    template <typename Formula, typename State>
    std::optional<State> run(std::vector<const Formula*> agenda, State state)
    {
        std::vector<const Formula*> choices;
        while (!agenda.empty()) {
            if (++m_steps > limits::solverSteps)
                fail({}, "the requirement has too many alternatives to check; split it");
            const Formula* next = agenda.back();
            agenda.pop_back();
            if (next->kind == Formula::Kind::Any)
                choices.push_back(next);
            else if (next->kind == Formula::Kind::All)
                for (const Formula& part : next->parts)
                    agenda.push_back(&part);
            else if (!state.assume(*next))
                return std::nullopt;
        }
        if (choices.empty())
            return state.complete(*this) ? std::optional(std::move(state)) : std::nullopt;
        const std::vector<Formula>& options = choices.back()->parts;
        const std::size_t first = m_random == nullptr ? 0 : m_random->below(options.size());
        for (std::size_t tried = 0; tried < options.size(); ++tried) {
            choices.back() = &options[(first + tried) % options.size()];
            if (std::optional<State> solved = run(choices, state))
                return solved;
        }
        return std::nullopt;
    }

private:
    Random* m_random;
    std::size_t m_steps = 0;
};

struct InputState {
    Domains domains;
    std::vector<const Condition*> quantified;

    bool assume(const Condition& atom)
    {
        if (atom.kind == Condition::Kind::Is)
            return narrow(domains[atom.subject], atom.allowed);
        quantified.push_back(&atom);
        return true;
    }

    /// Each instance that must exist has to escape all that no instance may be.
    bool complete(Search& search) const
    {
        return std::ranges::all_of(quantified, [&](const Condition* wanted) {
            if (wanted->kind != Condition::Kind::Some)
                return true;
            Condition instance{.parts = wanted->parts};
            for (const Condition* banned : quantified)
                if (banned->kind == Condition::Kind::No && banned->subject == wanted->subject)
                    instance.parts.push_back(negated(banned->parts.front()));
            return search.run<Condition>({&instance}, InputState{.domains = Domains(domains.size())}).has_value();
        });
    }
};

struct OutputState {
    int classCount;
    std::optional<int> trueLabel;
    ValueSet labels;
    std::vector<const Postcondition*> bounds;

    bool assume(const Postcondition& atom)
    {
        using enum Postcondition::Kind;
        if (atom.kind == Label)
            return narrow(labels, atom.labels);
        if (atom.kind == Correct || atom.kind == Incorrect) {
            ValueSet allowed(classCount, atom.kind == Incorrect || !trueLabel);
            if (trueLabel)
                allowed[*trueLabel] = atom.kind == Correct;
            return narrow(labels, allowed);
        }
        bounds.push_back(&atom);
        // Two requirements may well speak of two things to detect.
        if (atom.kind != Above && atom.kind != Below)
            return atom.kind > Different || std::ranges::none_of(bounds, [&atom](const Postcondition* other) {
                       return other->kind == (atom.kind == Same ? Different : Same);
                   });
        return std::ranges::none_of(bounds, [&atom](const Postcondition* other) {
            const double room = atom.kind == Above ? other->bound - atom.bound : atom.bound - other->bound;
            return other->output == atom.output && other->kind == (atom.kind == Above ? Below : Above)
                   && (room < 0 || (room == 0 && (atom.strict || other->strict)));
        });
    }

    static bool complete(Search& /*search*/) { return true; }
};

} // namespace

std::optional<Domains> solve(const Condition& condition, const Glossary& glossary, Random* random)
{
    return Search(random)
        .run<Condition>({&condition}, InputState{.domains = Domains(glossary.features.size())})
        .transform([](InputState state) { return std::move(state.domains); });
}

bool satisfiable(const Postcondition& postcondition, const Glossary& glossary, std::optional<int> trueLabel)
{
    const OutputState start{.classCount = static_cast<int>(glossary.outputs.classes.size()), .trueLabel = trueLabel};
    return Search(nullptr).run<Postcondition>({&postcondition}, start).has_value();
}

} // namespace assay
