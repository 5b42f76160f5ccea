#include "language/checks.h"
#include "language/phrasing.h"
#include "language/solver.h"
#include "support/examples.h"
#include "support/suite.h"

#include <rapidcheck.h>

#include <algorithm>

namespace assay {
namespace {

/// A precondition as text, beside its meaning worked out without the parser.
struct Claim {
    std::string text;
    std::function<bool(const Values&)> holds;
};

int below(std::size_t count)
{
    return *rc::gen::resize(100, rc::gen::inRange(0, static_cast<int>(count)));
}

Claim randomAtom(const Glossary& glossary)
{
    const int index = below(glossary.features.size());
    const Feature& feature = glossary.features[index];
    const int term = below(feature.terms.size());
    const int other = below(feature.terms.size());
    const std::string& phrase = feature.terms[term].phrases.front();
    const std::string denial =
        phrase.starts_with("is") ? "is not" + phrase.substr(2) : "does not have" + phrase.substr(3);
    switch (below(feature.ordered ? 5 : 3)) {
    case 0:
        return {"the digit " + phrase, [=](const Values& values) { return values[index] == term; }};
    case 1:
        return {"the digit " + denial, [=](const Values& values) { return values[index] != term; }};
    case 2:
        return {"the digit " + phrase + " or " + feature.terms[other].phrases.front(),
                [=](const Values& values) { return values[index] == term || values[index] == other; }};
    case 3:
        return {std::format("the {} is less than {}", feature.name, feature.terms[term].name),
                [=](const Values& values) { return values[index] < term; }};
    default:
        return {std::format("the {} is at least {}", feature.name, feature.terms[term].name),
                [=](const Values& values) { return values[index] >= term; }};
    }
}

Claim randomFormula(const Glossary& glossary, int depth)
{
    const int kind = depth == 0 ? 0 : below(4);
    if (kind == 0)
        return randomAtom(glossary);
    const Claim first = randomFormula(glossary, depth - 1);
    if (kind == 1)
        return {"not (" + first.text + ")", std::not_fn(first.holds)};
    const Claim second = randomFormula(glossary, depth - 1);
    return {std::format("({}) {} ({})", first.text, kind == 2 ? "and" : "or", second.text), [=](const Values& values) {
                return kind == 2 ? first.holds(values) && second.holds(values)
                                 : first.holds(values) || second.holds(values);
            }};
}

std::vector<Values> allInputs(const Glossary& glossary)
{
    std::vector<Values> inputs(1);
    for (const Feature& feature : glossary.features) {
        for (Values start : std::exchange(inputs, {})) {
            for (start.push_back(0); start.back() < feature.valueCount(); ++start.back())
                inputs.push_back(start);
        }
    }
    return inputs;
}

class LanguagePropertiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void evaluatorAgreesWithBruteForce()
    {
        QVERIFY(rc::check([this] {
            const Claim formula = randomFormula(m_glossary, 3);
            const Condition condition = parsed(formula);
            for (const Values& values : m_inputs)
                RC_ASSERT(evaluate(condition, {.values = values})
                          == (formula.holds(values) ? Truth::True : Truth::False));
        }));
    }

    void unknownTermsNeverGiveAWrongAnswer()
    {
        QVERIFY(rc::check([this] {
            const Claim formula = randomFormula(m_glossary, 3);
            Values values = *rc::gen::elementOf(m_inputs);
            const Truth whole = formula.holds(values) ? Truth::True : Truth::False;
            values[below(values.size())] = unknownValue;
            const Truth partial = evaluate(parsed(formula), {.values = values});
            RC_ASSERT(partial == whole || partial == Truth::Unknown);
        }));
    }

    void solverAgreesWithBruteForce()
    {
        QVERIFY(rc::check([this] {
            const Claim formula = randomFormula(m_glossary, 3);
            const std::optional<Domains> domains = solve(parsed(formula), m_glossary);
            RC_ASSERT(domains.has_value() == std::ranges::any_of(m_inputs, formula.holds));
            for (const Values& values : m_inputs)
                if (domains && std::ranges::equal(*domains, values, [](const ValueSet& allowed, Value value) {
                        return allowed.empty() || allowed[value];
                    }))
                    RC_ASSERT(formula.holds(values));
        }));
    }

    void conflictsAgreeWithBruteForce()
    {
        QVERIFY(rc::check([this] {
            const Claim first = randomFormula(m_glossary, 2);
            const Claim second = randomFormula(m_glossary, 2);
            const std::string text = std::format(
                "A: If {}, then the model shall label it as 1.\nB: If {}, then the model shall label it as 2.",
                first.text, second.text);
            const bool overlap = std::ranges::any_of(
                m_inputs, [&](const Values& values) { return first.holds(values) && second.holds(values); });
            RC_ASSERT(std::ranges::contains(checkRequirements(text, "", m_glossary).diagnostics, Severity::Warning,
                                            &Diagnostic::severity)
                      == overlap);
        }));
    }

    void phrasingReadsBackAsTheSameCondition()
    {
        QVERIFY(rc::check([this] {
            const Claim formula = randomFormula(m_glossary, 3);
            const Condition again = parsed({.text = phraseOf(parsed(formula), m_glossary)});
            for (const Values& values : m_inputs)
                RC_ASSERT((evaluate(again, {.values = values}) == Truth::True) == formula.holds(values));
        }));
    }

    void noWordIsSkipped()
    {
        QVERIFY(rc::check([this] {
            QStringList words = QString::fromStdString(randomFormula(m_glossary, 2).text).split(' ');
            words.insert(below(words.size() + 1), "purple");
            RC_ASSERT(parseRequirements(sentence(words.join(' ').toStdString()), "", m_glossary).requirements.empty());
        }));
    }

private:
    static std::string sentence(const std::string& condition)
    {
        return "R: If " + condition + ", then the model shall label it as 1.";
    }

    Condition parsed(const Claim& formula) const
    {
        const RequirementFile file = parseRequirements(sentence(formula.text), "", m_glossary);
        if (file.requirements.empty())
            RC_FAIL(formula.text + ": " + file.diagnostics.front().text());
        return file.requirements.front().precondition;
    }

    Glossary m_glossary = exampleProject("digits").glossary;
    std::vector<Values> m_inputs = allInputs(m_glossary);
};

const bool registered = registerSuite<LanguagePropertiesTest>();

} // namespace
} // namespace assay

#include "languagepropertiestest.moc"
