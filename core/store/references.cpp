#include "store/references.h"

#include "base/parallel.h"
#include "base/text.h"
#include "store/projectsubject.h"
#include "subject/text/modelfolder.h"

#include <atomic>
#include <set>

namespace assay {
namespace {

/// It gets its inputs as the subject does.
SubjectSettings settingsOf(const Reference& reference, const SubjectSettings& subject)
{
    SubjectSettings settings = subject;
    settings.model = reference.model;
    settings.command.clear();
    settings.reading = {};
    if (runsUserCode(settings))
        fail({reference.model}, "a reference is an ONNX file, bare weights or a Hugging Face folder");
    const std::vector<std::string> own =
        isTextModel(reference.model) ? classesOfTextModel(reference.model) : std::vector<std::string>();
    if (!reference.classes.empty())
        settings.outputs.classes = reference.classes;
    else if (!own.empty() && !own.front().starts_with("LABEL_"))
        settings.outputs.classes = own;
    return settings;
}

} // namespace

std::vector<int> References::Voter::labelsOf(std::span<const Stimulus> inputs) const
{
    return {std::from_range, subject->answer(inputs, {}) | std::views::transform([this](const Answer& answer) {
                                 return answer.output.empty() ? -1 : classes[predictedLabel(answer.output)];
                             })};
}

References::References(const Project& project, const ImageShape& shape, const Machine& machine, const Job& job)
    : m_glossary(project.glossary)
{
    constexpr std::size_t mostItems = 1000;
    const std::optional<DataPool> pool =
        isAtHand(project.testingData())
            ? std::make_optional<DataPool>(project.testingData(), project.glossary, project.shape)
            : std::nullopt;
    Items items = pool ? labelledItems(*pool) : Items();
    items.resize(std::min(items.size(), mostItems));
    const std::vector<std::string>& classes = project.subject.outputs.classes;
    std::set seen{fingerprintOf(project.subject)};
    for (const Reference& reference : project.references) {
        const SubjectSettings settings = settingsOf(reference, project.subject);
        const std::string fingerprint = fingerprintOf(settings);
        if (!seen.insert(fingerprint).second)
            continue;
        Voter& voter = m_voters.emplace_back(openSubject(settings, shape, machine.device));
        for (const std::string& name : settings.outputs.classes) {
            const auto found = std::ranges::find(classes, lowered(name), lowered);
            voter.classes.push_back(found == classes.end() ? -1 : static_cast<int>(found - classes.begin()));
        }
        if (std::ranges::max(voter.classes) < 0)
            fail({reference.model},
                 "the reference has none of the subject's classes; name its 'classes' in assay.toml");
        std::atomic<int> right = 0;
        forEachStretch(items.size(), machine.threads, job, Message("Weighing the references"),
                       [&](std::size_t first, std::size_t count) {
                           for (const int label : voter.labelsOf(pool->inputs(std::span(items).subspan(first, count))))
                               right += label == pool->given(items[first++]).trueLabel ? 1 : 0;
                       });
        voter.weight = items.empty() ? 1 : right / static_cast<double>(items.size());
        m_records.push_back({.name = settings.name(),
                             .fingerprint = fingerprint,
                             .items = static_cast<int>(items.size()),
                             .weight = voter.weight});
    }
    if (m_voters.empty())
        fail({project.settingsFile()}, "no reference is left to vote, as the subject never votes on itself");
}

void References::apply(std::span<const Stimulus> inputs, std::span<Labels> labels) const
{
    std::vector<std::map<int, double>> votes(inputs.size());
    double total = 0;
    for (const Voter& voter : m_voters) {
        total += voter.weight;
        for (auto [tally, label] : std::views::zip(votes, voter.labelsOf(inputs)))
            tally[label] += voter.weight;
    }
    for (auto [tally, known] : std::views::zip(votes, labels)) {
        tally.erase(-1);
        if (tally.empty())
            continue;
        const auto [winner, weight] = *std::ranges::max_element(tally, {}, &std::pair<const int, double>::second);
        known.votedLabel = winner;
        known.splitVote = total == 0 || 3 * weight < (2 * total) - 1e-9;
    }
}

} // namespace assay
