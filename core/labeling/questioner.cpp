#include "labeling/questioner.h"

#include "base/parallel.h"
#include "base/random.h"
#include "base/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <format>

namespace assay {

namespace {

/// The terms take turns, so that a model which always says no does not agree with a rare term's data.
Items sampleWith(int feature, const DataPool& pool)
{
    constexpr std::size_t mostItems = 40;
    std::map<Value, std::size_t> earlier;
    std::vector<std::pair<std::size_t, std::size_t>> turns;
    for (const std::size_t item : Random(0, "agreement").permutation(pool.size()))
        if (const Value value = pool.given(item).facts.values[feature];
            value != unknownValue && pool.originalOf(item) == item)
            turns.emplace_back(earlier[value]++, item);
    std::ranges::sort(turns);
    return {std::from_range, turns | std::views::take(mostItems) | std::views::values};
}

} // namespace

Message Agreement::text() const
{
    return Message("On '%1' the vision-language model agrees with %2 of %3 given labels, and leaves %4 unclear.",
                   feature, agreed, asked, unclear);
}

std::string questionFor(const Glossary& glossary, int feature, int term)
{
    const Term& asked = glossary.features[feature].terms[term];
    const std::string& noun = glossary.entities[glossary.features[feature].entity].name;
    const std::string phrase = asked.phrases.empty() ? "is " + asked.name : asked.phrases.front();
    std::string question = std::format("Is it true that the {} {}?", noun, phrase);
    if (!asked.question.empty())
        question = asked.question;
    else if (phrase.starts_with("is "))
        question = std::format("Is the {} {}?", noun, phrase.substr(3));
    else if (phrase.starts_with("has "))
        question = std::format("Does the {} have {}?", noun, phrase.substr(4));
    return question + " Answer only yes or no.";
}

std::optional<bool> yesOrNo(std::string_view reply)
{
    // "No idea" and "Yes, no doubt" are no answers.
    static const QRegularExpression plain(R"(^\W*(?:answer\W+)?(yes|no)(?:[ \t]*[^\w \t].*|\s*)$)",
                                          QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression both(R"(\byes\b.*\bno\b|\bno\b.*\byes\b)");
    const QString text = QString::fromStdString(lowered(reply));
    const QRegularExpressionMatch match = plain.match(text);
    return match.hasMatch() && !text.contains(both) ? std::optional(match.captured(1) == "yes") : std::nullopt;
}

Questioner::Questioner(const Glossary& glossary, std::vector<int> features, std::shared_ptr<Endpoint> endpoint, Job job)
    : m_glossary(glossary), m_features(std::move(features)), m_endpoint(std::move(endpoint)), m_job(std::move(job))
{
    std::erase_if(m_features, [&glossary](int feature) { return !glossary.isToldByEye(feature); });
}

Value Questioner::ask(int feature, const std::string& png) const
{
    std::vector<std::optional<bool>> answers;
    for (int term = 0; term < std::ssize(m_glossary.features[feature].terms); ++term) {
        const std::optional<std::string> reply = m_endpoint->ask(questionFor(m_glossary, feature, term), png, m_job);
        if (const int budget = m_endpoint->settings().requests; !reply && budget > 0)
            fail({},
                 "the budget of %1 questions is spent; the answers are kept, so repeat the command to go on, or raise "
                 "'requests' under [labeler]",
                 budget);
        answers.push_back(reply.and_then(yesOrNo));
    }
    return termAmong(answers, m_glossary.features[feature]);
}

void Questioner::label(std::span<const Image> images, std::span<Labels> labels) const
{
    for (const auto& [image, known] : std::views::zip(images, labels)) {
        std::string png;
        for (const int feature : m_features)
            if (Value& value = known.facts.values[feature]; value == unknownValue)
                value = ask(feature, png.empty() ? png = encodePng(image) : png);
    }
}

std::vector<Agreement> Questioner::agreementOn(const DataPool& pool, int threads) const
{
    std::vector<Agreement> all;
    for (const int feature : m_features) {
        const Items items = sampleWith(feature, pool);
        std::vector<std::optional<Value>> said(items.size());
        parallelFor(items.size(), threads, [&](std::size_t at) {
            m_job.advance(Message("Comparing answers with given labels"), at, items.size());
            if (const Loaded loaded = pool.read(items[at]); loaded.problem.empty())
                said[at] = ask(feature, encodeStimulus(loaded.input));
        });
        Agreement agreement{.feature = m_glossary.features[feature].name};
        for (const auto& [item, value] : std::views::zip(items, said)) {
            agreement.asked += value ? 1 : 0;
            agreement.agreed += value == pool.given(item).facts.values[feature] ? 1 : 0;
            agreement.unclear += value == unknownValue ? 1 : 0;
        }
        if (agreement.asked > 0)
            all.push_back(agreement);
    }
    return all;
}

} // namespace assay
