#include "campaign/wiring.h"

#include "base/parallel.h"
#include "base/text.h"
#include "labeling/datapool.h"
#include "stats/statistics.h"
#include "store/projectsubject.h"

#include <ranges>
#include <set>
#include <utility>

namespace assay {
namespace {

constexpr std::size_t mostItems = 1000;
/// With fewer, a good model and a miswired one cannot be told apart.
constexpr std::size_t fewestItems = 20;

} // namespace

std::optional<Wiring> measureWiring(const Project& project, const Subject& subject, const ImageShape& shape,
                                    int threads, const Job& job)
{
    const std::vector<DataSource> sources = project.testingData();
    if (project.subject.outputs.classes.empty() || !isAtHand(sources))
        return std::nullopt;
    const DataPool pool(sources, project.glossary, shape);
    Items items = labelledItems(pool);
    items.resize(std::min(items.size(), mostItems));
    if (items.empty())
        return std::nullopt;
    std::vector<std::optional<int>> answers(pool.size());
    forEachStretch(items.size(), threads, job, Message("Checking the wiring"),
                   [&](std::size_t first, std::size_t count) {
                       const auto [readable, inputs] = pool.readable(std::span(items).subspan(first, count));
                       for (const auto& [item, answer] : std::views::zip(readable, subject.answer(inputs, job)))
                           answers[item] = answer.output.empty() ? -1 : predictedLabel(answer.output);
                   });
    Wiring wiring{.source = join(sources | std::views::transform(&DataSource::name), ", ")};
    for (const std::size_t item : items) {
        if (answers[item]) {
            wiring.truths.push_back(pool.given(item).trueLabel.value_or(0));
            wiring.answers.push_back(*answers[item]);
        }
    }
    if (wiring.truths.empty())
        return std::nullopt;
    wiring.balancedAccuracy = balancedAccuracy(wiring.truths, wiring.answers);
    return wiring;
}

std::vector<std::vector<int>> confusionOf(const Wiring& wiring, std::size_t classCount)
{
    std::vector counts(classCount, std::vector<int>(classCount));
    for (const auto& [truth, answer] : std::views::zip(wiring.truths, wiring.answers))
        if (answer >= 0 && std::cmp_less(std::max(truth, answer), classCount))
            ++counts[truth][answer];
    return counts;
}

std::optional<Message> wiringProblem(const Wiring& wiring, const SubjectSettings& settings)
{
    if (wiring.truths.size() < fewestItems)
        return std::nullopt;
    const double classes = static_cast<double>(std::set(std::from_range, wiring.truths).size());
    const double chance = 1 / classes;
    if (classes > 1 && wiring.balancedAccuracy < chance + (0.15 * (1 - chance)))
        return Message("the model's balanced accuracy on '%1' is %2, near chance (%3); check its scaling, channel "
                       "order, layout and "
                       "class order under "
                       "[subject] in assay.toml, or set check_wiring = false",
                       wiring.source, percent(wiring.balancedAccuracy), percent(chance));
    const double expected = settings.expectedAccuracy.value_or(0);
    const double standardError = std::sqrt(expected * (1 - expected) / static_cast<double>(wiring.truths.size()));
    if (wiring.balancedAccuracy < expected - 0.03 - (3 * standardError))
        return Message("the model's balanced accuracy on '%1' is %2, well under the expected %3; check its scaling, "
                       "channel order, layout and class order "
                       "under [subject] in assay.toml, or change expected_accuracy",
                       wiring.source, percent(wiring.balancedAccuracy), percent(expected));
    return std::nullopt;
}

} // namespace assay
