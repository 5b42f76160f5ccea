#include "campaign/states/study.h"

#include "base/limits.h"
#include "campaign/wiring.h"
#include "data/download.h"
#include "store/projectsubject.h"
#include "strategy/states/extraction.h"

#include <ranges>

namespace assay {
namespace {

LabelledInputs labelledTestData(const Project& project)
{
    if (!isAtHand(project.testingData()))
        return {};
    const auto pool = std::make_shared<const DataPool>(project.testingData(), project.glossary, project.shape);
    const Items items = labelledItems(*pool);
    LabelledInputs data{.inputs = inputsOf(pool, items)};
    for (const std::size_t item : items) {
        const DataPool::Place place = pool->place(item);
        data.truths.push_back(pool->given(item).trueLabel.value_or(0));
        data.groups.push_back(place.data.group(place.item));
    }
    return data;
}

void requireSoundWiring(const Project& project, const RecurrentModel& model, const LabelledInputs& data)
{
    constexpr std::size_t mostItems = 1000;
    Wiring wiring{.source = project.testingData().front().name};
    model.unroll(std::min(data.inputs.count, mostItems), data.inputs.at,
                 [&](std::size_t at, ConstRows, std::span<const float> scores) {
                     wiring.truths.push_back(data.truths[at]);
                     wiring.answers.push_back(predictedLabel(scores));
                 });
    wiring.balancedAccuracy = balancedAccuracy(wiring.truths, wiring.answers);
    if (const std::optional<Message> problem = wiringProblem(wiring, project.subject))
        throw Error({.location = {project.subject.model}, .message = *problem});
}

StateSettings settingsFor(const Project& project, const StudyOptions& options)
{
    StateSettings settings = project.states;
    // A grid and a number of states exclude each other, so an option overrules the other's setting.
    if (options.abstraction && isGrid(*options.abstraction))
        settings.count.reset();
    if (options.count && settings.abstraction && isGrid(*settings.abstraction))
        settings.abstraction.reset();
    return {.abstraction = options.abstraction ? options.abstraction : settings.abstraction,
            .count = options.count ? options.count : settings.count,
            .exponent = options.exponent.value_or(settings.exponent)};
}

} // namespace

StateStudy studyStates(const Project& project, const StudyOptions& options, const Job& job)
{
    job.advance(Message("Reading the data and the model"), 0, 1);
    const Extraction extraction(project);
    const LabelledInputs data = labelledTestData(project);
    if (project.subject.checkWiring && data.inputs.count > 0)
        requireSoundWiring(project, extraction.model(), data);
    const Effort effort{.threads = options.threads, .job = job};
    StateStudy study = extraction.extract(settingsFor(project, options), !options.quick, effort);
    if (!options.quick && data.inputs.count > 0)
        study.trial = tryTransformations(Walker(extraction.model(), study.machine), study.machine, data,
                                         project.transformations, effort);
    saveStateStudy(project, study);
    return study;
}

std::optional<Message> cautionFor(const StateStudy& study, const Project& project)
{
    const Outcome<bool> same = attempt([&] {
        return std::ranges::equal(extractionData(project), study.dataFingerprints, {},
                                  [](const DataSource& source) { return fingerprintOf(source); });
    });
    if (std::holds_alternative<bool>(same) && std::get<bool>(same))
        return std::nullopt;
    return Message("The data has changed since this state machine was extracted from it.");
}

Weights unrolledArrays(const Project& project, const Inputs& inputs, const Effort& effort)
{
    const RecurrentModel model(settledSubject(project), inputs.probes());
    const auto count = static_cast<std::int64_t>(inputs.count);
    const auto width = static_cast<std::int64_t>(model.width());
    Weights arrays{{"scores", {.shape = {count, static_cast<std::int64_t>(model.classes())}}},
                   {"lengths", {.shape = {count}}}};
    std::vector<std::vector<float>> all;
    std::size_t longest = 0;
    model.unroll(inputs.count, inputs.at, [&](std::size_t at, ConstRows states, std::span<const float> scores) {
        effort.job.advance(Message("Following inputs through the machine"), at, inputs.count);
        longest = std::max(longest, states.count);
        if (longest * width * count * sizeof(float) > limits::trainingBytes)
            fail({}, "the states of %1 inputs take more than the limit of %2 bytes; ask for fewer", count,
                 limits::trainingBytes);
        all.emplace_back(states[0], states[states.count]);
        arrays["lengths"].values.push_back(static_cast<float>(states.count));
        arrays["scores"].values.append_range(scores);
    });
    for (std::vector<float>& states : all)
        states.resize(longest * width, NAN);
    arrays["states"] = {.shape = {count, static_cast<std::int64_t>(longest), width},
                        .values = {std::from_range, all | std::views::join}};
    return arrays;
}

} // namespace assay
