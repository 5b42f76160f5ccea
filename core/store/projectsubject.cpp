#include "store/projectsubject.h"

#include "base/random.h"
#include "subject/recurrent/nativemodel.h"

#include <cmath>
#include <ranges>

namespace assay {
namespace {

/// The mean of minus the log-probability of the true class. A confident error counts only so much.
double surpriseOf(const SubjectSettings& settings, const DataPool& pool, const Items& items)
{
    const std::vector<Answer> answers = openSubject(settings, pool.shape(), "cpu")->answer(pool.inputs(items), {});
    double sum = 0;
    for (const auto& [item, answer] : std::views::zip(items, answers))
        sum -= std::log(
            1e-3
            + (answer.output.empty() ? 0 : probabilities(answer.output).at(pool.given(item).trueLabel.value_or(0))));
    return sum / static_cast<double>(items.size());
}

} // namespace

SubjectSettings settledSubject(const Project& project)
{
    constexpr std::size_t fewestItems = 20;
    constexpr std::size_t mostItems = 400;
    SubjectSettings settings = project.subject;
    if (!isBareWeights(settings.model))
        return settings;
    const std::vector<WeightReading> readings = readingsOf(settings.model, settings.reading);
    if (readings.size() == 1 || !isAtHand(project.testingData()))
        return settings;
    const DataPool pool(project.testingData(), project.glossary, project.shape);
    Items items = labelledItems(pool);
    items.resize(std::min(items.size(), mostItems));
    if (items.size() < fewestItems)
        return settings;
    // A reading must do clearly better than guessing.
    double least = 0.8 * std::log(settings.outputs.classes.size());
    WeightReading best = settings.reading;
    settings.onSlurm = false;
    for (const WeightReading& reading : readings) {
        settings.reading = reading;
        if (const double surprise = surpriseOf(settings, pool, items); surprise < least)
            std::tie(best, least) = std::pair(reading, surprise);
    }
    settings.reading = best;
    settings.onSlurm = project.subject.onSlurm;
    return settings;
}

std::unique_ptr<Subject> openSubject(const Project& project, const ImageShape& shape, const std::string& device)
{
    return openSubject(settledSubject(project), shape, device);
}

Inputs inputsOf(std::shared_ptr<const DataPool> pool, Items items)
{
    const std::size_t count = items.size();
    return {.count = count, .at = [pool = std::move(pool), items = std::move(items)](std::size_t at) {
                return pool->input(items[at]);
            }};
}

Items labelledItems(const DataPool& pool)
{
    Items items = Random(0, "wiring").permutation(pool.size());
    std::erase_if(items,
                  [&pool](std::size_t item) { return pool.originalOf(item) != item || !pool.given(item).trueLabel; });
    return items;
}

} // namespace assay
